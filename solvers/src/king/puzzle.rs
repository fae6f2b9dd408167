//! A puzzle as either judge writes it: the king, the stone, perhaps a count, and the moves.

use std::str::FromStr;

use anyhow::{Context, Error, Result, anyhow, bail};
use shared::Direction;

use super::{Position, Square};
use crate::text::{excerpt, refuse_lost_character};

/// TopCoder's punctuation, and what other languages and word processors make of it.
const PUNCTUATION: &str = "\"'“”‘’{}[](),;";
const EXAMPLE: &str = "as in A1 A2 T R";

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
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = without_frame(text);
        refuse_lost_character(text)?;
        let mut words = text
            .split(|c: char| c.is_whitespace() || PUNCTUATION.contains(c))
            .filter(|word| !word.is_empty())
            .peekable();
        let (king, stone) = match (words.next(), words.next()) {
            (None, _) => {
                bail!("the input is empty; give the king, the stone and the moves, {EXAMPLE}")
            }
            (_, None) => {
                bail!("the stone's square is missing; give it after the king's, {EXAMPLE}")
            }
            (Some(king), Some(stone)) => (square("king", king)?, square("stone", stone)?),
        };
        if king == stone {
            bail!("the king and the stone are both on {king}; start them on different squares");
        }
        let count = words.next_if(|word| is_number(word));
        let moves: Vec<_> = (1..).zip(words).map(direction).collect::<Result<_>>()?;
        let judge = match count {
            None => Judge::TopCoder,
            Some(word) if word.parse() == Ok(moves.len()) => Judge::Baekjoon,
            Some(word) => bail!(
                "the count {} does not match the number of moves, {}; correct one of them",
                excerpt(word),
                moves.len()
            ),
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

fn square(owner: &str, word: &str) -> Result<Square> {
    let fix = format!("give the {owner} a column A to H and a row 1 to 8, as in A1");
    Square::named(word).with_context(|| format!("{} is not a square; {fix}", excerpt(word)))
}

fn direction((number, word): (usize, &str)) -> Result<Direction> {
    word.to_ascii_uppercase().parse().map_err(|_| {
        let (word, fix) = (excerpt(word), move_hint(word));
        anyhow!("{word} (move {number}) is not a move; {fix}")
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
