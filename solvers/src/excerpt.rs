//! The user's own words, as an error message shows them.

const MAX_CHARACTERS: usize = 40;

/// Quoted, with invisible characters escaped, and cut short if the wrong file was given.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(MAX_CHARACTERS) {
        Some((cut, _)) => format!("{:?}...", &text[..cut]),
        None => format!("{text:?}"),
    }
}
