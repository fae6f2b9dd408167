//! Playing a suite's games, and passing each to the caller once, in order.

use std::collections::VecDeque;

use super::{Suite, Totals};
use crate::game::Record;
use crate::run::checked_runner::CheckedRunner;
use crate::run::{Interruption, RunError, Start, Unit};

/// A game that was passed on cannot be taken back if the runner has to start again. So games that
/// took a shortcut are held back, up to this many, which bounds both the memory and the wait.
const MAX_HELD_BACK: usize = 512;

/// `on_game` gets each game with its index. If the run is cancelled, the totals are those so far.
pub(in crate::run) async fn play_in_order<E: From<RunError>>(
    runner: &CheckedRunner<'_>,
    suite: &Suite,
    mut on_game: impl AsyncFnMut(u64, Record) -> Result<(), E>,
) -> Result<Totals, E> {
    let mut totals = Totals::default();
    let work = runner.run(async |host| -> Result<(), E> {
        let mut unrequested = totals.games()..suite.game_count();
        let (mut requested, mut held_back) = (VecDeque::new(), Vec::new());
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
            let mut is_last = index + 1 == suite.game_count();
            let mut is_final = held_back.is_empty();
            match game.await {
                Ok(played) => {
                    is_final &= played.shortcut.is_none();
                    held_back.push(played.record);
                }
                Err(RunError::Interrupted(Interruption::Cancelled)) => is_last = true,
                Err(error) => return Err(error.into()),
            }
            if suite.file_name(index).is_none() {
                host.show_progress(index + 1, suite.game_count(), Unit::Games);
            }
            if is_final || is_last || held_back.len() == MAX_HELD_BACK {
                for record in held_back.drain(..) {
                    let index = totals.games();
                    totals.add(&record, suite.file_name(index));
                    on_game(index, record).await?;
                }
            }
            if is_last {
                return Ok(());
            }
        }
    });
    work.await?;
    Ok(totals)
}
