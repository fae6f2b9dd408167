//! Evidence that a bot is deterministic, without which one game cannot stand for many bombs.
//!
//! Games of the survey are played again, each in a plain process of its own, where chance and
//! string-hash order differ. That goes on into another second, for a bot that reads the clock.

use std::collections::VecDeque;
use std::time::Duration;

use super::bombs::sample;
use super::{Loss, Survey};
use crate::game::Scenario;
use crate::run::RunError;
use crate::run::session::Session;

const REPEATS: usize = 16;
const SPAN: Duration = Duration::from_millis(1100);

/// `started` is when the survey began.
pub(super) async fn repeat_games(
    session: &mut Session<'_>,
    survey: &mut Survey,
    seed: u64,
    started: Duration,
) -> Result<(), RunError> {
    let lost = survey
        .losses
        .sorted()
        .into_iter()
        .map(|loss| loss.record.bomb.window());
    let bombs: Vec<_> = lost
        .chain(sample(survey.game, seed).take(4 * REPEATS))
        .collect();
    let (mut bombs, mut asked, mut repeats) = (bombs.iter().cycle(), VecDeque::new(), 0);
    while repeats < REPEATS || session.now() < started + SPAN {
        for &bomb in bombs
            .by_ref()
            .take(session.host.runner.jobs() - asked.len())
        {
            asked.push_back(session.play_plain(Scenario::new(survey.game, bomb)?));
        }
        let Some(pending) = asked.pop_front() else {
            break;
        };
        let plain = pending.await?.record;
        if let Some(difference) = survey.responses.add(&plain) {
            // The survey may have come by a shortcut, which may be the one to blame.
            let fast = session.play(plain.scenario(), None).await?;
            let counts = session.compare(fast, plain).await?;
            Loss::without_overtime(counts.record)
                .into_iter()
                .for_each(|loss| survey.losses.add(loss));
            survey.inconsistency = Some(difference);
            return Ok(());
        }
        repeats += 1;
    }
    survey.is_repeatable = true;
    Ok(())
}
