//! Colours, and the small things that all text shares.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use engine::game::Verdict;
use serde::Serialize;

pub(super) const BOLD: Style = Style::new().bold();
pub(super) const DIM: Style = Style::new().dimmed();
pub(super) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(super) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(super) const ODD: Style = AnsiColor::Yellow.on_default();

/// The colour of a headline, in a terminal and on a page.
#[derive(Clone, Copy, Default, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Tone {
    Good,
    #[default]
    Odd,
    Bad,
}

impl Tone {
    pub(super) fn style(self) -> Style {
        match self {
            Self::Good => GOOD,
            Self::Odd => ODD.bold(),
            Self::Bad => BAD,
        }
    }
}

pub(super) fn style_of(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Won => GOOD,
        Verdict::Unfinished => ODD,
        _ => BAD,
    }
}

/// Someone else's text, made unable to move the cursor or restyle the terminal.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        let reorders =
            matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FEFF}');
        if reorders || (character.is_control() && !matches!(character, '\n' | '\t')) {
            let _ = write!(safe, "{}", character.escape_debug());
        } else {
            safe.push(character);
        }
    }
    safe
}

/// "1 jump", "2 jumps".
pub(crate) fn count(number: impl Into<u64>, noun: &str) -> String {
    match number.into() {
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}s"),
    }
}

/// "3, 5-9", cut short after a few.
pub(super) fn number_ranges(numbers: &[u32]) -> String {
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).enumerate().take(5);
    let text = runs.map(|(index, run)| match run {
        _ if index == 4 => "...".to_owned(),
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    text.collect::<Vec<_>>().join(", ")
}
