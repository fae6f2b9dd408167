//! Pieces as data: a set of steps, each taken once (a leap) or again and again (a ride).
//!
//! ```text
//! H C Z G     Betza's letter for each leap from the corner o.
//! D N A Z     A letter stands for its leap in every direction.
//! W F N C
//! o W D H
//! ```

use std::collections::BTreeSet;
use std::iter::successors;
use std::str::FromStr;

use shared::{Direction, Point};

use super::Board;

const LEAPERS: [(char, i32, i32); 9] = [
    ('W', 1, 0),
    ('F', 1, 1),
    ('D', 2, 0),
    ('N', 2, 1),
    ('A', 2, 2),
    ('H', 3, 0),
    ('C', 3, 1),
    ('Z', 3, 2),
    ('G', 3, 3),
];

/// Letters that stand for others: the leapers, and whether they ride.
const SHORTHANDS: [(char, &str, bool); 4] = [
    ('K', "WF", false),
    ('Q', "WF", true),
    ('R', "W", true),
    ('B', "F", true),
];

/// The pawn goes one way only, which the plain notation cannot say.
const NAMED: [(&str, &str); 5] = [
    ("king", "K"),
    ("queen", "Q"),
    ("rook", "R"),
    ("bishop", "B"),
    ("knight", "N"),
];

#[derive(Clone, Debug)]
pub(crate) struct Piece {
    pub(crate) name: String,
    moves: BTreeSet<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Move {
    step: Point,
    rides: bool,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "use king, queen, rook, bishop, knight or pawn, \
     or Betza's capitals W F D N A H C Z G K Q R B, as in BN or NN"
)]
pub(crate) struct PieceError;

impl Piece {
    pub(crate) fn chess_set() -> Vec<Self> {
        let names = NAMED.iter().map(|(name, _)| *name).chain(["pawn"]);
        names.flat_map(str::parse).collect()
    }

    /// The keys one move from `from`. A leap clears anything, but a ride ends at a hole.
    pub(super) fn targets(&self, board: &Board, from: Point) -> impl Iterator<Item = char> {
        self.moves.iter().flat_map(move |&Move { step, rides }| {
            successors(Some(from + step), move |&point| rides.then(|| point + step))
                .map_while(|point| board.key_at(point))
        })
    }
}

impl FromStr for Piece {
    type Err = PieceError;

    fn from_str(text: &str) -> Result<Self, PieceError> {
        let name = text.to_ascii_lowercase();
        if name == "pawn" {
            let step = Direction::Up.step();
            let moves = [Move { step, rides: false }].into();
            return Ok(Self { name, moves });
        }
        let named = NAMED.into_iter().find(|&(known, _)| known == name);
        let (name, notation) = named.unwrap_or((text, text));
        let moves = betza(notation).ok_or(PieceError)?;
        let name = name.to_owned();
        Ok(Self { name, moves })
    }
}

fn betza(notation: &str) -> Option<BTreeSet<Move>> {
    let mut moves = BTreeSet::new();
    let mut letters = notation.chars().peekable();
    while let Some(letter) = letters.next() {
        let doubled = letters.next_if_eq(&letter).is_some();
        match SHORTHANDS.into_iter().find(|&(short, ..)| short == letter) {
            Some((_, leapers, rides)) => {
                for leaper in leapers.chars() {
                    moves.extend(every_way(leaper, rides || doubled)?);
                }
            }
            None => moves.extend(every_way(letter, doubled)?),
        }
    }
    (!moves.is_empty()).then_some(moves)
}

fn every_way(leaper: char, rides: bool) -> Option<impl Iterator<Item = Move>> {
    let (_, x, y) = LEAPERS.into_iter().find(|&(letter, ..)| letter == leaper)?;
    let mirrored = [(x, y), (-x, y), (x, -y), (-x, -y)].into_iter();
    let steps = mirrored.flat_map(|(x, y)| [Point::new(x, y), Point::new(y, x)]);
    Some(steps.map(move |step| Move { step, rides }))
}
