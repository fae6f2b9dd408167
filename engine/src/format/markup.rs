//! Refusing a TOML text that would take too much memory to parse.
//!
//! The parser needs about a hundred bytes for each comma, bracket or number, and no more for a long
//! string than its length. So the size of a file says little, and what counts is its *markup*: the
//! bytes that are outside its strings and comments.

use toml_parser::lexer::Token;

/// The longest record, of 1000 turns, has under a third of this.
const MAX_MARKUP: usize = 1 << 18;

pub(super) fn is_too_much(text: &str) -> bool {
    let is_text = |it: &Token| text[it.span().start()..].starts_with(['"', '\'', '#']);
    let markup = |it: Token| if is_text(&it) { 1 } else { it.span().len() };
    toml_parser::Source::new(text)
        .lex()
        .map(markup)
        .sum::<usize>()
        > MAX_MARKUP
}
