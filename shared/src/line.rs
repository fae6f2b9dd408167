use crate::Point;

/// The line `a·x + b·y + c = 0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub a: i64,
    pub b: i64,
    pub c: i64,
}

impl Line {
    /// The line that a jump cuts along in episode 2: the points as far from `from` as from `to`.
    ///
    /// `a·x + b·y + c` is the squared distance to `from` less that to `to`, so it is positive
    /// on the warmer side. For a jump in place it is zero everywhere.
    pub fn bisector(from: Point, to: Point) -> Self {
        let origin = Point::new(0, 0);
        Self {
            a: 2 * (i64::from(to.x) - i64::from(from.x)),
            b: 2 * (i64::from(to.y) - i64::from(from.y)),
            c: from.distance_squared(origin) - to.distance_squared(origin),
        }
    }
}
