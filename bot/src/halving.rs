//! Episode 1: jump to the middle of the rectangle that the clues allow.
//!
//! ```text
//!     . . . . . . .        . . . . . . .
//!     . @ . . . . .   DR   . . . . . . .   UR
//!     . . # # # # #        . . . . . # #
//!     . . # # # # #        . . . . @ . .
//!     . . # # # # #        . . . . . . .
//! ```
//!
//! Each jump at least halves both sides, so a rectangle whose longer side is `n` takes
//! `floor(log2(n)) + 1` jumps. No search does better. A turn costs O(1).

use shared::{Direction, Point, Rect, Setup};

use crate::Contradiction;

/// The search for episode 1.
#[derive(Clone, Copy, Debug)]
pub struct Halving {
    possible: Rect,
    here: Point,
}

impl Halving {
    pub fn new(setup: Setup) -> Self {
        Self {
            possible: setup.grid.rect(),
            here: setup.start,
        }
    }

    /// The next window, given where the bomb lies from the last one.
    #[inline]
    pub fn jump(&mut self, clue: Direction) -> Result<Point, Contradiction> {
        self.possible = self.possible.toward(self.here, clue).ok_or(Contradiction)?;
        self.here = self.possible.centre();
        Ok(self.here)
    }
}
