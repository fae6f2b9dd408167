//! How often the command for a lost game shows the loss, if the bot is not deterministic.

use std::time::Duration;

use super::{Host, RunError, Start};
use crate::game::{Record, Recurrence};

const TRIES: u32 = 10;

pub(super) async fn measure(
    host: Host<'_>,
    loss: &mut Record,
    deadline: Option<Duration>,
) -> Result<(), RunError> {
    let play = |_| host.play(loss.scenario(), Start::Plain, deadline);
    let (mut lost, mut tries) = (0, 0);
    for game in Vec::from_iter((0..TRIES).map(play)) {
        match game.await {
            Ok(again) => lost += u32::from(again.record.verdict == loss.verdict),
            Err(RunError::Interrupted(_)) => break,
            Err(error) => return Err(error),
        }
        tries += 1;
    }
    loss.recurrence = (lost < tries).then_some(Recurrence { lost, tries });
    Ok(())
}
