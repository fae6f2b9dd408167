//! The source as it was when the run began, and as it would be once pasted into the judge.

use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use encoding_rs::{Encoding, WINDOWS_1252};
use regex_lite::Regex;
use shared::TextError;

pub(super) struct Submission {
    /// The file, as the user named it.
    pub name: String,
    /// The same, from the root.
    pub path: PathBuf,
    /// With no byte-order mark, and with LF line endings.
    pub text: String,
    /// Whether a compiler can read the file itself.
    pub is_utf8: bool,
}

impl Submission {
    pub(super) fn read(file: &Path) -> Result<Self> {
        let name = file.display().to_string();
        let cannot_read = || format!("cannot read {name}");
        let bytes = fs::read(file).with_context(cannot_read)?;
        let text = decode(&bytes).with_context(cannot_read)?;
        ensure!(
            !text.is_empty(),
            "cannot start {name}: the file is empty; save the bot first"
        );
        Ok(Self {
            path: path::absolute(file).with_context(cannot_read)?,
            is_utf8: str::from_utf8(&bytes).is_ok() && !bytes.contains(&0),
            name,
            text,
        })
    }
}

/// What is not Unicode is in the encoding that it declares, or else in Windows' usual one.
fn decode(bytes: &[u8]) -> Result<String, TextError> {
    match shared::read_text(bytes) {
        Err(TextError::Encoding { .. }) if Encoding::for_bom(bytes).is_none() => {
            let encoding = declared_encoding(bytes).unwrap_or(WINDOWS_1252);
            shared::read_text(encoding.decode(bytes).0.as_bytes())
        }
        read => read,
    }
}

/// As in `# coding: cp1251`, on one of the first two lines.
fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let declaration = Regex::new(r"\A(?:.*\n)?#.*coding[:=]\s*([-\w]+)").ok()?;
    let text = String::from_utf8_lossy(bytes);
    let encoding = Encoding::for_label(declaration.captures(&text)?[1].as_bytes())?;
    // These bytes are known not to be UTF-8, whatever they say.
    Some(encoding).filter(|&encoding| encoding != encoding_rs::UTF_8)
}
