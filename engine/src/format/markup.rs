//! Refusing a TOML text that would take too much memory to parse.
//!
//! The parser needs about a hundred bytes for each comma, bracket or number, and no more for a long
//! string than its length. So the size of a file says little, and what counts is its *markup*: the
//! bytes that are outside its strings and comments.

/// The longest record, of 1000 turns, has under a third of this.
const MAX_MARKUP: usize = 1 << 18;

pub(super) fn is_too_much(text: &str) -> bool {
    let mut rest = text.as_bytes();
    for _ in 0..MAX_MARKUP {
        rest = match rest {
            [] => return false,
            [b'"', b'"', b'"', inside @ ..] => after(inside, br#"""""#),
            [b'\'', b'\'', b'\'', inside @ ..] => after(inside, b"'''"),
            [b'"', inside @ ..] => after(inside, b"\""),
            [b'\'', inside @ ..] => after(inside, b"'"),
            [b'#', inside @ ..] => after(inside, b"\n"),
            [_, more @ ..] => more,
        };
    }
    true
}

/// What follows the string or comment that `closer` ends.
fn after<'a>(mut rest: &'a [u8], closer: &[u8]) -> &'a [u8] {
    let (has_escapes, is_multiline) = (closer[0] == b'"', closer.len() == 3);
    loop {
        rest = match rest {
            // The last characters of a multiline string may be quotes themselves.
            [_, more @ ..]
                if is_multiline && rest.starts_with(closer) && more.starts_with(closer) =>
            {
                more
            }
            _ if rest.starts_with(closer) => return &rest[closer.len()..],
            [b'\\', b'\\' | b'"', more @ ..] if has_escapes => more,
            [b'\n', ..] if !is_multiline => return rest,
            [_, more @ ..] => more,
            [] => return rest,
        };
    }
}
