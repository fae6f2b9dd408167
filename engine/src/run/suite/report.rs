//! Playing a suite, and the finished report of `test`.
//!
//! A shortcut may prove wrong at any time. All games since the first that took one are then played again,
//! and the report goes back to what it was before that game.

use std::collections::VecDeque;

use super::{Suite, Totals};
use crate::diagnosis::Diagnosis;
use crate::game::Record;
use crate::run::checked_runner::{CheckedRunner, Checks};
use crate::run::inspector;
use crate::run::{Host, Inconsistency, Interruption, Objections, RunError, Start, Unit};

/// How many losses among the generated games are explained.
const GENERATED_LOSSES_SHOWN: usize = 3;
/// How many losses the diagnosis is given.
const LOSSES_STUDIED: usize = 20;

#[derive(Clone, Default)]
pub struct SuiteReport {
    /// It is more than the totals hold if the run was stopped.
    pub games_planned: u64,
    /// Every game timed out on its first turn, which stops a run.
    pub never_answers: bool,
    pub totals: Totals,
    pub inconsistency: Option<Inconsistency>,
    /// Each named game that was lost, and the first few generated ones, each with what the judge would hold
    /// against it.
    pub losses: Vec<(Record, Objections)>,
    generated_losses: usize,
    /// The first few losses of all.
    pub studied: Vec<Record>,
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

impl SuiteReport {
    pub fn passes(&self) -> bool {
        self.totals.lost() == 0 && !self.objections.fail_the_bot()
    }

    /// The first lost game that ends as the first diagnosis's example does, or else the first of all.
    pub fn loss_to_show(&self) -> Option<&Record> {
        let verdict = self.diagnoses.first().map(|it| it.example.record.verdict);
        let losses = self.losses.iter().map(|(record, _)| record);
        losses.min_by_key(|lost| Some(lost.verdict) != verdict)
    }

    /// Plays the suite, and gives its games to `on_game` in order. An error from that ends the run.
    pub async fn play<E: From<RunError>>(
        host: Host<'_>,
        suite: &Suite,
        mut on_game: impl FnMut(SuiteGame) -> Result<(), E>,
    ) -> Result<Self, E> {
        let runner = CheckedRunner::new(host, Checks::EveryLoss);
        let (mut report, mut before_shortcuts) = (Self::default(), None);
        let work = runner.run(async |checked| -> Result<(), E> {
            if let Some(earlier) = before_shortcuts.take() {
                report = earlier;
            }
            let mut unrequested = report.totals.games()..suite.game_count();
            let mut requested = VecDeque::new();
            while !runner.never_answers() || report.totals.games() < suite.games_without_answer {
                for index in (&mut unrequested).take(host.queue_length() - requested.len()) {
                    let scenario = suite.scenario(index).map_err(RunError::from)?;
                    // A named game is shown at once, so it takes no shortcut.
                    let start = (suite.file_name(index)).map_or(Start::Fastest, |_| Start::Plain);
                    requested.push_back(checked.play(scenario, start, None));
                }
                let Some(game) = requested.pop_front() else {
                    break;
                };
                let played = match game.await {
                    Err(RunError::Interrupted(Interruption::Cancelled)) => break,
                    played => played?,
                };
                if played.shortcut.is_some() {
                    before_shortcuts.get_or_insert_with(|| report.clone());
                }
                on_game(report.add(host, suite, &played.record, before_shortcuts.is_none()))?;
            }
            Ok(())
        });
        work.await?;
        for (lost, _) in &mut report.losses {
            runner.measure_recurrence(lost).await?;
        }
        Ok(Self {
            diagnoses: inspector::diagnose(&runner, &Vec::from_iter(&report.studied)).await,
            objections: host.objections(report.totals.peak_memory_mb),
            games_planned: suite.game_count(),
            never_answers: runner.never_answers(),
            inconsistency: runner.inconsistency(),
            ..report
        })
    }

    /// Counts the suite's next game.
    fn add<'a>(
        &mut self,
        host: Host,
        suite: &'a Suite,
        record: &'a Record,
        is_final: bool,
    ) -> SuiteGame<'a> {
        let index = self.totals.games();
        let file_name = suite.file_name(index);
        self.totals.add(record, suite.is_judges_test(index, record));
        if file_name.is_none() {
            host.show_progress(index + 1, suite.game_count(), Unit::Games);
            self.generated_losses += usize::from(!record.won());
        }
        let objections = host.objections(record.peak_memory_mb);
        let is_explained = !record.won() && self.generated_losses <= GENERATED_LOSSES_SHOWN;
        if is_explained {
            self.losses.push((record.clone(), objections.clone()));
        }
        if !record.won() && self.studied.len() < LOSSES_STUDIED {
            self.studied.push(record.clone());
        }
        SuiteGame {
            index,
            file_name,
            record,
            is_final,
            objections,
            is_explained,
        }
    }
}
