//! The finished report of one game.

use super::Host;
use super::checked_runner::CheckedRunner;
use super::inspector::Inspector;
use crate::game::Record;
use crate::review::Review;

#[derive(Clone)]
pub struct GameReport {
    pub record: Record,
    pub review: Review,
}

impl GameReport {
    /// For a game that the host's bot has played. A loss is explained with the help of more games.
    pub async fn with_experiments(host: Host<'_>, record: Record) -> Self {
        let runner = CheckedRunner::new(host);
        let review = Inspector::new(&runner).review(&record).await;
        Self { record, review }
    }

    /// For a game whose bot is not at hand. The review has only the jumps to go by.
    pub fn from_record(record: Record) -> Self {
        let review = Review::of(&record);
        Self { record, review }
    }
}
