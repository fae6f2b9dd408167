//! Undoing what a forum, a chat or a word processor does to a text. Every line keeps its number.

use super::{Source, markup};

impl Source {
    /// The text with as few repairs as make it TOML, or else with all of them. So what is TOML
    /// already is never changed, whatever its strings hold.
    pub(super) fn repaired(&self) -> Self {
        let mut text = self.text.clone();
        for repair in [inside_fence, plain_spaces, straight_quotes] {
            let repaired = repair(&text);
            let is_toml = || !markup::is_too_much(&text) && text.parse::<toml::Table>().is_ok();
            if repaired != text && !is_toml() {
                text = repaired;
            }
        }
        self.with_text(text)
    }

    /// Whether the text opens with `key = value`, as a scenario or a record does and a log never does.
    pub fn looks_like_toml(&self) -> bool {
        let text = inside_fence(&plain_spaces(&self.text));
        let mut lines = text.lines().map(str::trim);
        let first = lines.find(|line| !line.is_empty() && !line.starts_with('#'));
        let is_in_key = |letter: char| letter.is_ascii_lowercase() || letter == '_';
        (first.and_then(|line| line.split_once('=')))
            .is_some_and(|(key, _)| key.trim().chars().all(is_in_key))
    }

    pub(super) fn with_text(&self, text: String) -> Self {
        Self {
            name: self.name.clone(),
            text,
        }
    }
}

pub(super) fn is_fence(line: &str) -> bool {
    ["```", "~~~"]
        .iter()
        .any(|fence| line.trim_start().starts_with(fence))
}

/// Blanks all that is outside a Markdown code block. A text with several blocks is left as it is.
pub(super) fn inside_fence(text: &str) -> String {
    let lines: Vec<_> = text.lines().collect();
    let fences: Vec<_> = (0..lines.len()).filter(|&at| is_fence(lines[at])).collect();
    match fences[..] {
        [open, close] => "\n".repeat(open + 1) + &lines[open + 1..close].join("\n"),
        _ => text.to_owned(),
    }
}

/// Replaces no-break spaces and their like with spaces, and removes zero-width characters.
pub(super) fn plain_spaces(text: &str) -> String {
    text.replace(|it: char| it.is_whitespace() && !it.is_ascii(), " ")
        .replace(['\u{200B}', '\u{2060}', '\u{FEFF}'], "")
}

fn straight_quotes(text: &str) -> String {
    text.replace(['“', '”', '„'], "\"").replace(['‘', '’'], "'")
}
