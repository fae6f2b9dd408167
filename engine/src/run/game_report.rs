//! The finished report of one game.

use super::checked_runner::{CheckedRunner, Checks};
use super::inspector;
use super::{Host, Objections};
use crate::diagnosis::Diagnosis;
use crate::game::Record;
use crate::review::Review;

#[derive(Clone)]
pub struct GameReport {
    pub record: Record,
    pub review: Review,
    /// The one to fix first comes first. It is empty unless the bot lost, and was at hand.
    pub diagnoses: Vec<Diagnosis>,
    pub objections: Objections,
}

impl GameReport {
    /// For a game that the host's bot has played. A loss is explained with the help of more games.
    pub async fn with_experiments(host: Host<'_>, record: Record) -> Self {
        let runner = CheckedRunner::new(host, Checks::Sampled);
        let losses = Vec::from_iter(Some(&record).filter(|record| !record.won()));
        let diagnoses = inspector::diagnose(&runner, &losses).await;
        Self {
            objections: Objections::of(host.runner, record.peak_memory_mb),
            diagnoses,
            ..Self::from_record(record)
        }
    }

    pub fn passes(&self) -> bool {
        self.record.won() && !self.objections.fail_the_bot()
    }

    /// The turn to look at.
    pub fn blamed_turn(&self) -> u32 {
        let diagnosed = self
            .diagnoses
            .first()
            .and_then(|it| it.turn_in(&self.record));
        diagnosed.unwrap_or_else(|| self.review.blamed_turn(&self.record))
    }

    /// For a game whose bot is not at hand, or one within a larger report, which holds the diagnoses.
    pub fn from_record(record: Record) -> Self {
        Self {
            review: Review::of(&record),
            record,
            diagnoses: Vec::new(),
            objections: Objections::default(),
        }
    }
}
