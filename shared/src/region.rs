//! The windows where the bomb can still be.
//!
//! Every clue keeps one side of a line, or the line itself, so what is left of a row is a
//! run of windows. Rows with the same run are stored as one rectangle, and a window that
//! was visited splits its run in two:
//!
//! ```text
//!     a a a a a a .
//!     a a a a a a .
//!     b b . c c . .
//!     d d d d . . .
//! ```
//!
//! Episode 1 never needs more than one rectangle, so a clue costs the same on any building.
//! In episode 2 a clue costs one division a row.

use std::cmp::Ordering;

use crate::{Clue, Line, Point, Rect};

/// A set of windows.
#[derive(Clone, Debug, Default)]
pub struct Region {
    rects: Vec<Rect>,
}

impl Region {
    /// Disjoint rectangles in reading order. One that spans several rows shares them with no other.
    pub fn rects(&self) -> &[Rect] {
        &self.rects
    }

    /// Every window, in reading order.
    pub fn points(&self) -> impl Iterator<Item = Point> + '_ {
        self.rects.iter().flat_map(|rect| rect.points())
    }

    pub fn is_empty(&self) -> bool {
        self.rects.is_empty()
    }

    pub fn count(&self) -> u64 {
        self.rects.iter().map(|rect| rect.area()).sum()
    }

    pub fn contains(&self, point: Point) -> bool {
        self.rects.iter().any(|rect| rect.contains(point))
    }

    /// The smallest rectangle around the region; `None` when it is empty.
    pub fn bounds(&self) -> Option<Rect> {
        self.rects.iter().copied().reduce(|all, rect| Rect {
            left: all.left.min(rect.left),
            right: all.right.max(rect.right),
            bottom: rect.bottom,
            ..all
        })
    }

    /// The windows for which [`Episode::clue`](crate::Episode::clue) gives `clue` after a jump
    /// `from` → `to`. The window `to` is never among them.
    #[must_use]
    pub fn narrow(&self, from: Option<Point>, to: Point, clue: Clue) -> Self {
        let (from, side) = match (clue, from) {
            (Clue::Toward(direction), _) => {
                let parts = self.rects.iter().map(|rect| rect.toward(to, direction));
                let rects = parts.flatten().collect();
                return Self { rects };
            }
            (Clue::Unknown, None) => return self.clone().without(to),
            (Clue::Unknown, _) | (_, None) => return Self::default(),
            (Clue::Warmer, Some(from)) => (from, Ordering::Greater),
            (Clue::Colder, Some(from)) => (from, Ordering::Less),
            (Clue::Same, Some(from)) => (from, Ordering::Equal),
        };
        self.cut(Line::bisector(from, to), side).without(to)
    }

    #[must_use]
    pub fn without(mut self, Point { x, y }: Point) -> Self {
        let holds = |rect: &Rect| rect.contains(Point::new(x, y));
        if let Some(index) = self.rects.iter().position(holds) {
            let rect = self.rects[index];
            let around = [
                Rect::checked(rect.left, rect.top, rect.right, y - 1),
                Rect::checked(rect.left, y, x - 1, y),
                Rect::checked(x + 1, y, rect.right, y),
                Rect::checked(rect.left, y + 1, rect.right, rect.bottom),
            ];
            self.rects
                .splice(index..=index, around.into_iter().flatten());
        }
        self
    }

    /// The windows where `a·x + b·y + c` compares to zero as `side`.
    fn cut(&self, Line { a, b, c }: Line, side: Ordering) -> Self {
        let mut rects: Vec<Rect> = Vec::new();
        for rect in &self.rects {
            if a == 0 {
                let (top, bottom) = solve(b, c, side, rect.top, rect.bottom);
                rects.extend(Rect::checked(rect.left, top, rect.right, bottom));
            } else if b == 0 {
                let (left, right) = solve(a, c, side, rect.left, rect.right);
                rects.extend(Rect::checked(left, rect.top, right, rect.bottom));
            } else {
                let first = rects.len();
                for y in rect.top..=rect.bottom {
                    let (left, right) = solve(a, b * i64::from(y) + c, side, rect.left, rect.right);
                    match rects[first..].last_mut() {
                        Some(up) if (up.left, up.right) == (left, right) => up.bottom = y,
                        _ => rects.extend(Rect::checked(left, y, right, y)),
                    }
                }
            }
        }
        Self { rects }
    }
}

/// The first and last `t` in `low..=high` for which `a·t + c` compares to zero as `side`.
/// When there is none, the first exceeds the last.
fn solve(a: i64, c: i64, side: Ordering, low: i32, high: i32) -> (i32, i32) {
    if a < 0 {
        return solve(-a, -c, side.reverse(), low, high);
    }
    if a == 0 {
        return if c.cmp(&0) == side {
            (low, high)
        } else {
            (1, 0)
        };
    }
    let floor = (-c).div_euclid(a);
    let ceiling = floor + i64::from(floor * a != -c);
    let (low, high) = (i64::from(low), i64::from(high));
    let (first, last) = match side {
        Ordering::Less => (low, high.min(ceiling - 1)),
        Ordering::Equal => (low.max(ceiling), high.min(floor)),
        Ordering::Greater => (low.max(floor + 1), high),
    };
    if first <= last {
        (first as i32, last as i32)
    } else {
        (1, 0)
    }
}

impl From<Rect> for Region {
    fn from(rect: Rect) -> Self {
        let rects = Vec::from_iter(Rect::checked(rect.left, rect.top, rect.right, rect.bottom));
        Self { rects }
    }
}

/// The inverse of [`Region::rects`]. The rectangles must be in the order that it gives.
impl From<Vec<Rect>> for Region {
    fn from(rects: Vec<Rect>) -> Self {
        Self { rects }
    }
}

impl From<Point> for Region {
    fn from(Point { x, y }: Point) -> Self {
        let rects = Vec::from_iter(Rect::checked(x, y, x, y));
        Self { rects }
    }
}
