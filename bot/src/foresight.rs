//! Looks one jump further than the ranking does.
//!
//! The effort is only an estimate, and a bot that trusts it puts off the cuts that a wall makes
//! awkward, until only a sliver is left. So the best few jumps are judged again, by the best
//! reply to their worst clue. It costs up to three rankings for each.

use shared::{Grid, Point};

use crate::candidates::{ranked, Candidate};
use crate::sample::Sample;

/// How many of the ranked jumps are judged again.
const BREADTH: usize = 5;
/// How much a jump's own cost still counts.
const OWN_SHARE: f32 = 0.5;

/// The one of `jumps` that leaves the least effort after one more jump.
pub(crate) fn look_ahead(grid: Grid, here: Point, sample: &Sample, jumps: &[Candidate]) -> Point {
    let (mut best, mut least) = (here, f32::INFINITY);
    for &Candidate { to, cost, most } in jumps.iter().take(BREADTH) {
        let own = OWN_SHARE * cost;
        let mut worst = own;
        for part in sample.parts(here, to) {
            // A part under a quarter of the largest is the easier, even if it costs an extra jump.
            if worst < least && 4 * part.count() > most {
                worst = worst.max(own + ranked(grid, to, &part)[0].cost);
            }
        }
        if worst < least {
            (best, least) = (to, worst);
        }
    }
    best
}
