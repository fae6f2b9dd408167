//! Searching for one small edit that makes a failing bot win.
//!
//! The edits are played in batches. All of a batch play the first game, those that pass it play the
//! second, and so on. The games that the bot fails come first, so nearly every edit plays only one.
//!
//! ```text
//!     game 1    game 2    game 3   ...   the last
//!     128  ───>   4  ───>   2  ────────>   1        of those that pass, the fewest jumps win
//! ```

use std::time::Duration;

use super::{Host, Pending, RunError};
use crate::diagnosis::{Edit, Repair, Trial};
use crate::game::Record;

const BATCH: usize = 128;
/// Once this many edits have passed, the search ends with its batch.
const ENOUGH_REPAIRS: usize = 16;

/// If a line may assign to any of this many variables, it is only being switched off.
const ANY_TARGET: usize = 3;

pub(super) struct RepairSearch<'a> {
    pub host: Host<'a>,
    pub trials: &'a [Trial],
    pub deadline: Duration,
}

impl RepairSearch<'_> {
    /// The `suspect` line is tried first. If an edit there repairs the bot, no other line is tried.
    /// The search takes at most `time`, from when the runner has played its first edited game.
    pub(super) async fn run(
        mut self,
        edits: Vec<Edit>,
        suspect: Option<u32>,
        time: Duration,
    ) -> Option<Repair> {
        // A bot that wins here unedited is not steady enough for its wins to prove anything.
        let control = self.play(&edits.first()?.undone(), self.trials.first()?);
        if control.await.ok()??.won() {
            return None;
        }
        self.deadline = self.deadline.min(self.host.clock.now() + time);

        let (near, far): (Vec<_>, Vec<_>) =
            edits.into_iter().partition(|it| Some(it.line) == suspect);
        let mut repairs = of_slips(self.repairs_among(&near).await.ok()?);
        let batches = if repairs.is_empty() { &far[..] } else { &[] }.chunks(BATCH);
        for batch in batches {
            match self.repairs_among(batch).await {
                Ok(more) if repairs.len() < ENOUGH_REPAIRS => repairs.extend(more),
                _ => break,
            }
        }
        of_slips(repairs)
            .into_iter()
            .min_by_key(|repair| repair.jumps)
    }

    async fn repairs_among(&self, edits: &[Edit]) -> Result<Vec<Repair>, RunError> {
        let mut candidates: Vec<_> = edits.iter().cloned().map(Repair::untried).collect();
        for trial in self.trials {
            let games = Vec::from_iter(candidates.iter().map(|it| self.play(&it.edit, trial)));
            let mut passed = Vec::new();
            for (candidate, game) in candidates.into_iter().zip(games) {
                self.host.check_time(Some(self.deadline))?;
                let record = game.await?;
                passed.extend(record.and_then(|record| candidate.after(trial, &record)));
            }
            candidates = passed;
        }
        Ok(candidates)
    }

    fn play(&self, edit: &Edit, trial: &Trial) -> Pending<'_, Option<Record>> {
        (self.host.runner).play_edited(edit.clone(), trial.scenario.clone(), self.deadline)
    }
}

/// Without the repairs that only switch an assignment off, which mostly makes up for a missing one.
fn of_slips(mut repairs: Vec<Repair>) -> Vec<Repair> {
    let targets = repairs.iter().filter(|it| it.edit.is_of_target);
    let lines: Vec<_> = targets.map(|it| it.edit.line).collect();
    let is_switched_off = |line| lines.iter().filter(|&&it| it == line).count() >= ANY_TARGET;
    repairs.retain(|it| !is_switched_off(it.edit.line));
    repairs
}
