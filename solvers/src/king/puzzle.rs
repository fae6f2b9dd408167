//! A puzzle as either judge writes it: the king, the stone, perhaps a count, and the moves.

use std::str::FromStr;

use shared::Direction;

use super::{Position, Square};
use crate::excerpt::excerpt;

/// TopCoder's punctuation, and what other languages and word processors make of it.
const PUNCTUATION: &str = "\"'“”‘’{}[](),;";

#[derive(Debug)]
pub(crate) struct Puzzle {
    pub(crate) start: Position,
    pub(crate) moves: Vec<Direction>,
    pub(crate) judge: Judge,
}

/// Whose format the puzzle is in. Only Baekjoon counts the moves.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Judge {
    Baekjoon,
    TopCoder,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum PuzzleError {
    #[error("the input is empty; give the king, the stone and the moves, as in A1 A2 T R")]
    Empty,
    #[error("the stone's square is missing; give it after the king's, as in A1 A2 T R")]
    NoStone,
    #[error(
        "{} is not a square; give the {owner} a column A to H and a row 1 to 8, as in A1",
        excerpt(.word)
    )]
    BadSquare { owner: &'static str, word: String },
    #[error("the king and the stone are both on {0}; start them on different squares")]
    SameSquare(Square),
    #[error("{} (move {number}) is not a move; {}", excerpt(.word), move_hint(.word))]
    BadMove { number: usize, word: String },
    #[error(
        "the count {} does not match the number of moves, {moves}; correct one of them",
        excerpt(.word)
    )]
    WrongCount { word: String, moves: usize },
}

impl Puzzle {
    pub(crate) fn solve(&self) -> Position {
        let mut position = self.start;
        for &direction in &self.moves {
            position.play(direction);
        }
        position
    }
}

impl FromStr for Puzzle {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let mut words = without_frame(text)
            .split(|c: char| c.is_whitespace() || PUNCTUATION.contains(c))
            .filter(|word| !word.is_empty())
            .peekable();
        let king = square("king", words.next().ok_or(PuzzleError::Empty)?)?;
        let stone = square("stone", words.next().ok_or(PuzzleError::NoStone)?)?;
        if king == stone {
            return Err(PuzzleError::SameSquare(king));
        }
        let count = words.next_if(|word| is_number(word));
        let moves: Vec<_> = (1..).zip(words).map(direction).collect::<Result<_, _>>()?;
        let judge = match count {
            None => Judge::TopCoder,
            Some(word) if word.parse() == Ok(moves.len()) => Judge::Baekjoon,
            Some(word) => {
                let (word, moves) = (word.to_owned(), moves.len());
                return Err(PuzzleError::WrongCount { word, moves });
            }
        };
        let start = Position { king, stone };
        Ok(Self {
            start,
            moves,
            judge,
        })
    }
}

/// A whole TopCoder example opens with its number, `0)`, and closes with `Returns: …`.
fn without_frame(text: &str) -> &str {
    let text = match text.split_once(')') {
        Some((number, rest)) if is_number(number.trim()) => rest,
        _ => text,
    };
    text.split_once("Returns:").map_or(text, |(input, _)| input)
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

fn square(owner: &'static str, word: &str) -> Result<Square, PuzzleError> {
    let word = word.to_owned();
    Square::named(&word).ok_or(PuzzleError::BadSquare { owner, word })
}

fn direction((number, word): (usize, &str)) -> Result<Direction, PuzzleError> {
    word.to_ascii_uppercase().parse().map_err(|_| {
        let word = word.to_owned();
        PuzzleError::BadMove { number, word }
    })
}

/// `TR` may mean one move or two, so it is not guessed at.
fn move_hint(word: &str) -> String {
    let letters: Vec<char> = word.to_ascii_uppercase().chars().collect();
    let moves = "use R, L, B, T, RT, LT, RB or LB";
    match letters[..] {
        [first, second] if format!("{second}{first}").parse::<Direction>().is_ok() => {
            format!("write {second}{first} for the diagonal, or {first} {second} for two moves")
        }
        _ if letters.iter().all(|&letter| "RLBTUD".contains(letter)) => {
            format!("{moves}, with spaces between them")
        }
        _ => moves.to_owned(),
    }
}
