//! Playing a suite's games, and passing each to the caller in order.
//!
//! A shortcut may prove wrong at any time. All games since the first that took one are then played again,
//! and the caller's findings go back to what they were before that game.

use std::collections::VecDeque;

use super::{Suite, Totals};
use crate::game::Record;
use crate::run::checked_runner::CheckedRunner;
use crate::run::{Interruption, RunError, Start, Unit};

pub(in crate::run) struct EndedGame {
    pub index: u64,
    pub record: Record,
    /// False from the first game that took a shortcut, since those games may be passed on again.
    pub is_final: bool,
}

/// `on_game` adds each game to the findings. If the run is cancelled, or the bot never answers, they and the
/// totals are those so far.
pub(in crate::run) async fn play_in_order<Findings: Clone + Default, E: From<RunError>>(
    runner: &CheckedRunner<'_>,
    suite: &Suite,
    mut on_game: impl FnMut(&mut Findings, EndedGame) -> Result<(), E>,
) -> Result<(Totals, Findings), E> {
    let (mut totals, mut findings) = (Totals::default(), Findings::default());
    let mut before_shortcuts = None;
    let work = runner.run(async |host| -> Result<(), E> {
        if let Some(earlier) = before_shortcuts.take() {
            (totals, findings) = earlier;
        }
        let mut unrequested = totals.games()..suite.game_count();
        let mut requested = VecDeque::new();
        loop {
            for index in (&mut unrequested).take(host.queue_length() - requested.len()) {
                let scenario = suite.scenario(index).map_err(RunError::from)?;
                // A named game is shown at once, so it takes no shortcut.
                let start = suite
                    .file_name(index)
                    .map_or(Start::Fastest, |_| Start::Plain);
                requested.push_back((index, host.play(scenario, start, None)));
            }
            let Some((index, game)) = requested.pop_front() else {
                return Ok(());
            };
            let played = match game.await {
                Err(RunError::Interrupted(Interruption::Cancelled)) => return Ok(()),
                played => played?,
            };
            if played.shortcut.is_some() {
                before_shortcuts.get_or_insert_with(|| (totals.clone(), findings.clone()));
            }
            if suite.file_name(index).is_none() {
                host.show_progress(index + 1, suite.game_count(), Unit::Games);
            }
            totals.add(&played.record, suite.file_name(index));
            let game = EndedGame {
                index,
                record: played.record,
                is_final: before_shortcuts.is_none(),
            };
            on_game(&mut findings, game)?;
            if runner.never_answers() && totals.games() >= suite.games_without_answer {
                return Ok(());
            }
        }
    });
    work.await?;
    Ok((totals, findings))
}
