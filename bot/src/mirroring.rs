//! Episode 2: jump to the mirror image of this window in a line that halves the possible ones.
//!
//! ```text
//!     . . . . . . .            . . . . . . .
//!     . @ # # # # .            . . . . # # .
//!     . # # # # # .   WARMER   . . . . # # .
//!     . # # # # o .            . . . # # @ .
//! ```
//!
//! The clue says on which side of that line the bomb lies. Each turn narrows the exact region,
//! takes a `sample` of its rows, and ranks `candidates` by the `effort` that they leave.
//! `foresight` picks among the best few, unless the `endgame` sees a sure win.

use shared::{Clue, Grid, Point, Region, Setup};

use crate::candidates::ranked;
use crate::endgame::{finish, win_in_two};
use crate::foresight::look_ahead;
use crate::sample::Sample;
use crate::Contradiction;

/// The search for episode 2.
#[derive(Clone, Debug)]
pub(crate) struct Mirroring {
    grid: Grid,
    possible: Region,
    before: Option<Point>,
    here: Point,
}

impl Mirroring {
    pub(crate) fn new(setup: Setup) -> Self {
        Self {
            grid: setup.grid,
            possible: setup.grid.rect().into(),
            before: None,
            here: setup.start,
        }
    }

    /// The next window, given what the last jump did to the distance.
    pub(crate) fn jump(&mut self, clue: Clue) -> Result<Point, Contradiction> {
        let possible = self.possible.narrow(self.before, self.here, clue);
        if possible.is_empty() {
            return Err(Contradiction);
        }
        // One jump may be spent on getting into position, but never two in a row: so every
        // game ends, whatever the weights say.
        let stalled = possible.count() == self.possible.count();
        let to = choose(self.grid, &possible, self.here, stalled);
        self.possible = possible;
        self.before = Some(self.here);
        self.here = to;
        Ok(to)
    }
}

/// With `must_learn`, only a jump that is sure to rule out a window will do.
pub(crate) fn choose(grid: Grid, possible: &Region, here: Point, must_learn: bool) -> Point {
    let sample = Sample::new(possible);
    if let Some(to) = win_in_two(grid, here, &sample) {
        return to;
    }
    let mut jumps = ranked(grid, here, &sample);
    if must_learn {
        let count = sample.count();
        jumps.retain(|jump| jump.most < count);
    }
    finish(grid, here, &sample, &jumps).unwrap_or_else(|| look_ahead(grid, here, &sample, &jumps))
}
