//! A bot's output that the game has not yet consumed, in bounded memory.

use std::ops::Range;

use super::{NoAnswer, bytes_as_text};

/// The judge's cap on an answer, in bytes.
const MAX_LINE: usize = 10_000;

pub struct Captured {
    stdout: Vec<u8>,
    pub stdout_closed: bool,
    stderr: Vec<u8>,
    stderr_cut: usize,
    stderr_kept: usize,
}

impl Captured {
    /// A turn keeps 8 KB of stderr and a game 1 MB, so that its record can be opened again.
    pub fn new(turns: u32) -> Self {
        Self {
            stdout: Vec::new(),
            stdout_closed: false,
            stderr: Vec::new(),
            stderr_cut: 0,
            stderr_kept: (8 << 10).min((1 << 20) / turns as usize),
        }
    }

    pub fn push_stdout(&mut self, bytes: &[u8]) {
        self.stdout.extend_from_slice(bytes);
    }

    pub fn push_stderr(&mut self, bytes: &[u8]) {
        let tail = &bytes[bytes.len().saturating_sub(self.stderr_kept)..];
        let excess = (self.stderr.len() + tail.len()).saturating_sub(self.stderr_kept);
        self.stderr.drain(..excess);
        self.stderr.extend_from_slice(tail);
        self.stderr_cut += excess + bytes.len() - tail.len();
    }

    pub fn stdout(&self) -> &[u8] {
        &self.stdout
    }

    /// Removes bytes that are no part of any answer.
    pub fn cut_stdout(&mut self, place: Range<usize>) {
        self.stdout.drain(place);
    }

    /// The next whole line within the cap, without its line ending.
    pub fn take_line(&mut self) -> Option<Vec<u8>> {
        let end = self
            .stdout
            .iter()
            .take(MAX_LINE + 1)
            .position(|&byte| byte == b'\n')?;
        let line = &self.stdout[..end];
        let line = line.strip_suffix(b"\r").unwrap_or(line).to_vec();
        self.stdout.drain(..=end);
        Some(line)
    }

    /// Why the bot loses, if its unfinished line is already longer than the judge allows.
    pub fn overlong_line(&self) -> Option<NoAnswer> {
        (self.stdout.len() > MAX_LINE).then(|| NoAnswer::LineTooLong {
            text: bytes_as_text(&self.stdout[..MAX_LINE]),
        })
    }

    /// What the bot has written since its last whole line.
    pub fn unfinished_line(&self) -> String {
        bytes_as_text(&self.stdout)
    }

    pub fn take_stderr(&mut self) -> String {
        let tail = bytes_as_text(&std::mem::take(&mut self.stderr));
        match std::mem::take(&mut self.stderr_cut) {
            0 => tail,
            cut => format!("[{cut} bytes cut]\n{tail}"),
        }
    }
}
