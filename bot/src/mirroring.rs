//! Episode 2: jump to the mirror image of the present window in a line that halves the region.

use shared::{Clue, Grid, Point, Region, Setup};

use crate::aim::aim;
use crate::sample::sample;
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
        self.possible = self.possible.narrow(self.before, self.here, clue);
        if self.possible.is_empty() {
            return Err(Contradiction);
        }
        self.before = Some(self.here);
        self.here = aim(self.grid, self.here, &sample(&self.possible));
        Ok(self.here)
    }
}
