use crate::{Direction, Point};

/// A block of cells. All four bounds are inclusive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    pub fn width(self) -> i32 {
        self.right - self.left + 1
    }

    pub fn height(self) -> i32 {
        self.bottom - self.top + 1
    }

    pub fn area(self) -> u64 {
        self.width() as u64 * self.height() as u64
    }

    /// The middle cell, rounded up and to the left.
    pub fn centre(self) -> Point {
        Point::new((self.left + self.right) / 2, (self.top + self.bottom) / 2)
    }

    pub fn contains(self, point: Point) -> bool {
        (self.left..=self.right).contains(&point.x) && (self.top..=self.bottom).contains(&point.y)
    }

    /// Every cell, in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (self.top..=self.bottom)
            .flat_map(move |y| (self.left..=self.right).map(move |x| Point::new(x, y)))
    }

    /// The cells that lie in `direction` as seen from `from`, if there are any.
    #[inline]
    pub fn toward(self, from: Point, direction: Direction) -> Option<Self> {
        let clip = |low: i32, high: i32, at: i32, step: i32| match step {
            -1 => (low, high.min(at - 1)),
            0 => (low.max(at), high.min(at)),
            _ => (low.max(at + 1), high),
        };
        let step = direction.step();
        let (left, right) = clip(self.left, self.right, from.x, step.x);
        let (top, bottom) = clip(self.top, self.bottom, from.y, step.y);
        Self::checked(left, top, right, bottom)
    }

    /// `None` when the bounds enclose nothing.
    #[inline]
    pub(crate) fn checked(left: i32, top: i32, right: i32, bottom: i32) -> Option<Self> {
        (left <= right && top <= bottom).then_some(Self {
            left,
            top,
            right,
            bottom,
        })
    }
}

/// "x 3..5, y 0..3", with both ends included.
impl std::fmt::Display for Rect {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "x {}..{}, ", self.left, self.right)?;
        write!(f, "y {}..{}", self.top, self.bottom)
    }
}
