//! The kinds of loss, and the smallest game of each.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::fmt;

use anyhow::Result;
use shared::Point;

use super::Surveyor;
use crate::game::{Record, Verdict};
use crate::player::{Bot, Played};
use crate::{parallel, stop};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    /// Lost in a way that more jumps would not mend.
    Fault(Verdict),
    NeverArrives,
    /// Right, but slower than the limit.
    Slow,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Fault(verdict) => verdict.fmt(f),
            Self::NeverArrives => f.write_str("never-arrives"),
            Self::Slow => f.write_str("slow"),
        }
    }
}

/// What became of a game that ran out of jumps, when it was played with more.
#[derive(Clone, Copy)]
pub(crate) enum Fate {
    Arrives { jumps: u32 },
    StillNarrowing { jumps: u32 },
    Stuck { jumps: u32 },
    Fails { verdict: Verdict, turn: u32 },
}

#[derive(Clone)]
pub(crate) struct Loss {
    pub played: Played,
    pub fate: Option<Fate>,
}

/// A loss that may be shown.
pub(crate) struct Counterexample {
    pub kind: Kind,
    pub record: Record,
    pub fate: Option<Fate>,
}

impl Loss {
    pub(super) fn kind(&self) -> Kind {
        match self.fate {
            None => Kind::Fault(self.played.record.verdict),
            Some(Fate::Arrives { .. } | Fate::StillNarrowing { .. }) => Kind::Slow,
            Some(Fate::Stuck { .. } | Fate::Fails { .. }) => Kind::NeverArrives,
        }
    }

    /// Orders losses from the easiest to read. No two games tie, so neither does `-j` matter.
    pub(super) fn size(&self) -> (u64, usize, u32, i32, Point, Point) {
        let (record, setup) = (&self.played.record, self.played.record.game.setup);
        (
            setup.grid.area(),
            record.turns.len(),
            setup.jumps,
            setup.grid.width(),
            setup.start,
            record.bomb.window(),
        )
    }

    /// `None` when a fresh process does not lose this way.
    fn confirm(self, bot: &Bot) -> Result<Option<Counterexample>> {
        let (kind, fate, verdict) = (self.kind(), self.fate, self.played.record.verdict);
        let record = bot.confirm(self.played)?;
        Ok((record.verdict == verdict).then_some(Counterexample { kind, record, fate }))
    }
}

/// The smallest loss of each kind.
#[derive(Clone, Default)]
pub(crate) struct Losses(BTreeMap<Kind, Loss>);

impl Losses {
    pub(super) fn offer(&mut self, loss: Loss) {
        match self.0.entry(loss.kind()) {
            Entry::Vacant(entry) => drop(entry.insert(loss)),
            Entry::Occupied(mut entry) if loss.size() < entry.get().size() => {
                drop(entry.insert(loss))
            }
            Entry::Occupied(_) => {}
        }
    }

    pub(super) fn get(&self, kind: Kind) -> Option<&Loss> {
        self.0.get(&kind)
    }

    /// Smallest first.
    pub(super) fn sorted(&self) -> Vec<Loss> {
        let mut losses: Vec<_> = self.0.values().cloned().collect();
        losses.sort_by_key(Loss::size);
        losses
    }
}

/// Confirms each loss. `None` when one does not hold, which puts the whole result in doubt.
pub(super) fn confirm_all(
    losses: Vec<Loss>,
    surveyor: &Surveyor,
) -> Result<Option<Vec<Counterexample>>> {
    let mut confirmed = Vec::new();
    let confirm = |loss: Loss| loss.confirm(surveyor.bot);
    stop::tolerate(parallel::ordered(
        surveyor.jobs,
        losses.into_iter(),
        confirm,
        |found| {
            confirmed.push(found);
            Ok(())
        },
    ))?;
    Ok(confirmed.into_iter().collect())
}
