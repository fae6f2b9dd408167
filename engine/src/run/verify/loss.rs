//! The kinds of loss, and the smallest game of each.

use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use shared::Point;

use crate::game::{Record, Verdict, limits};
use crate::run::{Host, RunError, Start};

/// A game that runs out of jumps is played again in *overtime*, with these limits: the judge's
/// highest, then ours.
pub(super) const OVERTIME_LIMITS: [u32; 2] = [*limits::JUDGE_JUMPS.end(), *limits::JUMPS.end()];
/// A bot that rules out nothing in this many clues is stuck.
const STUCK_AFTER: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LossKind {
    /// The game ended before its jumps ran out, with a crash, a timeout or an answer that is not allowed.
    Forfeit(Verdict),
    NeverArrives,
    /// Right, but slower than the limit.
    Slow,
}

impl fmt::Display for LossKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Forfeit(verdict) => verdict.fmt(f),
            Self::NeverArrives => f.write_str("never-arrives"),
            Self::Slow => f.write_str("slow"),
        }
    }
}

/// What became of a game that ran out of jumps, when it was played with more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overtime {
    Arrives {
        jumps: u32,
    },
    StillNarrowing {
        jumps: u32,
    },
    Stuck {
        jumps: u32,
    },
    Fails {
        verdict: Verdict,
        turn: u32,
    },
    /// The run ended first, or had played enough overtime.
    NotPlayed,
}

impl Overtime {
    /// How a game that did not reach its bomb has ended.
    pub(super) fn after(record: &Record) -> Self {
        let jumps = record.game.jumps();
        match record.verdict {
            Verdict::OutOfJumps if is_stuck(record) => Self::Stuck { jumps },
            Verdict::OutOfJumps => Self::StillNarrowing { jumps },
            verdict => Self::Fails {
                verdict,
                turn: record.turns.len() as u32,
            },
        }
    }

    /// A higher limit, if one could still help.
    pub(super) fn next_limit(self) -> Option<u32> {
        let Self::StillNarrowing { jumps } = self else {
            return None;
        };
        OVERTIME_LIMITS.into_iter().find(|&more| more > jumps)
    }
}

/// Only a game with at least the judge's highest limit is long enough to show that a bot is stuck.
fn is_stuck(record: &Record) -> bool {
    record.game.jumps() >= OVERTIME_LIMITS[0] && record.has_ruled_out_nothing_in_last(STUCK_AFTER)
}

#[derive(Clone, Debug)]
pub struct Loss {
    pub record: Record,
    /// `None` unless the game ran out of jumps.
    pub overtime: Option<Overtime>,
}

impl Loss {
    /// The loss of a game that gets no overtime. `None` if the game was won.
    pub(super) fn without_overtime(record: Record) -> Option<Self> {
        let overtime = (record.verdict == Verdict::OutOfJumps).then_some(Overtime::NotPlayed);
        (!record.won()).then_some(Self { record, overtime })
    }

    pub fn kind(&self) -> LossKind {
        match self.overtime {
            None => LossKind::Forfeit(self.record.verdict),
            Some(Overtime::Stuck { .. } | Overtime::Fails { .. }) => LossKind::NeverArrives,
            Some(_) => LossKind::Slow,
        }
    }

    /// Whether more jumps would not have won the game. One such loss gives a bot the grade of that name.
    pub fn is_fault(&self) -> bool {
        self.kind() != LossKind::Slow
    }

    pub(super) fn lacks_overtime(&self) -> bool {
        self.overtime == Some(Overtime::NotPlayed)
    }

    /// Orders losses from the easiest to read. No two games tie, so the order of play does not matter.
    pub(super) fn size(&self) -> (u64, usize, u32, i32, Point, Point) {
        let (record, game) = (&self.record, self.record.game);
        (
            game.grid().area(),
            record.turns.len(),
            game.jumps(),
            game.grid().width(),
            game.start(),
            record.bomb.window(),
        )
    }
}

/// Plays each loss once more from a plain start, so that a report shows the game that the user will
/// see. A loss that does not come back still counts: `CheckedRunner` has seen a plain start lose in that way.
/// It has done so for every timeout, so those are not played again.
pub(super) async fn confirm<'l>(
    host: Host<'_>,
    losses: impl Iterator<Item = &'l mut Loss>,
    deadline: Option<Duration>,
) -> Result<(), RunError> {
    let replay = |loss: &'l mut Loss| {
        (
            host.play(loss.record.scenario(), Start::Plain, deadline),
            loss,
        )
    };
    let losses = losses.filter(|loss| loss.record.verdict != Verdict::Timeout);
    for (game, loss) in losses.map(replay).collect::<Vec<_>>() {
        match game.await {
            Ok(again) if again.record.verdict == loss.record.verdict => loss.record = again.record,
            Ok(_) => {}
            Err(RunError::Interrupted(_)) => break,
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

/// The smallest loss of each kind.
#[derive(Clone, Default)]
pub(super) struct Losses(BTreeMap<LossKind, Loss>);

impl Losses {
    pub(super) fn add(&mut self, loss: Loss) {
        let rank = |loss: &Loss| (loss.lacks_overtime(), loss.size());
        if self
            .get(loss.kind())
            .is_none_or(|kept| rank(&loss) < rank(kept))
        {
            self.0.insert(loss.kind(), loss);
        }
    }

    pub(super) fn add_all(&mut self, other: &Self) {
        other.sorted().into_iter().for_each(|loss| self.add(loss));
    }

    /// A game played for another purpose may show a new bug. It does not replace a shrunken one.
    pub(super) fn add_new_faults(&mut self, other: &Self) {
        for (&kind, loss) in other.0.iter().filter(|(_, loss)| loss.is_fault()) {
            self.0.entry(kind).or_insert_with(|| loss.clone());
        }
    }

    /// Forgets the games that ran out of jumps.
    pub(super) fn excuse_running_out(&mut self) {
        self.0
            .retain(|kind, _| matches!(kind, LossKind::Forfeit(_)));
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Loss> {
        self.0.values_mut()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn get(&self, kind: LossKind) -> Option<&Loss> {
        self.0.get(&kind)
    }

    /// Smallest first. A loss that had no overtime may be of any kind, so it is only a last resort.
    pub(super) fn sorted(&self) -> Vec<Loss> {
        let mut losses: Vec<_> = self.0.values().cloned().collect();
        losses.retain(|loss| self.0.len() == 1 || !loss.lacks_overtime());
        losses.sort_by_key(Loss::size);
        losses
    }
}
