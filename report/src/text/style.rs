//! The terminal's colours.

use anstyle::{AnsiColor, Style};
use engine::game::Verdict;

use crate::words::Tone;

pub(super) const BOLD: Style = Style::new().bold();
pub(super) const DIM: Style = Style::new().dimmed();
pub(super) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(super) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(super) const ODD: Style = AnsiColor::Yellow.on_default();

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
