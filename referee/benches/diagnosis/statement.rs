//! A bot's code, as far as the benchmark needs to understand it, in any language.

use std::ops::Range;

#[derive(Clone, Copy)]
pub(crate) struct Token<'a> {
    pub text: &'a str,
    /// In bytes from the start of the source.
    pub offset: usize,
    /// The first line is 1.
    pub line: usize,
}

impl Token<'_> {
    pub(crate) fn span(self) -> Range<usize> {
        self.offset..self.offset + self.text.len()
    }
}

/// A simple statement, or the head of a block, such as `if x > 0:`.
pub(crate) struct Statement<'a> {
    /// Never empty.
    pub tokens: Vec<Token<'a>>,
    /// For a condition, the lines of its own branch and of the `else` branches after it.
    pub guarded_lines: Vec<usize>,
    /// The variables that it writes, as they are spelled, such as `low[axis]`.
    pub writes: Vec<String>,
    /// The code that takes its place when it is dropped. `None` if it is never dropped.
    pub placeholder: Option<&'static str>,
}

/// The bytes from the first token to the last.
pub(crate) fn span(tokens: &[Token]) -> Range<usize> {
    tokens[0].offset..tokens[tokens.len() - 1].span().end
}

/// The lines from the first token to the last.
pub(crate) fn lines(tokens: &[Token]) -> Range<usize> {
    tokens[0].line..tokens[tokens.len() - 1].line + 1
}
