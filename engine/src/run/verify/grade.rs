//! What a hunt found, and what that means for a submission.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use super::{Chance, Loss, Stage, Survey, Tally, TestResult};
use crate::game::{Game, Record};
use crate::run::Interruption;

#[derive(Default)]
pub struct Hunt {
    pub visible_tests: Vec<TestResult>,
    pub chance: Chance,
    pub stages: BTreeMap<Stage, StageCount>,
    pub tally: Tally,
    pub games: u64,
    /// Why the hunt ended before its work did.
    pub interruption: Option<Interruption>,
    /// Being slower than our own limit counts as a loss.
    pub strict: bool,
    /// The smallest loss of each kind, smallest first.
    pub losses: Vec<Loss>,
    /// A few of the games that failed the bot in the search, as they were before any was shrunk.
    pub(super) more_faults: Vec<Record>,
    /// All bombs, or random ones, in the building of a lost test.
    pub lost_building: Option<Box<Survey>>,
    pub towers: Vec<Tower>,
    /// The judge would refuse the bot, whatever its games show.
    pub cannot_be_submitted: bool,
}

/// Counts of tests, or of buildings with one start each.
#[derive(Default)]
pub struct StageCount {
    pub planned: u32,
    pub tried: u32,
    pub lost: u32,
    /// The buildings where the bot only went over our own limit. A strict hunt counts these as lost.
    pub slow: u32,
}

impl StageCount {
    pub(super) fn of<'a>(tests: impl IntoIterator<Item = &'a TestResult>) -> Self {
        let mut count = Self::default();
        for test in tests {
            count.planned += 1;
            count.tried += u32::from(test.tried > 0);
            count.lost += u32::from(test.lost > 0);
        }
        count
    }
}

/// A building where no bot can win every bomb at the judge's limit.
pub struct Tower {
    pub game: Game,
    pub won: u64,
    /// The most that any bot can win.
    pub best: u64,
}

/// The answer to "will it pass?".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    /// It loses in a way that more jumps would not fix, or it cannot be submitted.
    Fault,
    /// It runs out of jumps in a visible test, or its chance is too low.
    AtRisk,
    /// Nothing worse was found, but its chance was not measured.
    Inconclusive,
    /// It runs out of jumps in a hidden test only rarely, or it is only slower than our own limit.
    Advice,
    Clean,
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

impl Hunt {
    pub fn grade(&self) -> Grade {
        match self.cannot_be_submitted {
            true => Grade::Fault,
            false => self.grade_of_games(),
        }
    }

    /// The grade that the bot would have if it could be submitted.
    pub fn grade_of_games(&self) -> Grade {
        if self.faults().next().is_some() {
            Grade::Fault
        } else if self.fails_the_tests() {
            Grade::AtRisk
        } else if self.chance.value().is_none() {
            Grade::Inconclusive
        } else if self.losses.is_empty() {
            Grade::Clean
        } else {
            Grade::Advice
        }
    }

    /// The chance that the bot passes the hidden tests as it is, if that was measured.
    pub fn pass_chance(&self) -> Option<f64> {
        match self.cannot_be_submitted {
            true => Some(0.0),
            false => self.chance.value(),
        }
    }

    /// The losses that fail the bot: the smallest of each kind, smallest first.
    pub fn counterexamples(&self) -> Vec<&Loss> {
        if self.strict {
            return self.losses.iter().collect();
        }
        let mut losses: Vec<_> = self.faults().chain(self.smallest_risk()).collect();
        losses.sort_by_key(|loss| loss.size());
        losses
    }

    /// A game in which one jump saved would help, unless that is a counterexample: a rare loss in a hidden
    /// test, or else the smallest game that is over our own limit.
    pub fn advice(&self) -> Option<&Loss> {
        let is_rare = self.grade_of_games() == Grade::Advice && !self.strict;
        let rare = self.costliest_hidden_test().filter(|_| is_rare);
        let mut losses = rare.iter().flat_map(|it| &it.losses).chain(&self.losses);
        let slow = losses.find(|loss| !loss.is_fault())?;
        let is_counterexample = (self.counterexamples().iter()).any(|it| it.size() == slow.size());
        (!is_counterexample).then_some(slow)
    }

    pub fn faults(&self) -> impl Iterator<Item = &Loss> {
        (self.losses.iter()).filter(|loss| loss.is_fault())
    }

    /// The visible ones, and then the hidden ones from the costliest down. Each has at least one loss.
    pub fn lost_tests(&self) -> Vec<&TestResult> {
        let mut hidden = Vec::from_iter(self.chance.results());
        hidden.sort_by(|a, b| b.share_lost().total_cmp(&a.share_lost()));
        let all = self.visible_tests.iter().chain(hidden);
        all.filter(|test| test.lost > 0).collect()
    }

    pub fn costliest_hidden_test(&self) -> Option<&TestResult> {
        self.lost_tests()
            .get(self.lost_visible_tests().count())
            .copied()
    }

    pub fn lost_visible_tests(&self) -> impl Iterator<Item = &TestResult> {
        self.visible_tests.iter().filter(|test| test.lost > 0)
    }

    pub(super) fn tests_mut(&mut self) -> impl Iterator<Item = &mut TestResult> {
        (self.visible_tests.iter_mut()).chain(self.chance.results_mut())
    }

    pub(super) fn has_fault_in_tests(&self) -> bool {
        let tests = self.visible_tests.iter().chain(self.chance.results());
        (tests.flat_map(|test| &test.losses)).any(Loss::is_fault)
    }

    pub(super) fn fails_the_tests(&self) -> bool {
        self.lost_visible_tests().next().is_some() || self.chance.is_too_low()
    }

    /// Of the tests that fail the bot, the smallest in which it runs out of jumps.
    pub(super) fn smallest_risk(&self) -> Option<&Loss> {
        let hidden = self.chance.results().filter(|_| self.chance.is_too_low());
        let tests = self.visible_tests.iter().chain(hidden);
        (tests.flat_map(|test| test.losses.first()))
            .filter(|loss| !loss.is_fault())
            .min_by_key(|loss| loss.size())
    }
}
