//! Totals over any number of games, in fixed memory.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::format::TestOrigin;
use crate::game::{Record, Verdict};

#[derive(Default)]
pub struct Totals {
    pub verdicts: BTreeMap<Verdict, u64>,
    /// By episode, since par and the yardstick are different measures.
    pub wins: BTreeMap<u8, Wins>,
    /// Of the built-in tests: the games won, and those played.
    pub tests: BTreeMap<TestOrigin, (u64, u64)>,
    /// The first turn includes starting up, so it is kept apart.
    pub slowest_first: Option<Duration>,
    pub slowest_later: Option<Duration>,
    pub peak_memory_mb: Option<u64>,
    /// From a game that was won: a loss shows its own.
    pub warning: Option<String>,
}

#[derive(Clone, Copy)]
pub struct Wins {
    pub games: u64,
    pub jumps: u64,
    /// By how many jumps they went over par, in all and at worst.
    pub over_par: i64,
    pub worst_over_par: i64,
    pub par_name: &'static str,
}

impl Totals {
    pub(super) fn add(&mut self, record: &Record, file_name: Option<&str>) {
        let (game, jumps) = (record.game, record.jumps_used());
        let over_par = i64::from(jumps) - i64::from(game.par());
        let wins = Wins {
            games: 1,
            jumps: jumps.into(),
            over_par,
            worst_over_par: over_par,
            par_name: game.par_name(),
        };
        let mut times = record.turns.iter().map(|turn| turn.time);
        self.merge(Self {
            verdicts: [(record.verdict, 1)].into(),
            wins: record
                .won()
                .then_some((game.episode().number(), wins))
                .into_iter()
                .collect(),
            tests: file_name
                .and_then(TestOrigin::of)
                .map(|origin| (origin, (record.won().into(), 1)))
                .into_iter()
                .collect(),
            slowest_first: times.next().flatten(),
            slowest_later: times.max().flatten(),
            peak_memory_mb: record.peak_memory_mb,
            warning: record.warning.clone().filter(|_| record.won()),
        });
    }

    pub(super) fn merge(&mut self, other: Self) {
        for (verdict, games) in other.verdicts {
            *self.verdicts.entry(verdict).or_default() += games;
        }
        for (episode, more) in other.wins {
            self.wins
                .entry(episode)
                .and_modify(|wins| wins.merge(more))
                .or_insert(more);
        }
        for (origin, (won, played)) in other.tests {
            let count = self.tests.entry(origin).or_default();
            *count = (count.0 + won, count.1 + played);
        }
        self.slowest_first = self.slowest_first.max(other.slowest_first);
        self.slowest_later = self.slowest_later.max(other.slowest_later);
        self.peak_memory_mb = self.peak_memory_mb.max(other.peak_memory_mb);
        self.warning = self.warning.take().or(other.warning);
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

impl Wins {
    fn merge(&mut self, other: Self) {
        self.games += other.games;
        self.jumps += other.jumps;
        self.over_par += other.over_par;
        self.worst_over_par = self.worst_over_par.max(other.worst_over_par);
    }
}
