//! How many jumps a game takes, and what the judge allows.

use std::ops::RangeInclusive;
use std::time::Duration;

use shared::{Episode, Region, Setup};

use super::Game;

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

impl Game {
    /// What jumps are measured against. In episode 1 it is exactly what the worst bomb takes.
    /// In episode 2 it is the estimate `ceil(log2(W·H))`: one bit a clue.
    pub fn par(self) -> u32 {
        let Setup { grid, start, .. } = self.setup();
        match self.episode() {
            Episode::One => {
                let across = start.x.max(grid.width() - 1 - start.x);
                let down = start.y.max(grid.height() - 1 - start.y);
                halvings(across.max(down))
            }
            Episode::Two => grid.area().next_power_of_two().ilog2(),
        }
    }

    /// With fewer jumps than this, every bot loses to some bomb.
    pub fn fewest_jumps(self) -> u32 {
        match self.episode() {
            Episode::One => self.par(),
            Episode::Two => fewest_jumps(self.episode(), &self.bombs()),
        }
    }

    /// With this many our bot wins every bomb, so the limit is known to be fair.
    pub fn sure_jumps(self) -> u32 {
        match self.episode() {
            Episode::One => self.par(),
            Episode::Two => self.par() + 2,
        }
    }

    /// The limit that replaces an impossible one. In episode 2, the judge's tightest tests have it.
    pub fn raised_jumps(self) -> u32 {
        match self.episode() {
            Episode::One => self.par(),
            Episode::Two => self.par() + 4,
        }
    }

    pub(crate) fn default_jumps(self) -> u32 {
        match self.episode() {
            Episode::One => self.par().max(*JUDGE_JUMPS.start()),
            Episode::Two => self.par() + 5,
        }
    }
}
