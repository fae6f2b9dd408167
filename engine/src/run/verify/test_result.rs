//! How a bot did in one of the judge's tests, visible or hidden.

use super::Loss;
use crate::game::Record;

/// A diagnosis needs this many games to name a mistake.
const LOSSES_KEPT: usize = 3;

pub struct TestResult {
    /// That of its built-in scenario, such as "ep1/tower".
    pub name: String,
    /// A game that came up twice counts twice, even if it was played only once.
    pub tried: u64,
    pub lost: u64,
    /// The first few.
    pub losses: Vec<Loss>,
}

impl TestResult {
    pub(super) fn new(name: String) -> Self {
        Self {
            name,
            tried: 0,
            lost: 0,
            losses: Vec::new(),
        }
    }

    pub(super) fn count(&mut self, won: bool) {
        self.tried += 1;
        self.lost += u64::from(!won);
    }

    pub(super) fn add(&mut self, mut record: Record) {
        self.count(record.won());
        record.name = Some(self.name.clone());
        if self.losses.len() < LOSSES_KEPT {
            self.losses.extend(Loss::without_overtime(record));
        }
    }

    pub fn share_lost(&self) -> f64 {
        self.lost as f64 / self.tried.max(1) as f64
    }
}
