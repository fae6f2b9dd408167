//! Searches for a sure win when few windows are left, where no estimate is good enough.
//!
//! ```text
//!     # # # # . . . . . . @       from afar, a jump can cut or land, but not both
//!     # # @ # . . . . . . .       from close by, a landing also cuts
//! ```
//!
//! It tries the best few candidates of each turn for a sure win in two jumps, then in three, and
//! so on.

use shared::{Grid, Point};

use crate::candidates::{outlines, pivot_jumps, ranked, Candidate};
use crate::sample::Sample;

/// With more windows than this, a win in `MAX_JUMPS` is too rare to look for.
const MAX_WINDOWS: usize = 40;
const MAX_JUMPS: usize = 5;
/// How many of the ranked jumps are tried at each turn.
const BREADTH: usize = 8;

/// A jump after which no clue leaves two windows. It needs no ranking, since only a landing or a
/// cut through a window can do that.
pub(crate) fn win_in_two(grid: Grid, here: Point, few: &Sample) -> Option<Point> {
    if few.count() > capacity(2) {
        return None;
    }
    let wins = |&to: &Point| outlines(here, to, few).iter().all(|part| part.count <= 1);
    pivot_jumps(grid, here, few).into_iter().find(wins)
}

/// The one of `jumps` that starts the shortest longer win, if one is in sight.
pub(crate) fn finish(grid: Grid, here: Point, few: &Sample, jumps: &[Candidate]) -> Option<Point> {
    if few.count() > MAX_WINDOWS {
        return None;
    }
    (3..=MAX_JUMPS).find_map(|left| win(grid, here, few, jumps, left))
}

/// One of `jumps` that finds any of the `few` windows within `left` jumps, itself included.
fn win(grid: Grid, here: Point, few: &Sample, jumps: &[Candidate], left: usize) -> Option<Point> {
    let can_win = |to: Point, part: &Sample| match left - 1 {
        left if part.count() <= left => true, // by visiting each in turn
        2 => win_in_two(grid, to, part).is_some(),
        left => win(grid, to, part, &ranked(grid, to, part), left).is_some(),
    };
    let tried = jumps.iter().take(BREADTH);
    tried
        .filter(|jump| jump.most <= capacity(left - 1))
        .map(|jump| jump.to)
        .find(|&to| few.parts(here, to).iter().all(|part| can_win(to, part)))
}

/// The most windows that `jumps` can search: each lands on one and splits the rest three ways.
fn capacity(jumps: usize) -> usize {
    (0..jumps).fold(0, |fewer, _| 1 + 3 * fewer)
}
