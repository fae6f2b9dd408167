//! The finished report of `test`.

use std::borrow::Cow;

use super::{EndedGame, Suite, Totals, play_in_order};
use crate::diagnosis::Diagnosis;
use crate::game::Record;
use crate::review::{CauseTotals, Review};
use crate::run::checked_runner::{CheckedRunner, Checks};
use crate::run::inspector::Inspector;
use crate::run::{GameReport, Host, Inconsistency, Objections, RunError};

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
    /// The one to fix first comes first.
    pub diagnoses: Vec<Diagnosis>,
    pub objections: Objections,
}

/// One game of a suite. A suite may have too many to keep, so each is shown as it ends.
pub struct SuiteGame<'a> {
    pub index: u64,
    /// `None` for a generated game.
    pub file_name: Option<&'a str>,
    pub record: &'a Record,
    /// False if the game may still be taken back, because it or an earlier one took a shortcut. If a final
    /// game comes after such games, they have all been taken back, and are being played again.
    pub is_final: bool,
    pub objections: Objections,
    review: Option<&'a Review>,
}

/// What is kept of the lost games.
#[derive(Clone, Default)]
struct Losses {
    shown: Vec<GameReport>,
    generated_shown: usize,
    causes: CauseTotals,
    to_diagnose: Vec<Record>,
}

impl SuiteGame<'_> {
    /// The report's own review if it has one, and otherwise what the jumps alone tell.
    pub fn review(&self) -> Cow<'_, Review> {
        (self.review).map_or_else(|| Cow::Owned(Review::of(self.record)), Cow::Borrowed)
    }
}

impl SuiteReport {
    pub fn passes(&self) -> bool {
        self.totals.lost() == 0 && !self.objections.fail_the_bot()
    }

    /// The first lost game that ends as the first diagnosis's example does, or else the first of all.
    pub fn loss_to_show(&self) -> Option<&GameReport> {
        let verdict = self.diagnoses.first().map(|it| it.example.record.verdict);
        self.losses
            .iter()
            .min_by_key(|lost| Some(lost.record.verdict) != verdict)
    }

    /// Plays the suite. An error from `on_game` ends the run.
    pub async fn play<E: From<RunError>>(
        host: Host<'_>,
        suite: &Suite,
        mut on_game: impl FnMut(SuiteGame) -> Result<(), E>,
    ) -> Result<Self, E> {
        let runner = CheckedRunner::new(host, Checks::EveryLoss);
        let mut inspector = Inspector::new(&runner);
        let add_game = async |losses: &mut Losses,
                              EndedGame {
                                  index,
                                  record,
                                  is_final,
                              }| {
            let file_name = suite.file_name(index);
            let is_shown = file_name.is_some() || losses.generated_shown < GENERATED_LOSSES_SHOWN;
            let is_summed = losses.to_diagnose.len() < CauseTotals::MAX_GAMES;
            let mut review = None;
            if !record.won() && (is_shown || is_summed) {
                review = Some(inspector.review_now(&record).await);
                losses.generated_shown += usize::from(file_name.is_none());
            }
            on_game(SuiteGame {
                index,
                file_name,
                record: &record,
                is_final,
                objections: Objections::of(host.runner, record.peak_memory_mb),
                review: review.as_ref(),
            })?;
            if let Some(review) = review {
                if is_summed {
                    losses.causes.add(&record, &review);
                    losses.to_diagnose.push(record.clone());
                }
                losses
                    .shown
                    .extend(is_shown.then_some(GameReport::reviewed(record, review)));
            }
            Ok::<_, E>(())
        };
        let (totals, mut losses) = play_in_order(&runner, suite, add_game).await?;
        for lost in &mut losses.shown {
            runner.measure_recurrence(&mut lost.record).await?;
        }
        Ok(Self {
            diagnoses: inspector
                .diagnose(&Vec::from_iter(&losses.to_diagnose))
                .await,
            objections: Objections::of(host.runner, totals.peak_memory_mb),
            games_planned: suite.game_count(),
            totals,
            inconsistency: runner.inconsistency(),
            losses: losses.shown,
            causes: losses.causes,
        })
    }
}
