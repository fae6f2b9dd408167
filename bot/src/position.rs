//! The episode 2 search, for a position that it did not play into. The bundle leaves this out.

use shared::{Grid, Point, Region};

use crate::mirroring::choose;

/// The jump that the episode 2 search makes from `here`, when the bomb is at one of the
/// `possible` windows of `grid` other than `here`. `None` when there is no such window.
#[doc(hidden)]
pub fn jump_from(grid: Grid, possible: &Region, here: Point) -> Option<Point> {
    let possible = possible.clone().without(here);
    (!possible.is_empty()).then(|| choose(grid, &possible, here, false))
}
