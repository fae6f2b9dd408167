use std::fmt;

use crate::{Point, Rect};

/// The size of a building, a chessboard or a keypad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    width: i32,
    height: i32,
}

impl Grid {
    /// The judge's longest side.
    pub const MAX_SIDE: i32 = 10_000;

    pub const fn new(width: i32, height: i32) -> Result<Self, GridError> {
        if width < 1 || height < 1 || width > Self::MAX_SIDE || height > Self::MAX_SIDE {
            return Err(GridError);
        }
        Ok(Self { width, height })
    }

    pub fn width(self) -> i32 {
        self.width
    }

    pub fn height(self) -> i32 {
        self.height
    }

    pub fn area(self) -> u64 {
        self.rect().area()
    }

    pub fn contains(self, point: Point) -> bool {
        self.rect().contains(point)
    }

    /// Every cell, in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        self.rect().points()
    }

    pub fn rect(self) -> Rect {
        Rect {
            left: 0,
            top: 0,
            right: self.width - 1,
            bottom: self.height - 1,
        }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// A side is too short or too long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GridError;

impl fmt::Display for GridError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "each side must be from 1 to {}", Grid::MAX_SIDE)
    }
}

impl std::error::Error for GridError {}
