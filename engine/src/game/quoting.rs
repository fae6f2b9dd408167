//! A bot's bytes and a region's windows, as they appear inside a message.

use std::fmt::Write;

use shared::Region;

/// The bytes as text, with those that are not UTF-8 spelt `\xFF`.
pub(super) fn bytes_as_text(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        for byte in chunk.invalid() {
            let _ = write!(text, "\\x{byte:02X}");
        }
    }
    text
}

/// A bot's line in quotes, with control characters escaped, and cut to fit in a sentence.
pub fn quote(line: &str) -> String {
    const SHOWN: usize = 60;
    let mut quoted = String::from('"');
    for character in line.chars().take(SHOWN) {
        match character {
            '\\' | '\'' => quoted.push(character),
            _ => quoted.extend(character.escape_debug()),
        }
    }
    quoted
        + if line.chars().nth(SHOWN).is_some() {
            "\"..."
        } else {
            "\""
        }
}

/// "12 windows, x 3..5, y 0..3", with both bounds included.
pub fn describe_region(region: &Region) -> String {
    let Some(bounds) = region.bounds() else {
        return "no window".to_owned();
    };
    match region.count() {
        1 => format!("only {}", bounds.centre()),
        count => {
            let within = if count == bounds.area() {
                ","
            } else {
                " within"
            };
            format!("{count} windows{within} {bounds}")
        }
    }
}
