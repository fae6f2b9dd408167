//! Totals over any number of games, in fixed memory.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::game::{Record, Verdict};

#[derive(Default)]
pub struct Totals {
    pub verdicts: BTreeMap<Verdict, u64>,
    /// Of the games won: their jumps, and by how many they went over par, in all and at worst.
    pub jumps: u64,
    pub over_par: i64,
    pub worst_over_par: Option<i64>,
    pub par_name: &'static str,
    /// The first turn includes starting up, so it is kept apart.
    pub slowest_first: Option<Duration>,
    pub slowest_later: Option<Duration>,
    /// From a game that was won: a loss shows its own.
    pub warning: Option<String>,
}

impl Totals {
    pub fn add(&mut self, record: &Record) {
        *self.verdicts.entry(record.verdict).or_default() += 1;
        let mut times = record.turns.iter().map(|turn| turn.time);
        self.slowest_first = self.slowest_first.max(times.next().flatten());
        self.slowest_later = self.slowest_later.max(times.max().flatten());
        if record.won() {
            let used = record.jumps_used();
            self.jumps += u64::from(used);
            let over = i64::from(used) - i64::from(record.game.par());
            self.over_par += over;
            self.worst_over_par = self.worst_over_par.max(Some(over));
            self.par_name = record.game.par_name();
            self.warning = self.warning.take().or_else(|| record.warning.clone());
        }
    }

    pub fn won(&self) -> u64 {
        self.verdicts.get(&Verdict::Won).copied().unwrap_or(0)
    }

    pub fn games(&self) -> u64 {
        self.verdicts.values().sum()
    }

    pub fn lost(&self) -> u64 {
        self.games() - self.won()
    }
}
