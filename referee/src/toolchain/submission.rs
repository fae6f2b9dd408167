//! The bot's source file, as it was when the run began.

use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use encoding_rs::UTF_8;

#[derive(Clone)]
pub(super) struct Submission {
    /// The file's path, as the user typed it.
    pub name: String,
    /// The file's absolute path.
    pub path: PathBuf,
    /// The source, with LF line endings and no byte-order mark.
    pub text: String,
    /// Whether a compiler can read the file itself, and not only our copy of `text`.
    pub is_utf8: bool,
}

impl Submission {
    pub(super) fn read(file: &Path) -> Result<Self> {
        let name = file.display().to_string();
        let cannot_read = || format!("cannot read {name}");
        let bytes = fs::read(file).with_context(cannot_read)?;
        // A byte-order mark selects UTF-16. An invalid byte becomes U+FFFD.
        let (text, encoding, has_errors) = UTF_8.decode(&bytes);
        ensure!(
            !text.is_empty(),
            "cannot start {name}: the file is empty; save the bot first"
        );
        Ok(Self {
            path: path::absolute(file).with_context(cannot_read)?,
            text: text.replace("\r\n", "\n").replace('\r', "\n"),
            is_utf8: encoding == UTF_8 && !has_errors,
            name,
        })
    }
}
