//! The finished report of `test`.

use super::{EndedGame, Suite, Totals, play_in_order};
use crate::diagnosis::Diagnosis;
use crate::game::Record;
use crate::review::CauseTotals;
use crate::run::checked_runner::{CheckedRunner, Checks};
use crate::run::inspector;
use crate::run::{GameReport, Host, Inconsistency, Objections, RunError};

/// How many losses among the generated games are explained.
const GENERATED_LOSSES_SHOWN: usize = 3;

pub struct SuiteReport {
    /// It is more than the totals hold if the run was stopped.
    pub games_planned: u64,
    /// Every game timed out on its first turn, which stops a run.
    pub never_answers: bool,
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
    /// The game will be among the report's `losses`.
    pub is_explained: bool,
}

/// What is kept of the lost games.
#[derive(Clone, Default)]
struct Losses {
    shown: Vec<GameReport>,
    generated_shown: usize,
    causes: CauseTotals,
    to_diagnose: Vec<Record>,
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
        let add_game = |losses: &mut Losses,
                        EndedGame {
                            index,
                            record,
                            is_final,
                        }| {
            let file_name = suite.file_name(index);
            let objections = Objections::of(host.runner, record.peak_memory_mb);
            let is_explained = !record.won()
                && (file_name.is_some() || losses.generated_shown < GENERATED_LOSSES_SHOWN);
            on_game(SuiteGame {
                index,
                file_name,
                record: &record,
                is_final,
                objections: objections.clone(),
                is_explained,
            })?;
            let is_summed = !record.won() && losses.to_diagnose.len() < CauseTotals::MAX_GAMES;
            if is_explained || is_summed {
                let game = GameReport {
                    objections,
                    ..GameReport::from_record(record)
                };
                if is_summed {
                    losses.causes.add(&game.review);
                    losses.to_diagnose.push(game.record.clone());
                }
                losses.generated_shown += usize::from(file_name.is_none());
                losses.shown.extend(is_explained.then_some(game));
            }
            Ok::<_, E>(())
        };
        let (totals, mut losses) = play_in_order(&runner, suite, add_game).await?;
        for lost in &mut losses.shown {
            runner.measure_recurrence(&mut lost.record).await?;
        }
        Ok(Self {
            diagnoses: inspector::diagnose(&runner, &Vec::from_iter(&losses.to_diagnose)).await,
            objections: Objections::of(host.runner, totals.peak_memory_mb),
            games_planned: suite.game_count(),
            never_answers: runner.never_answers(),
            totals,
            inconsistency: runner.inconsistency(),
            losses: losses.shown,
            causes: losses.causes,
        })
    }
}
