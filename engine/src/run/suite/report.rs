//! The finished report of `test`.

use std::borrow::Cow;

use super::{Suite, Totals, play_in_order};
use crate::game::Record;
use crate::review::{CauseTotals, Review};
use crate::run::checked_runner::CheckedRunner;
use crate::run::inspector::Inspector;
use crate::run::{GameReport, Host, Inconsistency, RunError};

/// How many losses among the generated games are explained.
const GENERATED_LOSSES_SHOWN: usize = 3;

pub struct SuiteReport {
    /// It is more than the totals hold if the run was stopped.
    pub games_planned: u64,
    pub totals: Totals,
    pub inconsistency: Option<Inconsistency>,
    /// Each named game that was lost, and the first few generated ones.
    pub losses: Vec<GameReport>,
    pub causes: CauseTotals,
}

/// One game of a suite. A suite may have too many to keep, so each is shown as it ends.
pub struct SuiteGame<'a> {
    pub index: u64,
    /// `None` for a generated game.
    pub file_name: Option<&'a str>,
    pub record: &'a Record,
    review: Option<&'a Review>,
}

impl SuiteGame<'_> {
    /// The report's own review if it has one, and otherwise what the jumps alone tell.
    pub fn review(&self) -> Cow<'_, Review> {
        (self.review).map_or_else(|| Cow::Owned(Review::of(self.record)), Cow::Borrowed)
    }
}

impl SuiteReport {
    /// Plays the suite. An error from `on_game` ends the run.
    pub async fn play<E: From<RunError>>(
        host: Host<'_>,
        suite: &Suite,
        mut on_game: impl FnMut(SuiteGame) -> Result<(), E>,
    ) -> Result<Self, E> {
        let mut runner = CheckedRunner::new(host);
        runner.checks_every_loss = true;
        let mut inspector = Inspector::new(&runner);
        let (mut losses, mut causes) = (Vec::new(), CauseTotals::default());
        let (mut games_lost, mut generated_games_lost) = (0, 0);
        let totals = play_in_order(&runner, suite, async |index, record| {
            let file_name = suite.file_name(index);
            let is_shown = file_name.is_some() || generated_games_lost < GENERATED_LOSSES_SHOWN;
            let is_summed = games_lost < CauseTotals::MAX_GAMES;
            let mut review = None;
            if !record.won() && (is_shown || is_summed) {
                review = Some(inspector.review(&record).await);
                games_lost += 1;
                generated_games_lost += usize::from(file_name.is_none());
            }
            on_game(SuiteGame {
                index,
                file_name,
                record: &record,
                review: review.as_ref(),
            })?;
            if let Some(review) = review {
                if is_summed {
                    causes.add(&record, &review);
                }
                losses.extend(is_shown.then_some(GameReport { record, review }));
            }
            Ok::<_, E>(())
        })
        .await?;
        Ok(Self {
            games_planned: suite.game_count(),
            totals,
            inconsistency: runner.inconsistency(),
            losses,
            causes,
        })
    }
}
