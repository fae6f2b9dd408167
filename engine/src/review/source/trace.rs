//! What a tracer saw, set beside the truth of each turn.

use std::collections::BTreeMap;

use serde::Deserialize;
use shared::{Answer, Clue, Episode, Point, Rect, Region};

use crate::game::Record;
use crate::review::Axis;

/// What was seen inside the bot during one game.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Trace {
    /// The bot's variables at each answer, and at a crash.
    pub snapshots: Vec<Snapshot>,
    /// The file and the line on which a compiled bot crashed.
    pub crash: Option<(String, u32)>,
}

#[derive(Deserialize)]
pub struct Snapshot {
    answer: String,
    variables: BTreeMap<String, Variable>,
}

#[derive(Deserialize)]
pub(super) struct Variable {
    pub value: Value,
    /// The last write to it.
    pub line: Option<u32>,
    pub turn: Option<u32>,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Value {
    Number(f64),
    Numbers {
        count: u64,
        min: f64,
        max: f64,
        has_x: bool,
        has_y: bool,
    },
    Pairs {
        count: u64,
        has_bomb: bool,
    },
    Empty,
}

/// A turn as the bot saw it, and as it was.
pub(super) struct Moment<'a> {
    pub turn: u32,
    pub variables: &'a BTreeMap<String, Variable>,
    pub building: Rect,
    pub bomb: Point,
    pub possible: u64,
    /// What a bot that keeps two ranges can know: it learns nothing from a slanted jump, or by landing.
    pub ranges: Rect,
    pub ranges_before: Rect,
    /// Episode 2: the axis that the bot searches, if it takes one after the other and this jump is along it.
    pub searching: Option<Axis>,
    pub episode: Episode,
}

/// Up to the first answer that differs from the record's, after which the clues no longer fit.
pub(super) fn moments<'a>(record: &Record, trace: &'a Trace) -> Vec<Moment<'a>> {
    let building = record.game.grid().rect();
    let (mut ranges, mut axes_searched) = (building, Vec::new());
    let mut moments = Vec::new();
    for (step, snapshot) in record.steps().zip(&trace.snapshots) {
        if snapshot.answer.parse().ok().map(|Answer(to)| to) != step.turn.target() {
            break;
        }
        let (from, here) = (step.knowledge.from, step.knowledge.here);
        let ranges_before = ranges;
        ranges = narrow(ranges, from, here, step.turn.clue);
        let axis = step.landing.and_then(|to| Axis::of_jump(here, to));
        axes_searched.extend(axis.filter(|axis| !axes_searched.contains(axis)));
        moments.push(Moment {
            turn: step.number,
            variables: &snapshot.variables,
            building,
            bomb: record.bomb.window(),
            possible: step.knowledge.possible.count(),
            ranges,
            ranges_before,
            searching: axis.filter(|axis| axes_searched.last() == Some(axis)),
            episode: record.game.episode(),
        });
    }
    moments
}

fn narrow(ranges: Rect, from: Option<Point>, to: Point, clue: Clue) -> Rect {
    // Moved off the building, a straight jump cuts along the same line and lands on no window.
    let (from, to) = match from.and_then(|from| Some((from, Axis::of_jump(from, to)?.other()))) {
        _ if clue.episode() == Episode::One => (from, to),
        Some((from, across)) => (Some(across.set(from, -1)), across.set(to, -1)),
        None => return ranges,
    };
    Region::from(ranges)
        .narrow(from, to, clue)
        .bounds()
        .unwrap_or(ranges)
}
