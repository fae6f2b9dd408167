//! Splits Python into statements, by tokens and indentation. Only this file knows the language.

use regex_lite::Regex;

use crate::statement::{Statement, Token, lines};

/// A comment, four kinds of string, a number, a name, an operator, or any other mark.
const TOKEN: &str = r#"(?x)
    \#.*
    | [fr]?"""(?s:.*?)""" | [fr]?'''(?s:.*?)''' | [fr]?"(?:\\.|[^"\\])*" | [fr]?'(?:\\.|[^'\\])*'
    | \d+(?:\.\d*)?(?:e-?\d+)?
    | \w+
    | -> | (?://|\*\*|<<|>>|[-+*/%&|^<>=!:])=?
    | [^\s\\] | \\\r?\n | \n
"#;
const BLOCK_HEADS: [&str; 11] = [
    "if", "elif", "else", "while", "for", "def", "class", "try", "except", "finally", "with",
];
const COMPARISONS: [&str; 4] = ["==", "!=", "<=", ">="];

/// The tokens of one statement, and how deeply it is nested.
struct Clause<'a> {
    tokens: Vec<Token<'a>>,
    indent: usize,
}

impl Clause<'_> {
    fn starts_with(&self, words: &[&str]) -> bool {
        words.contains(&self.tokens[0].text)
    }

    fn contains(&self, text: &str) -> bool {
        self.tokens.iter().any(|token| token.text == text)
    }
}

/// All but comments, imports and debug prints.
pub(crate) fn statements(source: &str) -> Vec<Statement<'_>> {
    let clauses = clauses(source);
    let mut statements = Vec::new();
    for (index, clause) in clauses.iter().enumerate() {
        if clause.starts_with(&["import", "from"]) || clause.contains("stderr") {
            continue;
        }
        let is_simple = !clause.starts_with(&BLOCK_HEADS) && !clause.starts_with(&["return"]);
        let writes = match is_simple {
            true => writes(&clause.tokens),
            false => Vec::new(),
        };
        let assigns_or_calls = is_simple && (!writes.is_empty() || clause.contains("("));
        statements.push(Statement {
            tokens: clause.tokens.clone(),
            guarded_lines: guarded_lines(clause, &clauses[index + 1..]),
            writes,
            placeholder: assigns_or_calls.then_some("pass"),
        });
    }
    statements
}

fn tokens(source: &str) -> Vec<Token<'_>> {
    let pattern = Regex::new(TOKEN).unwrap();
    let tokens = pattern.find_iter(source).map(|found| Token {
        text: found.as_str(),
        offset: found.start(),
        line: source[..found.start()].matches('\n').count() + 1,
    });
    tokens
        .filter(|token| !token.text.starts_with(['#', '\\']))
        .collect()
}

fn clauses(source: &str) -> Vec<Clause<'_>> {
    let mut clauses = Vec::new();
    for line in split(&tokens(source), |text| text == "\n") {
        let Some(first) = line.first() else { continue };
        let line_start = source[..first.offset].rfind('\n').map_or(0, |at| at + 1);
        let mut indent = first.offset - line_start;
        let mut rest = &line[..];
        if BLOCK_HEADS.contains(&first.text) {
            let head = split(rest, |text| text == ":").swap_remove(0);
            // A body on the same line, as in `if a: b; c`, counts as indented.
            rest = &rest[head.len() + 1..];
            clauses.push(Clause {
                tokens: head,
                indent,
            });
            indent += 1;
        }
        for tokens in split(rest, |text| text == ";") {
            if !tokens.is_empty() {
                clauses.push(Clause { tokens, indent });
            }
        }
    }
    clauses
}

/// Splits at the separators that are outside all brackets. Gives at least one part.
fn split<'a>(tokens: &[Token<'a>], is_separator: impl Fn(&str) -> bool) -> Vec<Vec<Token<'a>>> {
    let mut depth = 0;
    let parts = tokens.split(|token| {
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        depth == 0 && is_separator(token.text)
    });
    parts.map(<[_]>::to_vec).collect()
}

fn guarded_lines(head: &Clause, after: &[Clause]) -> Vec<usize> {
    if !head.starts_with(&["if", "elif", "while"]) {
        return Vec::new();
    }
    let is_guarded = |clause: &&Clause| {
        clause.indent > head.indent
            || clause.indent == head.indent && clause.starts_with(&["elif", "else"])
    };
    let guarded = after.iter().take_while(is_guarded);
    guarded.flat_map(|clause| lines(&clause.tokens)).collect()
}

/// The targets of an assignment, or the object whose method is called: `seen` in `seen.add(x)`.
fn writes(tokens: &[Token]) -> Vec<String> {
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
