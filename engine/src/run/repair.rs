//! Searching for one small edit that makes a failing bot pass.
//!
//! The edits are played in batches. All of a batch play the first game, those that pass it play the
//! second, and so on. The games that the bot fails come first, so nearly every edit plays only one.
//!
//! ```text
//!     game 1    game 2    game 3   ...   the last      games like the judge's
//!     128  ───>   4  ───>   3  ────────>   2   ───>    one edit at a time, by fewest jumps, until one wins all
//! ```

use std::cell::Cell;
use std::time::Duration;

use super::{Host, Pending, RunError};
use crate::edit::Edit;
use crate::game::{Record, Scenario};

const BATCH: usize = 128;
/// Once this many edits have passed, the search ends with its batch.
const ENOUGH_CANDIDATES: usize = 16;
/// A game in which an edited copy hangs counts as this many.
const COST_OF_A_HANG: usize = 50;
/// If a line may assign to any of this many variables, it is only being switched off.
const MANY_TARGETS: usize = 3;

pub(super) struct RepairSearch<'a> {
    pub host: Host<'a>,
    /// The games that sort out the edits, and those that prove one.
    pub trials: &'a [Scenario],
    pub proof: &'a [Scenario],
    /// Those that may still be spent on sorting out edits. A proof is not counted.
    pub games_left: Cell<usize>,
    pub deadline: Duration,
}

/// An edit that has won its games so far, and the jumps that it took.
type Candidate<'e> = (&'e Edit, u32);

impl RepairSearch<'_> {
    /// Tries one group of edits after another, until one holds a repair.
    pub(super) async fn run(self, groups: &[Vec<Edit>]) -> Option<Edit> {
        // A bot that wins here unedited is not steady enough for its wins to prove anything.
        let control = self.play(
            &groups.iter().flatten().next()?.undone(),
            self.trials.first()?,
        );
        if control.await.ok()??.won() {
            return None;
        }
        for group in groups {
            let mut candidates = Vec::new();
            for batch in group.chunks(BATCH) {
                if candidates.len() < ENOUGH_CANDIDATES && self.games_left.get() > 0 {
                    candidates.extend(self.winners_among(batch).await.ok()?);
                }
            }
            // If `x - 1` wins, `x + 0` may win too, and is seldom what was meant.
            candidates.sort_by_key(|&(edit, jumps)| (edit.new == "0", jumps));
            for &(edit, _) in candidates
                .iter()
                .filter(|it| !switches_line_off(it.0, &candidates))
            {
                if self.is_proved(edit).await.ok()? {
                    return Some(edit.clone());
                }
            }
        }
        None
    }

    /// A batch that has begun is cut down to the games that are left, and is then played to its end.
    async fn winners_among<'e>(&self, edits: &'e [Edit]) -> Result<Vec<Candidate<'e>>, RunError> {
        let edits = &edits[..edits.len().min(self.games_left.get())];
        let mut candidates = Vec::from_iter(edits.iter().map(|edit| (edit, 0)));
        for trial in self.trials {
            let games = Vec::from_iter(candidates.iter().map(|(edit, _)| self.play(edit, trial)));
            let mut winners = Vec::new();
            for ((edit, jumps), game) in candidates.into_iter().zip(games) {
                self.host.check_time(Some(self.deadline))?;
                let record = game.await?;
                let has_hung = record.iter().any(|it| !it.time_hung().is_zero());
                let cost = if has_hung { COST_OF_A_HANG } else { 1 };
                self.games_left.update(|left| left.saturating_sub(cost));
                let won = record.filter(Record::won);
                winners.extend(won.map(|record| (edit, jumps + record.jumps_used())));
            }
            candidates = winners;
        }
        Ok(candidates)
    }

    async fn is_proved(&self, edit: &Edit) -> Result<bool, RunError> {
        for games in self.proof.chunks(self.host.queue_length()) {
            for game in Vec::from_iter(games.iter().map(|it| self.play(edit, it))) {
                if !game.await?.is_some_and(|record| record.won()) {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    fn play(&self, edit: &Edit, game: &Scenario) -> Pending<'_, Option<Record>> {
        (self.host.runner).play_edited(edit.clone(), game.clone(), self.deadline)
    }
}

/// Such an edit mostly makes up for a line that is missing.
fn switches_line_off(edit: &Edit, candidates: &[Candidate]) -> bool {
    let is_alike = |(other, _): &&Candidate| other.is_of_target && other.line == edit.line;
    edit.is_of_target && candidates.iter().filter(is_alike).count() >= MANY_TARGETS
}
