//! Why jumps were wasted, grouped and ranked.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;
use shared::{Clue, Point};

use super::{Axis, Jump};

/// A cause that costs fewer jumps than this is not worth a change to the bot.
pub(super) const WORTH_NAMING: f64 = 0.5;

#[derive(Clone, Debug)]
pub struct Cause {
    pub turns: Vec<u32>,
    /// In jumps.
    pub wasted: f64,
    /// The one of `turns` to look at, and what went wrong on it.
    pub turn: u32,
    pub slip: Slip,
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

/// What is wrong with one jump. A diagnosis uses these words too.
#[derive(Clone, Debug, PartialEq)]
pub enum Slip {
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
    Stuck(Habit),
    /// It cuts when it should land.
    LateLanding,
    /// The mirror image lay outside the building, or would on the next turn.
    Wall {
        /// This turn or the next, if a jump did stop at the wall.
        cut_short_on: Option<u32>,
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

impl Slip {
    pub fn kind(&self) -> CauseKind {
        match self {
            Self::IgnoredSame { .. } => CauseKind::IgnoredSame,
            Self::LostBomb { .. } => CauseKind::LostBomb,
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
pub(super) fn rank(jumps: &mut [Jump], slips: Vec<Option<Slip>>) -> Vec<Cause> {
    let mut groups: BTreeMap<CauseKind, Vec<(&Jump, Slip)>> = BTreeMap::new();
    for (jump, slip) in jumps.iter().zip(slips) {
        if let Some(slip) = slip {
            groups.entry(slip.kind()).or_default().push((jump, slip));
        }
    }
    let mut causes: Vec<_> = groups.into_values().filter_map(Cause::of).collect();
    causes.sort_by(|a, b| b.wasted.total_cmp(&a.wasted));
    for jump in jumps {
        let cause = causes.iter().find(|cause| cause.turns.contains(&jump.turn));
        jump.cause = cause.map(|cause| cause.slip.kind());
        if cause.is_none() {
            (jump.wasted, jump.better) = (0.0, None);
        }
    }
    causes
}

impl Cause {
    fn of(group: Vec<(&Jump, Slip)>) -> Option<Self> {
        let prices = group.iter().map(|(jump, _)| jump.wasted);
        let (wasted, max_cost) = (prices.clone().sum(), prices.fold(0.0, f64::max));
        let turns = group.iter().map(|(jump, _)| jump.turn).collect();
        // The first that shows the slip plainly.
        let costly = group
            .into_iter()
            .filter(|(jump, _)| jump.wasted >= 0.6 * max_cost);
        let (jump, slip) =
            costly.min_by_key(|(_, slip)| *slip == Slip::Wall { cut_short_on: None })?;
        (wasted >= WORTH_NAMING).then_some(Self {
            turns,
            wasted,
            turn: jump.turn,
            slip,
        })
    }
}
