//! The one rule by which a user's file becomes text: a bot's source, a scenario, a record or a log.

/// Reads UTF-8, or UTF-16 if a byte-order mark says so, and turns each line ending into `\n`.
///
/// A byte that fits neither, such as a Latin-1 accent, becomes U+FFFD. That does no harm in a comment.
pub fn decode(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Whether [`decode`] could not read part of this text, so that an error in it should give
/// [`SAVE_AS_UTF_8`] as its fix. UTF-16 without its byte-order mark leaves a NUL beside each letter.
pub fn has_lost_character(text: &str) -> bool {
    text.contains([char::REPLACEMENT_CHARACTER, '\0'])
}

pub const SAVE_AS_UTF_8: &str = "a character could not be read, so save the file as UTF-8";
