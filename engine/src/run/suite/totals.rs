//! Totals over any number of games, in fixed memory.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use crate::game::{Record, Verdict};

#[derive(Clone, Default)]
pub struct Totals {
    pub verdicts: BTreeMap<Verdict, u64>,
    /// The wins by episode, since each episode measures jumps against a different par.
    pub wins: BTreeMap<u8, Wins>,
    /// How many of the judge's visible tests were won, and how many were played. `None` if none was.
    pub judges_tests: Option<(u64, u64)>,
    /// The first turn includes starting up, so it is kept apart.
    pub slowest_first: Option<Duration>,
    pub slowest_later: Option<Duration>,
    pub peak_memory_mb: Option<u64>,
    /// The first won game that has a warning. A lost game shows its own.
    pub win_with_warning: Option<Record>,
    /// The first of the won games that took the most jumps.
    pub longest_win: Option<Record>,
    /// The first game that was lost in each way.
    first_losses: BTreeMap<Verdict, Record>,
}

#[derive(Clone, Copy)]
pub struct Wins {
    pub games: u64,
    pub jumps: u64,
    /// By how many jumps they went over par, in all and at worst.
    pub over_par: i64,
    pub worst_over_par: i64,
}

impl Totals {
    pub(super) fn add(&mut self, record: &Record, is_judges_test: bool) {
        *self.verdicts.entry(record.verdict).or_default() += 1;
        if is_judges_test {
            let (won, played) = self.judges_tests.get_or_insert_default();
            *won += u64::from(record.won());
            *played += 1;
        }
        let mut times = record.turns.iter().map(|turn| turn.time);
        self.slowest_first = self.slowest_first.max(times.next().flatten());
        self.slowest_later = self.slowest_later.max(times.max().flatten());
        self.peak_memory_mb = self.peak_memory_mb.max(record.peak_memory_mb);
        if record.won() {
            self.add_win(record);
        } else {
            (self.first_losses.entry(record.verdict)).or_insert_with(|| record.clone());
        }
    }

    fn add_win(&mut self, record: &Record) {
        let (game, jumps) = (record.game, record.jumps_used());
        let over_par = i64::from(jumps) - i64::from(game.par());
        let wins = self.wins.entry(game.episode().number()).or_insert(Wins {
            games: 0,
            jumps: 0,
            over_par: 0,
            worst_over_par: over_par,
        });
        wins.games += 1;
        wins.jumps += u64::from(jumps);
        wins.over_par += over_par;
        wins.worst_over_par = wins.worst_over_par.max(over_par);
        if record.warning.is_some() || record.used_too_much_memory() {
            self.win_with_warning.get_or_insert_with(|| record.clone());
        }
        if Some(jumps) > self.longest_win.as_ref().map(Record::jumps_used) {
            self.longest_win = Some(record.clone());
        }
    }

    /// The first of the losses that have the most common verdict, and their number.
    pub fn main_loss(&self) -> Option<(&Record, u64)> {
        let losses = self.first_losses.values();
        let counted = losses.map(|first| (first, self.verdicts[&first.verdict]));
        counted.min_by_key(|&(_, games)| Reverse(games))
    }

    /// Those of the games that were won.
    pub fn jumps(&self) -> u64 {
        self.wins.values().map(|wins| wins.jumps).sum()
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
