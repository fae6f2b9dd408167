//! A file's text, with the name that error messages call it by.

pub struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    /// "game.toml, line 3", for a line counted from 1.
    pub(super) fn line(&self, number: usize) -> String {
        format!("{}, line {number}", self.name)
    }

    /// "game.toml, line 3", for a byte offset.
    pub(super) fn place(&self, offset: usize) -> String {
        let newlines = self.text.bytes().take(offset).filter(|&byte| byte == b'\n');
        self.line(newlines.count() + 1)
    }
}
