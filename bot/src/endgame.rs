//! Looks ahead when few windows are left, because the evenest cut is then not always the best.
//!
//! ```text
//!     # # # # . . . . . . @       from afar, a jump can cut or land, but not both
//!     # # @ # . . . . . . .       from close by, a landing also cuts
//! ```
//!
//! It tries the best few candidates of each turn for a sure win in one jump, then in two, and
//! so on. The limits below keep that to a few hundred rankings of a handful of windows.

use shared::{Clue, Episode, Grid, Point};

use crate::candidates::ranked;

const MAX_WINDOWS: usize = 12;
const MAX_JUMPS: usize = 4;

/// How many of the ranked jumps are tried at each turn.
const BREADTH: usize = 8;

/// The first jump of the shortest sure win, if one is in sight.
pub(crate) fn finish(grid: Grid, here: Point, windows: &[Point], jumps: &[Point]) -> Option<Point> {
    if windows.len() > MAX_WINDOWS {
        return None;
    }
    (1..=MAX_JUMPS).find_map(|left| winning_jump(grid, here, windows, jumps, left))
}

/// One of `jumps` that finds any of `windows` within `left` jumps, itself included.
fn winning_jump(
    grid: Grid,
    here: Point,
    windows: &[Point],
    jumps: &[Point],
    left: usize,
) -> Option<Point> {
    let wins_after = |to: Point, clue: Clue| {
        let fits = |&bomb: &Point| Episode::Two.clue(Some(here), to, bomb) == Some(clue);
        let part: Vec<Point> = windows.iter().copied().filter(fits).collect();
        can_win(grid, to, &part, left - 1)
    };
    let clues = [Clue::Warmer, Clue::Colder, Clue::Same];
    let mut tried = jumps.iter().copied().take(BREADTH);
    tried.find(|&to| clues.iter().all(|&clue| wins_after(to, clue)))
}

fn can_win(grid: Grid, here: Point, windows: &[Point], left: usize) -> bool {
    if windows.len() <= left {
        return true; // by visiting each in turn
    }
    // A jump lands on one window and splits the rest three ways: 0, 1, 4, 13, …
    let capacity = (0..left).fold(0, |fewer, _| 1 + 3 * fewer);
    if windows.len() > capacity {
        return false;
    }
    let jumps = ranked(grid, here, windows, false);
    winning_jump(grid, here, windows, &jumps, left).is_some()
}
