//! The lines that are not clues. `Display` writes each without its last newline.

use std::fmt;
use std::num::IntErrorKind;
use std::str::FromStr;

use crate::{Grid, GridError, Point};

/// The three lines that open a game: `W H`, `N`, `X0 Y0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    pub grid: Grid,
    pub jumps: u32,
    pub start: Point,
}

impl Setup {
    pub fn parse([size, jumps, start]: [&str; 3]) -> Result<Self, SetupError> {
        let size = pair(size).ok_or(SetupError::Size)?;
        let grid = Grid::new(size.x, size.y).map_err(SetupError::Grid)?;
        let jumps = jumps.trim().parse().map_err(|_| SetupError::Jumps)?;
        let start = pair(start).filter(|&start| grid.contains(start));
        let start = start.ok_or(SetupError::Start)?;
        Ok(Self { grid, jumps, start })
    }
}

fn pair(line: &str) -> Option<Point> {
    let (x, y) = line.trim().split_once(char::is_whitespace)?;
    Some(Point::new(x.parse().ok()?, y.trim().parse().ok()?))
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{} {}", self.grid.width(), self.grid.height())?;
        writeln!(f, "{}", self.jumps)?;
        write!(f, "{} {}", self.start.x, self.start.y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    Size,
    Grid(GridError),
    Jumps,
    Start,
}

impl SetupError {
    /// Which of the three lines is wrong, counted from 0.
    pub fn line(self) -> usize {
        match self {
            Self::Size | Self::Grid(_) => 0,
            Self::Jumps => 1,
            Self::Start => 2,
        }
    }
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Size => f.write_str("expected the building's size, `W H`"),
            Self::Grid(error) => error.fmt(f),
            Self::Jumps => f.write_str("expected the number of jumps allowed, `N`"),
            Self::Start => f.write_str("expected the start, `X0 Y0`, inside the building"),
        }
    }
}

impl std::error::Error for SetupError {}

/// The bot's line, `X Y`, parsed as strictly as the judge does.
///
/// A number too long for an `i32` saturates: it is well formed, and outside every building.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer(pub Point);

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.0.x, self.0.y)
    }
}

impl FromStr for Answer {
    type Err = AnswerError;

    fn from_str(line: &str) -> Result<Self, AnswerError> {
        let line = line.strip_suffix('\r').unwrap_or(line);
        let line = line.trim_end_matches(' ');
        let mut words = line.split(' ');
        match (words.next(), words.next(), words.next()) {
            _ if line.is_empty() => Err(AnswerError::Empty),
            _ if line.starts_with(' ') => Err(AnswerError::LeadingSpace),
            _ if line.contains("  ") => Err(AnswerError::DoubledSpace),
            (Some(x), Some(y), None) => Ok(Self(Point::new(integer(x)?, integer(y)?))),
            _ => Err(AnswerError::NotTwoWords),
        }
    }
}

fn integer(word: &str) -> Result<i32, AnswerError> {
    // `parse` reports an overflow before it has seen the rest of the word.
    let digits = word.bytes().skip(1).all(|byte| byte.is_ascii_digit());
    word.parse::<i32>().or_else(|error| match error.kind() {
        IntErrorKind::PosOverflow if digits => Ok(i32::MAX),
        IntErrorKind::NegOverflow if digits => Ok(i32::MIN),
        _ => Err(AnswerError::NotAnInteger),
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AnswerError {
    Empty,
    LeadingSpace,
    DoubledSpace,
    NotTwoWords,
    NotAnInteger,
}

impl fmt::Display for AnswerError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Empty => "the line is empty",
            Self::LeadingSpace => "the line starts with a space",
            Self::DoubledSpace => "the line has a doubled space",
            Self::NotTwoWords => "the line does not hold exactly two numbers",
            Self::NotAnInteger => "X and Y must be integers",
        })
    }
}

impl std::error::Error for AnswerError {}
