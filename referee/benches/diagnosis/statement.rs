//! A bot's code, as far as the benchmark needs to understand it, in any language.

use std::ops::Range;

use regex_lite::Regex;

const COMPARISONS: [&str; 6] = ["==", "!=", "<=", ">=", "===", "!=="];

#[derive(Clone, Copy)]
pub(crate) struct Token<'a> {
    pub text: &'a str,
    /// In bytes from the start of the source.
    pub offset: usize,
    /// The first line is 1.
    pub line: usize,
}

impl Token<'_> {
    pub(crate) fn span(self) -> Range<usize> {
        self.offset..self.offset + self.text.len()
    }

    /// 1 for a bracket that opens, and -1 for one that closes.
    pub(crate) fn depth_change(self) -> i32 {
        match self.text {
            "(" | "[" | "{" => 1,
            ")" | "]" | "}" => -1,
            _ => 0,
        }
    }
}

/// A simple statement, or the head of a block, such as `if x > 0:`.
pub(crate) struct Statement<'a> {
    /// Never empty.
    pub tokens: Vec<Token<'a>>,
    /// For a condition, the lines of its own branch and of the `else` branches after it.
    pub guarded_lines: Vec<usize>,
    /// The variables that it writes, as they are spelled, such as `low[axis]`.
    pub writes: Vec<String>,
    /// The code that takes its place when it is dropped. `None` if it is never dropped.
    pub placeholder: Option<&'static str>,
}

/// The bytes from the first token to the last.
pub(crate) fn span(tokens: &[Token]) -> Range<usize> {
    tokens[0].offset..tokens[tokens.len() - 1].span().end
}

/// The lines from the first token to the last.
pub(crate) fn lines(tokens: &[Token]) -> Range<usize> {
    tokens[0].line..tokens[tokens.len() - 1].line + 1
}

/// The matches of `pattern`, but for those of its group `ignored`.
pub(crate) fn tokens<'a>(source: &'a str, pattern: &Regex) -> Vec<Token<'a>> {
    let matches = pattern.captures_iter(source);
    let kept = matches.filter(|groups| groups.name("ignored").is_none());
    let token = |found: regex_lite::Match<'a>| Token {
        text: found.as_str(),
        offset: found.start(),
        line: source[..found.start()].matches('\n').count() + 1,
    };
    kept.filter_map(|groups| groups.get(0)).map(token).collect()
}

/// Splits at the separators that are outside all brackets. Gives at least one part.
pub(crate) fn split<'a>(
    tokens: &[Token<'a>],
    is_separator: impl Fn(&str) -> bool,
) -> Vec<Vec<Token<'a>>> {
    let mut depth = 0;
    let parts = tokens.split(|token| {
        depth += token.depth_change();
        depth == 0 && is_separator(token.text)
    });
    parts.map(<[_]>::to_vec).collect()
}

/// The targets of an assignment, or the object whose method is called: `seen` in `seen.add(x)`.
pub(crate) fn writes(tokens: &[Token]) -> Vec<String> {
    let spell = |tokens: &[Token]| tokens.iter().map(|token| token.text).collect::<String>();
    let mut sides = split(tokens, |text| {
        text.ends_with('=') && !COMPARISONS.contains(&text)
    });
    sides.pop();
    if sides.is_empty() {
        let call = spell(tokens);
        let method = call.split_once('(').map_or("", |(method, _)| method);
        return Vec::from_iter(method.rsplit_once('.').map(|(object, _)| object.into()));
    }
    let targets = sides.iter().flat_map(|side| {
        let without_parentheses = match side[0].text {
            "(" | "[" => &side[1..side.len() - 1],
            _ => side,
        };
        split(without_parentheses, |text| text == ",")
    });
    targets.map(|target| spell(&target)).collect()
}
