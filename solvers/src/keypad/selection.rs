//! Keys as a person names several: `147`, `2-9`, `A-F,0`.

use std::collections::BTreeSet;

#[derive(Debug, thiserror::Error)]
pub(crate) enum SelectionError {
    #[error("{0:?} is not on the board; name keys exactly as its picture shows them")]
    NoSuchKey(char),
    #[error("the range from {0:?} to {1:?} runs backward; swap its ends, or put the key '-' last")]
    Backward(char, char),
    #[error(
        "no key of the board is in the range from {0:?} to {1:?}; \
         name keys exactly as its picture shows them"
    )]
    EmptyRange(char, char),
}

/// The `keys` that `text` names. A range takes those that lie in it, by character code.
pub(crate) fn select(text: &str, keys: &BTreeSet<char>) -> Result<BTreeSet<char>, SelectionError> {
    let text: Vec<char> = text.chars().collect();
    let mut selected = BTreeSet::new();
    let mut rest = &text[..];
    loop {
        rest = match *rest {
            [] => return Ok(selected),
            [first, '-', last, ..] => {
                if first > last {
                    return Err(SelectionError::Backward(first, last));
                }
                if keys.range(first..=last).next().is_none() {
                    return Err(SelectionError::EmptyRange(first, last));
                }
                selected.extend(keys.range(first..=last));
                &rest[3..]
            }
            [key, ..] if keys.contains(&key) => {
                selected.insert(key);
                &rest[1..]
            }
            [',' | ' ', ..] => &rest[1..],
            [key, ..] => return Err(SelectionError::NoSuchKey(key)),
        };
    }
}
