//! The bot's source file, as it was when the run began.

use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use engine::format::{decode, has_lost_character};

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
        let text = decode(&bytes);
        ensure!(
            !text.is_empty(),
            "cannot start {name}: the file is empty; save the bot first"
        );
        Ok(Self {
            path: path::absolute(file).with_context(cannot_read)?,
            text,
            is_utf8: str::from_utf8(&bytes).is_ok(),
            name,
        })
    }

    /// Whether a compiler's `errors` may be due to a character that could not be read. It does no harm
    /// in a comment, so they have to name its line, unless the whole file is unreadable.
    pub(super) fn is_broken_by_encoding(&self, errors: &str) -> bool {
        let numbers = Vec::from_iter(errors.split(|it: char| !it.is_ascii_digit()));
        let mut lines = (1..).zip(self.text.lines());
        self.text.contains('\0')
            || lines.any(|(number, line)| {
                has_lost_character(line) && numbers.contains(&&*number.to_string())
            })
    }
}
