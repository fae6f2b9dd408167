//! The small things that every kind of report shares.

use std::fmt::Write;

/// The colour of a headline, in a terminal and on a page.
#[derive(Clone, Copy)]
pub(crate) enum Tone {
    Good,
    Odd,
    Bad,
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
