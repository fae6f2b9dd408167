//! The causes of several lost games, added up.

use std::collections::BTreeMap;

use super::{CauseKind, Review};

#[derive(Clone, Default)]
pub struct CauseTotals {
    games: u32,
    sums: BTreeMap<CauseKind, CauseSum>,
}

#[derive(Clone, Copy)]
pub struct CauseSum {
    pub kind: CauseKind,
    /// In jumps.
    pub wasted: f64,
    /// The games that it was a cause in, and those that it was the costliest cause in.
    pub games: u32,
    pub first_in: u32,
}

impl CauseTotals {
    /// A run reviews no more lost games than this for its summary.
    pub(crate) const MAX_GAMES: usize = 20;

    pub fn add(&mut self, review: &Review) {
        self.games += 1;
        for (rank, cause) in review.causes.iter().enumerate() {
            let kind = cause.slip.kind();
            let sum = self.sums.entry(kind).or_insert(CauseSum {
                kind,
                wasted: 0.0,
                games: 0,
                first_in: 0,
            });
            sum.wasted += cause.wasted;
            sum.games += 1;
            sum.first_in += u32::from(rank == 0);
        }
    }

    pub fn games(&self) -> u32 {
        self.games
    }

    /// Costliest first.
    pub fn causes(&self) -> Vec<CauseSum> {
        let mut sums: Vec<_> = self.sums.values().copied().collect();
        sums.sort_by(|a, b| b.wasted.total_cmp(&a.wasted));
        sums
    }
}
