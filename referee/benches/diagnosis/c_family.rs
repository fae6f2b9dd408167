//! Splits Java, C#, C++ or JavaScript into statements, by tokens and brackets. It only has to
//! understand the benchmark's own bots, which end each statement with a semicolon.

use regex_lite::Regex;

use crate::statement::{Statement, Token, lines, tokens, writes};

/// A comment or a directive, two kinds of string, a number, a name, an operator, or any other mark.
/// What stands in a template string is code.
const TOKEN: &str = r#"(?x)
    (?P<ignored> //.* | /\*(?s:.*?)\*/ | \#.* )
    | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*'
    | \d+(?:\.\d+)?(?:e-?\d+)?
    | \w+
    | -> | => | \+\+ | -- | && | \|\| | [=!]== | (?:<<|>>|[-+*/%&|^<>=!])=?
    | \S
"#;
const CONDITIONS: [&str; 3] = ["if", "while", "switch"];
const NOTES: [&str; 4] = ["err", "error", "Error", "cerr"];

/// All but comments, imports and debug prints.
pub(crate) fn statements(source: &str) -> Vec<Statement<'_>> {
    let tokens = tokens(source, &Regex::new(TOKEN).unwrap());
    let (mut rest, mut statements) = (&tokens[..], Vec::new());
    while !rest.is_empty() {
        rest = &rest[parse(rest, &mut statements)..];
    }
    statements.retain(|statement| {
        let is_note = statement.tokens.iter().any(|it| NOTES.contains(&it.text));
        !is_note && !["import", "using"].contains(&statement.tokens[0].text)
    });
    statements
}

/// Adds the first statement and those in it, and returns how many tokens that took.
fn parse<'a>(tokens: &[Token<'a>], statements: &mut Vec<Statement<'a>>) -> usize {
    let (head, end, guarded) = match tokens[0].text {
        ";" | "}" | "else" | "do" => return 1,
        "{" => {
            let (mut next, end) = (1, bracketed(tokens));
            while next < end {
                next += parse(&tokens[next..end], statements);
            }
            return end;
        }
        "if" | "while" | "switch" | "for" | "foreach" => {
            let head = 1 + bracketed(&tokens[1..]);
            let mut end = head + parse(&tokens[head..], statements);
            if tokens[0].text == "if" && tokens.get(end).is_some_and(|it| it.text == "else") {
                end += 1 + parse(&tokens[end + 1..], statements);
            }
            let is_condition = CONDITIONS.contains(&tokens[0].text);
            (head, end, if is_condition { end } else { head })
        }
        "case" | "default" => {
            let head = 1 + position(tokens, |at| [":", "->"].contains(&tokens[at].text));
            let body = &tokens[head..];
            let next_case = position(body, |at| ["case", "default"].contains(&body[at].text));
            (head, head, head + next_case)
        }
        _ => {
            let head = position(tokens, |at| {
                let is_block = || {
                    tokens[at..at + bracketed(&tokens[at..])]
                        .iter()
                        .any(|it| it.text == ";")
                };
                tokens[at].text == ";" || tokens[at].text == "{" && is_block()
            });
            (head, head, head)
        }
    };
    // Dropping a declaration would only keep the bot from compiling.
    let is_word = |token: &Token| token.text.starts_with(char::is_alphabetic);
    let is_simple = tokens.get(head).is_some_and(|it| it.text == ";")
        && !["return", "const", "let"].contains(&tokens[0].text)
        && tokens[..head].get(1).is_some_and(|it| !is_word(it));
    statements.push(Statement {
        tokens: tokens[..head].to_vec(),
        guarded_lines: Vec::from_iter(
            (guarded > head)
                .then(|| lines(&tokens[head..guarded]))
                .into_iter()
                .flatten(),
        ),
        writes: if is_simple {
            writes(&tokens[..head])
        } else {
            Vec::new()
        },
        placeholder: is_simple.then_some(""),
    });
    end
}

/// The index of the first token that is wanted, or else the end.
fn position(tokens: &[Token], is_wanted: impl Fn(usize) -> bool) -> usize {
    (0..tokens.len())
        .find(|&at| is_wanted(at))
        .unwrap_or(tokens.len())
}

/// How many tokens there are from the first, which opens a bracket, to the one that closes it.
fn bracketed(tokens: &[Token]) -> usize {
    let mut depth = 0;
    let is_last = |token: &Token| {
        depth += token.depth_change();
        depth == 0
    };
    1 + tokens.iter().position(is_last).unwrap()
}
