//! What a hunt found, and what that means for a submission.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use super::{Loss, LossKind, Stage, Survey, Tally, Variant};
use crate::game::Game;
use crate::run::Interruption;

#[derive(Default)]
pub struct Hunt {
    pub stages: BTreeMap<Stage, StageCount>,
    pub tally: Tally,
    pub games: u64,
    /// Why the search ended before its plan did.
    pub interruption: Option<Interruption>,
    /// How long the search went on, without the steps that follow it.
    pub search_time: Duration,
    /// Being slower than our own limit counts as a loss.
    pub strict: bool,
    /// The smallest loss of each kind, smallest first.
    pub losses: Vec<Loss>,
    pub lost_variants: Vec<LostVariant>,
    pub towers: Vec<Tower>,
    /// The judge would refuse the bot, whatever its games show.
    pub cannot_be_submitted: bool,
}

/// Counts of buildings, each with one start.
#[derive(Default)]
pub struct StageCount {
    pub planned: u32,
    pub tried: u32,
    pub lost: u32,
    /// The buildings where the bot only went over our own limit. A strict hunt counts these as lost.
    pub slow: u32,
}

/// One of the judge's tests or a near variant, and the smallest loss in it.
pub struct LostVariant {
    pub variant: Variant,
    pub loss: Loss,
    pub share: Share,
    /// The games in this building that `share` counts.
    pub survey: Survey,
    /// False if no bot could meet the judge's limit here, so that the game had a higher one.
    pub at_judges_limit: bool,
}

/// How many of a building's bombs are lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Share {
    pub lost: u64,
    pub tried: u64,
    pub choice: BombsTried,
}

impl Share {
    pub(super) fn of(survey: &Survey, choice: BombsTried) -> Self {
        Self {
            lost: survey.lost(),
            tried: survey.tally.bombs(),
            choice,
        }
    }
}

/// The one that tells most about a building comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BombsTried {
    All,
    Random,
    /// The judge's own, or those likeliest to be lost. They say little about the rest.
    Chosen,
}

/// A building where no bot can win every bomb at the judge's limit.
pub struct Tower {
    pub game: Game,
    pub won: u64,
    /// The most that any bot can win.
    pub best: u64,
}

/// The answer to "will it pass?".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// It loses in a way that more jumps would not fix, or it cannot be submitted.
    Fault,
    /// It runs out of jumps in a test or a near variant, at the judge's own limit.
    AtRisk,
    /// Nothing worse was found, but the tests and their variants were not all played.
    Inconclusive,
    /// It is only slower than our own limit.
    Advice,
    Clean,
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
        } else if self.smallest_risk().is_some() {
            Grade::AtRisk
        } else if !self.has_finished_variants() {
            Grade::Inconclusive
        } else if self.losses.is_empty() {
            Grade::Clean
        } else {
            Grade::Advice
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

    /// The smallest game in which the bot could save a jump, unless that is a counterexample.
    pub fn advice(&self) -> Option<&Loss> {
        let slow = self
            .losses
            .iter()
            .find(|loss| loss.kind() == LossKind::Slow)?;
        let is_counterexample = self
            .counterexamples()
            .iter()
            .any(|loss| loss.size() == slow.size());
        (!is_counterexample).then_some(slow)
    }

    pub fn lost_variants_by_test(&self) -> impl Iterator<Item = &[LostVariant]> {
        self.lost_variants
            .chunk_by(|a, b| a.variant.test == b.variant.test)
    }

    /// Several variants may share the building of `lost`. This is the one that tells most about it, so
    /// that a report gives one figure for a building.
    pub fn best_measured<'a>(&'a self, lost: &'a LostVariant) -> &'a LostVariant {
        (self.lost_variants.iter())
            .filter(|other| other.survey.game == lost.survey.game)
            .min_by_key(|other| (other.share.choice, Reverse(other.share.tried)))
            .unwrap_or(lost)
    }

    pub fn faults(&self) -> impl Iterator<Item = &Loss> {
        self.losses
            .iter()
            .filter(|loss| loss.kind() != LossKind::Slow)
    }

    pub(super) fn smallest_risk(&self) -> Option<&Loss> {
        let at_judges_limit = self
            .lost_variants
            .iter()
            .filter(|lost| lost.at_judges_limit);
        at_judges_limit
            .map(|lost| &lost.loss)
            .filter(|loss| loss.kind() == LossKind::Slow)
            .min_by_key(|loss| loss.size())
    }

    /// How many of the tests and their variants were tried, and how many there are.
    pub fn variants_tried(&self) -> (u32, u32) {
        let counts = self
            .stages
            .range(..=Stage::Variants)
            .map(|(_, count)| count);
        counts.fold((0, 0), |(tried, planned), count| {
            (tried + count.tried, planned + count.planned)
        })
    }

    pub(super) fn has_finished_variants(&self) -> bool {
        let (tried, planned) = self.variants_tried();
        tried == planned
    }
}
