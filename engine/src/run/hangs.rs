//! Noticing a bot that keeps hanging, since each such game takes as long as hundreds of others.

use crate::game::{FIRST_TURN, Record};

#[derive(Default)]
pub(super) struct Hangs {
    games: u64,
    on_first_turn: u64,
    in_small_buildings: u64,
}

impl Hangs {
    pub(super) fn add(&mut self, record: &Record) {
        self.games += 1;
        self.on_first_turn += u64::from(record.time_hung() == FIRST_TURN);
        self.in_small_buildings += u64::from(record.hangs_in_small_building());
    }

    /// If so, a warm start only doubles the wait, because each of its timeouts is played again.
    pub(super) fn are_usual(&self) -> bool {
        self.in_small_buildings >= 2 && 2 * self.in_small_buildings > self.games
    }

    /// Whether every game has hung on its first turn, even in small buildings. More would tell nothing new.
    pub(super) fn never_answers(&self) -> bool {
        self.in_small_buildings >= 2 && self.on_first_turn == self.games
    }
}
