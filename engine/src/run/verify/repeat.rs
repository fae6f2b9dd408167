//! Evidence that a bot is deterministic, without which one game cannot stand for many bombs.
//!
//! Games of the survey are played again, each in a plain process of its own, where chance and
//! string-hash order differ. That goes on into another second, for a bot that reads the clock.
//! The checked runner compares their answers with the earlier ones.

use std::collections::VecDeque;
use std::time::Duration;

use super::bombs::sample;
use super::{Loss, Survey};
use crate::game::Scenario;
use crate::run::{Host, RunError, Start};

const MIN_REPEATS: usize = 16;
const MIN_DURATION: Duration = Duration::from_millis(1100);

/// `started` is when the survey began.
pub(super) async fn repeat_games(
    host: Host<'_>,
    survey: &mut Survey,
    seed: u64,
    started: Duration,
    deadline: Option<Duration>,
) -> Result<(), RunError> {
    let lost = survey
        .losses
        .sorted()
        .into_iter()
        .map(|loss| loss.record.bomb.window());
    let bombs: Vec<_> = lost
        .chain(
            sample(survey.game, seed)
                .take(4 * MIN_REPEATS)
                .map(|(bomb, _)| bomb),
        )
        .collect();
    let (mut bombs, mut requested, mut repeats) = (bombs.iter().cycle(), VecDeque::new(), 0);
    while repeats < MIN_REPEATS || host.clock.now() < started + MIN_DURATION {
        for &bomb in bombs.by_ref().take(host.runner.jobs() - requested.len()) {
            requested.push_back(host.play(
                Scenario::new(survey.game, bomb)?,
                Start::Plain,
                deadline,
            ));
        }
        let Some(pending) = requested.pop_front() else {
            break;
        };
        if let Some(loss) = Loss::without_overtime(pending.await?.record)
            && survey.losses.is_empty()
        {
            survey.losses.add(loss);
        }
        repeats += 1;
    }
    Ok(())
}
