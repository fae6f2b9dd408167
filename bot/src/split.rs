//! What a jump would do to the possible windows, in weights that warn of the walls.
//!
//! To cut near a window, the bot must jump to the far side of it. When that side is outside
//! the building, a jump is lost on coming closer first. So such a window counts as several:
//!
//! ```text
//!     | # # # # # . . . . . @ . . . . . . |
//!       `-------' the mirror image of @ in these windows is beyond the left wall
//! ```
//!
//! A wide building leaves a way round: any jump that keeps the distance `d` to the window cuts
//! through it. That way closes once `d` passes the building's short side `s`, so the extra
//! weight is phased in by the smooth step d⁴ / (d⁴ + s⁴).
//!
//! It costs one pass over the windows.

use shared::{Grid, Line, Point};

/// The weight of a window with room behind it.
const PLAIN: i64 = 16;

/// The most that a wall adds. A lost jump is worth a factor of two; the rest pays for the
/// wall being in the way again afterwards.
const WALLED: i64 = 27;

/// The total weight of the windows that give each clue.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Split {
    pub(crate) warmer: i64,
    pub(crate) colder: i64,
    same: i64,
    may_win: bool,
}

impl Split {
    pub(crate) fn new(grid: Grid, from: Point, to: Point, windows: &[Point]) -> Self {
        let Line { a, b, c } = Line::bisector(from, to);
        let (width, height) = (grid.width(), grid.height());
        let short_side_4 = i64::from(width.min(height)).pow(4);
        let mut split = Self::default();
        // Casts and bare operators: without optimisation, each call here would stay a call.
        for &Point { x, y } in windows {
            let (dx, dy) = (x - to.x, y - to.y);
            if dx == 0 && dy == 0 {
                split.may_win = true;
                continue;
            }
            // The mirror image of `to` in this window, along the axis that parts them more.
            let (image, side) = if dx * dx > dy * dy {
                (x + dx, width)
            } else {
                (y + dy, height)
            };
            let mut weight = PLAIN;
            if image < 0 || image >= side {
                let squared = (dx * dx + dy * dy) as i64;
                let distance_4 = squared * squared;
                weight += WALLED * distance_4 / (distance_4 + short_side_4);
            }
            match a * x as i64 + b * y as i64 + c {
                1.. => split.warmer += weight,
                0 => split.same += weight,
                _ => split.colder += weight,
            }
        }
        split
    }

    /// Lower is better: the worst clue decides, and the average one breaks ties.
    pub(crate) fn cost(self) -> (i64, i64) {
        let (warmer, colder, same) = (self.warmer, self.colder, self.same);
        let squares = warmer * warmer + colder * colder + same * same;
        (warmer.max(colder).max(same), squares)
    }

    /// Whether every clue rules out a window.
    pub(crate) fn is_informative(self) -> bool {
        let parts = [self.warmer, self.colder, self.same];
        self.may_win || parts.iter().filter(|&&weight| weight > 0).count() > 1
    }
}
