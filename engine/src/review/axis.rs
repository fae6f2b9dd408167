//! Lets one piece of code speak of either columns or rows.

use std::ops::RangeInclusive;

use shared::{Point, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    X,
    Y,
}

impl Axis {
    pub(crate) const BOTH: [Self; 2] = [Self::X, Self::Y];

    /// `None` for a slanted jump, and for one in place.
    pub fn of_jump(from: Point, to: Point) -> Option<Self> {
        match (from.x == to.x, from.y == to.y) {
            (false, true) => Some(Self::X),
            (true, false) => Some(Self::Y),
            _ => None,
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::X => Self::Y,
            Self::Y => Self::X,
        }
    }

    pub fn of(self, point: Point) -> i32 {
        match self {
            Self::X => point.x,
            Self::Y => point.y,
        }
    }

    /// The point, moved along this axis.
    pub(crate) fn set(self, Point { x, y }: Point, to: i32) -> Point {
        match self {
            Self::X => Point::new(to, y),
            Self::Y => Point::new(x, to),
        }
    }

    /// The first and the last of the rectangle's columns or rows.
    pub fn ends(self, rect: Rect) -> (i32, i32) {
        match self {
            Self::X => (rect.left, rect.right),
            Self::Y => (rect.top, rect.bottom),
        }
    }

    pub(crate) fn range(self, rect: Rect) -> RangeInclusive<i32> {
        let (low, high) = self.ends(rect);
        low..=high
    }

    pub fn length(self, rect: Rect) -> i32 {
        let (low, high) = self.ends(rect);
        high - low + 1
    }
}

/// One end of a range of columns or rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Low,
    High,
}

impl End {
    pub(crate) const BOTH: [Self; 2] = [Self::Low, Self::High];

    pub fn of<T>(self, (low, high): (T, T)) -> T {
        match self {
            Self::Low => low,
            Self::High => high,
        }
    }

    /// The step that leads out of the range.
    pub(crate) fn outward(self) -> i32 {
        self.of((-1, 1))
    }
}
