//! How many jumps the bombs took: in all, and as a map of the building.

use shared::{Point, Region};

use super::Map;
use crate::game::Record;

#[derive(Clone, Default)]
pub struct Tally {
    /// `reached[n]` bombs took `n` jumps. The last count is never 0.
    reached: Vec<u64>,
    pub unreached: u64,
    pub map: Option<Map>,
}

impl Tally {
    pub(super) fn with_map(map: Map) -> Self {
        Self {
            map: Some(map),
            ..Self::default()
        }
    }

    #[inline]
    pub(super) fn reach(&mut self, bomb: Point, jumps: u32) {
        if self.reached.len() <= jumps as usize {
            self.reached.resize(jumps as usize + 1, 0);
        }
        self.reached[jumps as usize] += 1;
        if let Some(map) = &mut self.map {
            map.reach(bomb, jumps);
        }
    }

    /// `game_of` gives the lost game of any of the bombs, for the map to keep.
    pub(super) fn miss(&mut self, bombs: &Region, game_of: impl Fn(Point) -> Record) {
        self.unreached += bombs.count();
        if let Some(map) = &mut self.map {
            map.miss(bombs, game_of);
        }
    }

    /// Lets the map keep the game of this bomb, if it is among the worst so far.
    pub(super) fn offer_game(
        &mut self,
        bomb: Point,
        jumps: Option<u32>,
        game: impl FnOnce() -> Record,
    ) {
        if let Some(map) = &mut self.map {
            map.offer_game(bomb, jumps, game);
        }
    }

    /// The maps are of different buildings, so they are not added.
    pub(super) fn add(&mut self, other: &Self) {
        self.reached
            .resize(self.reached.len().max(other.reached.len()), 0);
        self.reached
            .iter_mut()
            .zip(&other.reached)
            .for_each(|(ours, theirs)| *ours += theirs);
        self.unreached += other.unreached;
    }

    pub fn bombs(&self) -> u64 {
        self.reached_after(0) + self.unreached
    }

    /// The bombs that were reached, but in more than `jumps`.
    pub fn reached_after(&self, jumps: u32) -> u64 {
        self.reached.iter().skip(jumps as usize + 1).sum()
    }

    /// The most jumps that a bomb took. Like the mean, it counts only the bombs that were reached.
    pub fn worst(&self) -> Option<u32> {
        (self.reached.len() as u32).checked_sub(1)
    }

    pub fn mean(&self) -> Option<f64> {
        let total: u64 = (0..)
            .zip(&self.reached)
            .map(|(jumps, count)| jumps * count)
            .sum();
        self.worst()
            .map(|_| total as f64 / self.reached_after(0) as f64)
    }
}
