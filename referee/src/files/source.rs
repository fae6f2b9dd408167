use std::fs::File;
use std::io;
use std::path::Path;

use anyhow::{Context, Result};

/// A text, with the name to blame for its faults.
pub(crate) struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    pub(crate) fn read(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
        Self::decode(name, file)
    }

    pub(crate) fn stdin() -> Result<Self> {
        Self::decode("stdin".to_owned(), io::stdin())
    }

    fn decode(name: String, bytes: impl io::Read) -> Result<Self> {
        let text = shared::read_text(bytes).with_context(|| format!("cannot read {name}"))?;
        Ok(Self { name, text })
    }

    /// "game.toml, line 3", for a line counted from 1.
    pub(crate) fn line(&self, number: usize) -> String {
        format!("{}, line {number}", self.name)
    }

    /// The same, for a byte offset.
    pub(super) fn place(&self, offset: usize) -> String {
        let newlines = self.text.bytes().take(offset).filter(|&byte| byte == b'\n');
        self.line(newlines.count() + 1)
    }
}
