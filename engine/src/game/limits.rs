//! What the judge allows, and how few jumps a search can take.

use std::ops::RangeInclusive;
use std::time::Duration;

use shared::{Episode, Region};

/// The jump limits that a scenario may set.
pub(crate) const JUMPS: RangeInclusive<u32> = 1..=1000;
/// The jump limits that the judge sets.
pub(crate) const JUDGE_JUMPS: RangeInclusive<u32> = 2..=100;
/// The memory that the judge gives a bot.
pub const JUDGE_MEMORY_MB: u64 = 768;

/// The judge's time for the first answer, and for each later one.
pub const FIRST_TURN: Duration = Duration::from_millis(1000);
pub const LATER_TURN: Duration = Duration::from_millis(150);

/// Any language can visit fewer windows than this in a turn.
pub(crate) const MANY_WINDOWS: u64 = 100_000;

/// The least height that the judge gives a building.
pub(crate) fn min_height(episode: Episode) -> i32 {
    match episode {
        Episode::One => 1,
        Episode::Two => 5,
    }
}

/// With fewer jumps than this, no bot can be sure to find a bomb in `possible`.
///
/// Exact in episode 1. In episode 2 it is only a bound: a jump tries one window and sorts the
/// rest three ways, so `n` jumps cover at most `(3ⁿ − 1) / 2` windows.
pub(crate) fn fewest_jumps(episode: Episode, possible: &Region) -> u32 {
    match (episode, possible.bounds()) {
        (_, None) => 0,
        (Episode::One, Some(rect)) => halvings(rect.width().max(rect.height())),
        (Episode::Two, Some(_)) => (2 * possible.count()).ilog(3) + 1,
    }
}

/// The jumps that are sure to find one of `side` columns, by halving.
pub(crate) fn halvings(side: i32) -> u32 {
    side.checked_ilog2().map_or(0, |log| log + 1)
}
