//! The user's text: reading it, and quoting it in an error message.

use std::io::Read;

use anyhow::{Result, bail};

const MAX_MEGABYTES: u64 = 16;
const MAX_CHARACTERS: usize = 40;

/// Reads UTF-8, or UTF-16 if a byte-order mark says so. A byte that fits neither becomes U+FFFD.
pub(crate) fn read_text(source: impl Read) -> Result<String> {
    let (limit, mut bytes) = (MAX_MEGABYTES << 20, Vec::new());
    if source.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        bail!("it is over the limit of {MAX_MEGABYTES} MB; check that it is the right file");
    }
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// UTF-16 without its byte-order mark leaves a NUL beside each letter.
pub(crate) fn refuse_lost_character(text: &str) -> Result<()> {
    if text.contains([char::REPLACEMENT_CHARACTER, '\0']) {
        bail!("a character could not be read, so save the file as UTF-8");
    }
    Ok(())
}

/// Quoted, with invisible characters escaped, and cut short if the wrong file was given.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(MAX_CHARACTERS) {
        Some((cut, _)) => format!("{:?}...", &text[..cut]),
        None => format!("{text:?}"),
    }
}
