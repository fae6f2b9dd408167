//! Why jumps were wasted, grouped and ranked.

use std::collections::BTreeSet;
use std::fmt;

use serde::Serialize;

use super::Jump;

/// A cause that costs fewer jumps than this is not worth a change to the bot.
pub(super) const WORTH_NAMING: f64 = 0.5;

#[derive(Clone, Debug)]
pub struct Cause {
    pub turns: Vec<u32>,
    /// In jumps.
    pub wasted: f64,
    /// The one of `turns` to look at.
    pub turn: u32,
    pub kind: CauseKind,
}

/// Of two causes that cost the same, the one listed first is more often the root.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum CauseKind {
    /// It searches across a line that a `SAME` had settled.
    IgnoredSame,
    /// Its jumps close in on a place that a clue has ruled out.
    LostBomb,
    /// It stands still, or goes round in a cycle.
    Stuck,
    /// It cuts when it should land.
    LateLanding,
    /// The mirror image lay outside the building, or would on the next turn.
    Wall,
    /// The jump was too far from the middle.
    Uneven,
    /// Episode 1: it landed where a clue had ruled out.
    IgnoredClue,
    /// Episode 2: the next clue was certain, for none of the reasons above.
    Idle,
}

impl fmt::Display for CauseKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

/// Groups the jumps by their cause. One that belongs to no cause worth naming is not blamed at all.
pub(super) fn rank(jumps: &mut [Jump]) -> Vec<Cause> {
    let kinds = BTreeSet::from_iter(jumps.iter().filter_map(|jump| jump.cause));
    let mut causes = Vec::from_iter(kinds.into_iter().filter_map(|kind| Cause::of(kind, jumps)));
    causes.sort_by(|a, b| b.wasted.total_cmp(&a.wasted));
    for jump in jumps {
        if !causes.iter().any(|cause| Some(cause.kind) == jump.cause) {
            (jump.cause, jump.wasted, jump.better) = (None, 0.0, None);
        }
    }
    causes
}

impl Cause {
    fn of(kind: CauseKind, jumps: &[Jump]) -> Option<Self> {
        let group = || jumps.iter().filter(|jump| jump.cause == Some(kind));
        let prices = group().map(|jump| jump.wasted);
        let (wasted, max_cost) = (prices.clone().sum(), prices.fold(0.0, f64::max));
        // The first that shows the cause plainly.
        let example = group().find(|jump| jump.wasted >= 0.6 * max_cost)?;
        (wasted >= WORTH_NAMING).then(|| Self {
            kind,
            turns: group().map(|jump| jump.turn).collect(),
            wasted,
            turn: example.turn,
        })
    }
}
