//! The kinds of file that the referee writes, and which existing files each of them may replace.
//!
//! A kind is told by how its file opens. Every release has opened its files with the text given
//! here, so a release that changes an opening must go on accepting the old one.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use anyhow::{Context, Result, bail};

use super::catalog::resembles_bot;

/// This reaches past a page's title, and past a record's verdict unless its name is enormous.
const BYTES_READ: u64 = 1 << 16;

/// The columns of every release, and those that only later ones have.
const SPREADSHEET_HEADER: &str = "\u{FEFF}\"rank\",\"bot\",\"games\",\"won\",\"mean\",\"worst\",\
    \"slowest_first_turn_ms\",\"slowest_turn_ms\",\"main_loss\",\"error\"";
const LATER_COLUMNS: &str = ",\"mistake\",\"line\",\"fix\",\"pass_chance\"";
const BUNDLE_HEADER: &str =
    "// A bot for both episodes of Shadows of the Knight. Made by `referee bundle`.";

#[derive(Clone, Copy)]
pub(crate) enum Output {
    Page,
    Spreadsheet,
    Record,
    ImportedRecord,
    Bundle,
    Starter,
}

impl Output {
    /// Fails unless the file is missing, is empty, or is of this kind.
    pub(super) fn check_may_replace(self, path: &Path) -> Result<()> {
        let (name, mut start) = (path.display(), Vec::new());
        match File::open(path).and_then(|file| file.take(BYTES_READ).read_to_end(&mut start)) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
            read => read.with_context(|| {
                format!("cannot read {name} to see if it may be replaced; choose another name")
            })?,
        };
        if start.is_empty() || self.opens_like(&String::from_utf8_lossy(&start)) {
            return Ok(());
        }
        let (kind, option, example) = match self {
            Self::Page => ("page", "--html", "report.html"),
            Self::Spreadsheet => ("table", "--csv", "marks.csv"),
            Self::Record => ("record", "--record", "game.toml"),
            Self::ImportedRecord => ("record", "-o", "game.toml"),
            Self::Bundle => ("bundle", "-o", "submission.rs"),
            Self::Starter => {
                bail!("{name} is already there, and was left as it is; choose another name")
            }
        };
        if resembles_bot(path) {
            bail!(
                "{name} looks like a bot, so it was left as it is; the word after {option} is the \
                 {kind} to write, and not a bot to read, as in `{option} {example}`"
            );
        }
        bail!(
            "{name} is not a {kind} as the referee writes it, so it was left as it is; \
             give {option} another name, or move that file away"
        )
    }

    fn opens_like(self, text: &str) -> bool {
        let first_line_is = |wanted: &str| text.lines().next() == Some(wanted);
        let has_line = |start| text.lines().any(|line| line.starts_with(start));
        match self {
            // Someone's own page about the puzzle may well have our title.
            Self::Page => {
                first_line_is("<!doctype html>")
                    && has_line("<title>Shadows of the Knight</title>")
                    && has_line(
                        r#"<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline';"#,
                    )
            }
            Self::Spreadsheet => {
                first_line_is(SPREADSHEET_HEADER)
                    || first_line_is(&[SPREADSHEET_HEADER, LATER_COLUMNS].concat())
            }
            // A scenario opens in the same way, but has no verdict.
            Self::Record | Self::ImportedRecord => {
                first_line_is("format = 1") && has_line("verdict = \"")
            }
            Self::Bundle => first_line_is(BUNDLE_HEADER),
            // A starter is there to be edited, so it is the user's own as soon as it is written.
            Self::Starter => false,
        }
    }
}
