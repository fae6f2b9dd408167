//! The squares of a chessboard, and their names.

use std::fmt;

use shared::{Direction, Grid, Point};

const BOARD: Grid = match Grid::new(8, 8) {
    Ok(grid) => grid,
    Err(_) => unreachable!(),
};

/// A point that is on the board. A8 is top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Square(Point);

impl Square {
    /// Reads a name such as `A1` or `h8`.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let &[column, row] = name.as_bytes() else {
            return None;
        };
        let x = i32::from(column.to_ascii_uppercase()) - i32::from(b'A');
        let y = i32::from(b'8') - i32::from(row);
        Self::at(Point::new(x, y))
    }

    /// The rows from the top, each from the left.
    pub(crate) fn rows() -> Vec<Vec<Self>> {
        let row = |y| (0..BOARD.width()).map(move |x| Self(Point::new(x, y)));
        (0..BOARD.height()).map(|y| row(y).collect()).collect()
    }

    pub(crate) fn neighbour(self, direction: Direction) -> Option<Self> {
        Self::at(self.0 + direction.step())
    }

    pub(crate) fn row(self) -> i32 {
        BOARD.height() - self.0.y
    }

    fn at(point: Point) -> Option<Self> {
        BOARD.contains(point).then_some(Self(point))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'A' + self.0.x as u8), self.row())
    }
}
