//! Splits Python into statements, by tokens and indentation.

use regex_lite::Regex;

use crate::statement::{Statement, Token, lines, split, tokens, writes};

/// A comment or a line continuation, four kinds of string, a number, a name, an operator, or any other mark.
const TOKEN: &str = r#"(?x)
    (?P<ignored> \#.* | \\\r?\n )
    | [fr]?"""(?s:.*?)""" | [fr]?'''(?s:.*?)''' | [fr]?"(?:\\.|[^"\\])*" | [fr]?'(?:\\.|[^'\\])*'
    | \d+(?:\.\d*)?(?:e-?\d+)?
    | \w+
    | -> | (?://|\*\*|<<|>>|[-+*/%&|^<>=!:])=?
    | \S | \n
"#;
const BLOCK_HEADS: [&str; 11] = [
    "if", "elif", "else", "while", "for", "def", "class", "try", "except", "finally", "with",
];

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

fn clauses(source: &str) -> Vec<Clause<'_>> {
    let mut clauses = Vec::new();
    for line in split(&tokens(source, &Regex::new(TOKEN).unwrap()), |text| {
        text == "\n"
    }) {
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
