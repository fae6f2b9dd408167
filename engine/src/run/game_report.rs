//! The finished report of one game.

use super::checked_runner::{CheckedRunner, Checks};
use super::inspector::Inspector;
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
        let mut inspector = Inspector::new(&runner);
        let losses = Vec::from_iter(Some(&record).filter(|record| !record.won()));
        let diagnoses = inspector.diagnose(&losses).await;
        let review = inspector.review(&record);
        Self {
            objections: Objections::of(host.runner, record.peak_memory_mb),
            record,
            review,
            diagnoses,
        }
    }

    pub fn passes(&self) -> bool {
        self.record.won() && !self.objections.fail_the_bot()
    }

    /// For a game whose bot is not at hand. The review has only the jumps to go by.
    pub fn from_record(record: Record) -> Self {
        let review = Review::of(&record);
        Self::reviewed(record, review)
    }

    /// For a game within a larger report, which holds the diagnoses.
    pub(super) fn reviewed(record: Record, review: Review) -> Self {
        Self {
            record,
            review,
            diagnoses: Vec::new(),
            objections: Objections::default(),
        }
    }
}
