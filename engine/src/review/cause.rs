//! Why jumps were wasted, grouped and ranked.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;
use shared::{Clue, Episode, Point};

use super::{Axis, Jump, Review};

/// A cause that costs fewer jumps than this is not worth a change to the bot.
const WORTH_NAMING: f64 = 0.5;

#[derive(Clone, Debug)]
pub struct Cause {
    pub turns: Vec<u32>,
    /// In jumps.
    pub wasted: f64,
    /// The one of `turns` to look at, and what went wrong on it.
    pub turn: u32,
    pub fault: Fault,
}

/// Of two causes that cost the same, the one listed first is more often the root.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum CauseKind {
    IgnoredSame,
    LostBomb,
    Stuck,
    LateLanding,
    Wall,
    Uneven,
    IgnoredClue,
    Idle,
}

impl fmt::Display for CauseKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// It searches across a line that the `SAME` of this turn had settled.
    IgnoredSame {
        turn: u32,
        settled: Place,
    },
    /// Its jumps close in on a place that a clue has ruled out.
    LostBomb {
        aim: Place,
        ruled_out: ClueAtTurn,
    },
    /// A trace shows that its own bounds shut out the bomb, on this clue.
    ShutOut(ClueAtTurn),
    Stuck(Habit),
    /// It cuts when it should land.
    LateLanding,
    /// The mirror image lay outside the building, or would on the next turn.
    Wall {
        /// This turn or the next, if a jump did stop at the wall.
        cut_short_on: Option<u32>,
        instead: Option<TwoJumps>,
    },
    /// The jump was too far from the middle.
    Uneven,
    /// Episode 1: it landed where a clue had ruled out.
    IgnoredClue {
        place: Place,
        ruled_out: ClueAtTurn,
    },
    /// Episode 2: the next clue was certain, for none of the reasons above.
    Idle,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Window(Point),
    /// A column or a row.
    Line(Axis, i32),
}

/// A clue, and the turn that it opened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClueAtTurn {
    pub turn: u32,
    pub clue: Clue,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Habit {
    StandsStill(Place),
    GoesRound(Vec<Point>),
}

/// Two jumps, with the clue between them that leaves the most.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TwoJumps {
    pub first: Point,
    pub clue: Clue,
    pub second: Point,
    /// The most windows that the two can leave.
    pub leaves: u64,
    /// The same for the jump that was played, with the best found after it.
    pub played_leaves: u64,
}

impl Fault {
    pub fn kind(&self) -> CauseKind {
        match self {
            Self::IgnoredSame { .. } => CauseKind::IgnoredSame,
            Self::LostBomb { .. } | Self::ShutOut(_) => CauseKind::LostBomb,
            Self::Stuck(_) => CauseKind::Stuck,
            Self::LateLanding => CauseKind::LateLanding,
            Self::Wall { .. } => CauseKind::Wall,
            Self::Uneven => CauseKind::Uneven,
            Self::IgnoredClue { .. } => CauseKind::IgnoredClue,
            Self::Idle => CauseKind::Idle,
        }
    }
}

/// Gives each jump its cause. One that belongs to no cause worth naming is not blamed at all.
pub(super) fn rank(jumps: &mut [Jump], faults: Vec<Option<Fault>>) -> Vec<Cause> {
    let mut groups: BTreeMap<CauseKind, Vec<(&Jump, Fault)>> = BTreeMap::new();
    for (jump, fault) in jumps.iter().zip(faults) {
        if let Some(fault) = fault {
            groups.entry(fault.kind()).or_default().push((jump, fault));
        }
    }
    let mut causes: Vec<_> = groups.into_values().filter_map(Cause::of).collect();
    causes.sort_by(|a, b| b.wasted.total_cmp(&a.wasted));
    for jump in jumps {
        let cause = causes.iter().find(|cause| cause.turns.contains(&jump.turn));
        jump.cause = cause.map(|cause| cause.fault.kind());
        if cause.is_none() {
            (jump.wasted, jump.better) = (0.0, None);
        }
    }
    causes
}

/// Makes one cause of those that only begin once the bot has shut out the bomb.
pub(super) fn merge_causes_into(Review { causes, jumps, .. }: &mut Review, shut_out: ClueAtTurn) {
    let kind = |cause: &Cause| cause.fault.kind();
    // Then the wrong bound comes of that fault, or is that fault.
    let is_the_root = |cause: &Cause| match (kind(cause), shut_out.clue.episode()) {
        (CauseKind::IgnoredSame, _) | (CauseKind::Stuck, Episode::One) => {
            cause.turns[0] <= shut_out.turn
        }
        (CauseKind::Stuck, Episode::Two) => cause.turns[0] < shut_out.turn,
        _ => false,
    };
    if causes.iter().any(is_the_root) {
        return;
    }
    let follows = |cause: &mut Cause| {
        !matches!(kind(cause), CauseKind::Wall | CauseKind::IgnoredSame)
            && cause.turns[0] >= shut_out.turn
            || kind(cause) == CauseKind::LostBomb
    };
    let merged = causes.extract_if(.., follows).reduce(|mut all, cause| {
        all.wasted += cause.wasted;
        all.turns.extend(cause.turns);
        all
    });
    let Some(mut lost) = merged else { return };
    lost.turns.sort_unstable();
    lost.fault = Fault::ShutOut(shut_out);
    for &turn in &lost.turns {
        jumps[turn as usize - 1].cause = Some(CauseKind::LostBomb);
    }
    causes.insert(
        causes.partition_point(|cause| cause.wasted > lost.wasted),
        lost,
    );
}

impl Cause {
    fn of(group: Vec<(&Jump, Fault)>) -> Option<Self> {
        let prices = group.iter().map(|(jump, _)| jump.wasted);
        let (wasted, max_cost) = (prices.clone().sum(), prices.fold(0.0, f64::max));
        let turns = group.iter().map(|(jump, _)| jump.turn).collect();
        // The first that shows the fault plainly.
        let costly = group
            .into_iter()
            .filter(|(jump, _)| jump.wasted >= 0.6 * max_cost);
        let (jump, fault) = costly.min_by_key(|(_, fault)| {
            matches!(
                fault,
                Fault::Wall {
                    cut_short_on: None,
                    ..
                }
            )
        })?;
        (wasted >= WORTH_NAMING).then_some(Self {
            turns,
            wasted,
            turn: jump.turn,
            fault,
        })
    }
}
