//! The lines of `test --json`. A printed line cannot be taken back, so those of games that may be are held.

use std::io::{self, BufRead, BufReader, Seek, Write};

use tempfile::SpooledTempFile;

/// More than this is held in a temporary file.
const MAX_BYTES_IN_MEMORY: usize = 16 << 20;

#[derive(Default)]
pub(super) struct JsonLines {
    printed: usize,
    held: Option<SpooledTempFile>,
}

impl JsonLines {
    pub(super) fn add(
        &mut self,
        out: &mut dyn Write,
        line: &str,
        is_final: bool,
    ) -> io::Result<()> {
        if !is_final {
            let new_file = || SpooledTempFile::new(MAX_BYTES_IN_MEMORY);
            return writeln!(self.held.get_or_insert_with(new_file), "{line}");
        }
        self.held = None;
        self.printed += 1;
        writeln!(out, "{line}")
    }

    /// Prints held lines, until there is one for each of the `games` that count.
    pub(super) fn finish(self, out: &mut dyn Write, games: u64) -> io::Result<()> {
        let Some(mut held) = self.held else {
            return Ok(());
        };
        held.rewind()?;
        let mut lines = BufReader::new(held)
            .lines()
            .take(games as usize - self.printed);
        lines.try_for_each(|line| writeln!(out, "{}", line?))
    }
}
