//! Text as editors and shells save it.

use std::fmt;
use std::io::{self, Read};

const MAX_MEGABYTES: u64 = 16;

/// Reads UTF-8, or UTF-16 as PowerShell writes it. Drops byte-order marks, and turns every
/// line ending into `\n`.
pub fn read_text(source: impl Read) -> Result<String, TextError> {
    let limit = MAX_MEGABYTES << 20;
    let mut bytes = Vec::new();
    let read = source.take(limit + 1).read_to_end(&mut bytes);
    if read.map_err(TextError::Io)? as u64 > limit {
        return Err(TextError::TooLarge);
    }
    let text = match bytes[..] {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => utf16(&bytes, u16::from_le_bytes)?,
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => utf16(&bytes, u16::from_be_bytes)?,
        _ => String::from_utf8(bytes)
            .map_err(|error| broken_after(&error.as_bytes()[..error.utf8_error().valid_up_to()]))?,
    };
    let text = text.trim_start_matches('\u{FEFF}');
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, TextError> {
    let units = bytes.chunks(2).map(|pair| match *pair {
        [first, second] => unit([first, second]),
        _ => 0xDC00, // half a unit is as broken as a lone surrogate
    });
    let mut text = String::new();
    for character in char::decode_utf16(units) {
        text.push(character.map_err(|_| broken_after(text.as_bytes()))?);
    }
    Ok(text)
}

fn broken_after(good: &[u8]) -> TextError {
    let line = good.split(|&byte| byte == b'\n').count();
    TextError::Encoding { line }
}

#[derive(Debug)]
#[non_exhaustive]
pub enum TextError {
    Io(io::Error),
    TooLarge,
    Encoding { line: usize },
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Io(error) => error.fmt(f),
            Self::TooLarge => write!(
                f,
                "it is over the limit of {MAX_MEGABYTES} MB; check that it is the right file, or trim it"
            ),
            Self::Encoding { line } => {
                write!(f, "line {line} is not UTF-8 text; save the file as UTF-8")
            }
        }
    }
}

impl std::error::Error for TextError {}
