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
    /// For a game that the host's bot has played.
    pub fn of_played(host: Host<'_>, record: Record) -> Self {
        Self {
            objections: host.objections(record.peak_memory_mb),
            ..Self::from_record(record)
        }
    }

    /// Explains a loss with the help of more games, which takes a while.
    pub async fn diagnose(&mut self, host: Host<'_>) {
        let runner = CheckedRunner::new(host, Checks::Sampled);
        let losses = Vec::from_iter(Some(&self.record).filter(|record| !record.won()));
        self.diagnoses = inspector::diagnose(&runner, &losses).await;
        self.objections = host.objections(self.record.peak_memory_mb);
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
