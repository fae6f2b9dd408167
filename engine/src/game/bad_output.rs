//! What is wrong with a line that is no answer.

use shared::AnswerError;

/// The likeliest cause, and its fix.
pub(super) fn diagnose(line: &[u8], error: AnswerError) -> String {
    let Ok(text) = str::from_utf8(line) else {
        return "the line holds bytes that are not UTF-8".to_owned();
    };
    let words: Vec<_> = text.split_whitespace().collect();
    let is_number = |word: &&str| word.parse::<f64>().is_ok();
    let cause = if text.contains('\u{FEFF}') {
        "the line holds a byte-order mark (BOM); write UTF-8 without one"
    } else if text.contains('\u{1B}') {
        "the line holds colour codes; print plain text"
    } else if error == AnswerError::NotAnInteger && words.len() == 2 && words.iter().all(is_number)
    {
        "X and Y must be integers, not floats; use integer division, or round"
    } else if text.contains(char::is_alphabetic) {
        "this looks like debug text, which belongs on stderr"
    } else if text.contains(',') {
        "X and Y are separated by one space, with no comma"
    } else if text.contains('\t') {
        "the line holds a tab; X and Y are separated by one space"
    } else {
        return format!("{error}; an answer is `X Y`");
    };
    cause.to_owned()
}
