use std::fmt;
use std::str::FromStr;

use crate::Point;

/// One of the eight ways to a neighbouring cell.
///
/// Each has two spellings: the judge's (`UR`), which `Display` writes, and the king
/// puzzle's (`RT`). Both parse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Up,
    UpRight,
    Right,
    DownRight,
    Down,
    DownLeft,
    Left,
    UpLeft,
}

/// The judge's spelling, the king's spelling and the step, in the order of the variants.
const TABLE: [(&str, &str, Point); 8] = [
    ("U", "T", Point::new(0, -1)),
    ("UR", "RT", Point::new(1, -1)),
    ("R", "R", Point::new(1, 0)),
    ("DR", "RB", Point::new(1, 1)),
    ("D", "B", Point::new(0, 1)),
    ("DL", "LB", Point::new(-1, 1)),
    ("L", "L", Point::new(-1, 0)),
    ("UL", "LT", Point::new(-1, -1)),
];

impl Direction {
    /// Clockwise from the top.
    pub const ALL: [Self; 8] = [
        Self::Up,
        Self::UpRight,
        Self::Right,
        Self::DownRight,
        Self::Down,
        Self::DownLeft,
        Self::Left,
        Self::UpLeft,
    ];

    /// Where `to` lies as seen from `from`; `None` when they are the same cell.
    pub fn between(from: Point, to: Point) -> Option<Self> {
        let step = Point::new(to.x.cmp(&from.x) as i32, to.y.cmp(&from.y) as i32);
        Self::ALL.into_iter().find(|way| way.step() == step)
    }

    #[inline]
    pub fn step(self) -> Point {
        TABLE[self as usize].2
    }

    pub fn king_spelling(self) -> &'static str {
        TABLE[self as usize].1
    }

    pub(crate) fn judge_spelling(self) -> &'static str {
        TABLE[self as usize].0
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.judge_spelling())
    }
}

impl FromStr for Direction {
    type Err = DirectionError;

    fn from_str(text: &str) -> Result<Self, DirectionError> {
        Self::ALL
            .into_iter()
            .find(|way| text == way.judge_spelling() || text == way.king_spelling())
            .ok_or_else(|| DirectionError(text.to_owned()))
    }
}

/// A word that is no direction in either spelling.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DirectionError(String);

impl fmt::Display for DirectionError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?} is not a direction", self.0)
    }
}

impl std::error::Error for DirectionError {}
