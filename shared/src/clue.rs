//! The rules: what the judge tells the bot.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use crate::{Direction, Point};

/// The line that opens a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Clue {
    /// Episode 1: where the bomb lies from here.
    Toward(Direction),
    /// Episode 2, before the first jump.
    Unknown,
    /// Episode 2: the last jump came nearer to the bomb.
    Warmer,
    Colder,
    Same,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Episode {
    One,
    Two,
}

impl Episode {
    pub fn number(self) -> u8 {
        match self {
            Self::One => 1,
            Self::Two => 2,
        }
    }

    /// The clue after a jump `from` → `to`. Before the first jump, `from` is `None` and `to`
    /// is the start. There is no clue for a bot that stands on the bomb.
    pub fn clue(self, from: Option<Point>, to: Point, bomb: Point) -> Option<Clue> {
        let direction = Direction::between(to, bomb)?;
        Some(match (self, from) {
            (Self::One, _) => Clue::Toward(direction),
            (Self::Two, None) => Clue::Unknown,
            (Self::Two, Some(from)) => {
                match to.distance_squared(bomb).cmp(&from.distance_squared(bomb)) {
                    Ordering::Less => Clue::Warmer,
                    Ordering::Equal => Clue::Same,
                    Ordering::Greater => Clue::Colder,
                }
            }
        })
    }
}

impl Clue {
    /// Every clue of both episodes.
    pub fn all() -> impl Iterator<Item = Self> {
        let distances = [Self::Unknown, Self::Warmer, Self::Colder, Self::Same];
        Direction::ALL
            .map(Self::Toward)
            .into_iter()
            .chain(distances)
    }

    pub fn episode(self) -> Episode {
        match self {
            Self::Toward(_) => Episode::One,
            _ => Episode::Two,
        }
    }

    fn word(self) -> &'static str {
        match self {
            Self::Toward(direction) => direction.judge_spelling(),
            Self::Unknown => "UNKNOWN",
            Self::Warmer => "WARMER",
            Self::Colder => "COLDER",
            Self::Same => "SAME",
        }
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.word())
    }
}

impl FromStr for Clue {
    type Err = ClueError;

    fn from_str(line: &str) -> Result<Self, ClueError> {
        let word = line.trim();
        Self::all()
            .find(|clue| clue.word() == word)
            .ok_or_else(|| ClueError(word.chars().take(40).collect()))
    }
}

/// A line that is no clue of either episode.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClueError(String);

impl fmt::Display for ClueError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let words: Vec<_> = Clue::all().map(Clue::word).collect();
        let words = words.join(" ");
        write!(f, "unknown clue {:?}: expected one of {words}", self.0)
    }
}

impl std::error::Error for ClueError {}
