//! A page to step through one game: a frame for each turn, and one for the end.

use engine::game::Record;
use serde::Serialize;
use shared::{Episode, Region};

use super::{outline, page};
use crate::json::game::Outcome;
use crate::json::pair;
use crate::text::game::{describe, outcome};
use crate::text::printable;

/// See `Game` in scene.js.
#[derive(Serialize)]
struct Replay<'a> {
    #[serde(flatten)]
    facts: Outcome<'a>,
    turns: Vec<Frame>,
    game: String,
    outcome: String,
}

#[derive(Default, Serialize)]
struct Frame {
    count: u64,
    bounds: Option<[i32; 4]>,
    polygons: Vec<Vec<i32>>,
    target: Option<[i32; 2]>,
    clue: Option<String>,
    answer: Option<String>,
    ms: Option<f64>,
    stderr: Option<String>,
    cut: Option<Vec<f64>>,
}

impl Frame {
    fn showing(possible: &Region) -> Self {
        Self {
            count: possible.count(),
            bounds: possible
                .bounds()
                .map(|it| [it.left, it.top, it.right + 1, it.bottom + 1]),
            polygons: outline::polygons(possible),
            ..Self::default()
        }
    }
}

pub fn replay(record: &Record) -> String {
    let game = record.game;
    let turns = record.steps().map(|step| Frame {
        target: step.turn.target().map(pair),
        clue: Some(step.turn.clue.to_string()),
        answer: step.turn.answer.as_deref().map(printable),
        ms: step.turn.milliseconds(),
        stderr: Some(printable(&step.turn.stderr)),
        cut: step
            .landing
            .filter(|_| game.episode() == Episode::Two)
            .and_then(|to| outline::cut(game.grid(), step.knowledge.here, to)),
        ..Frame::showing(&step.knowledge.possible)
    });
    let data = Replay {
        facts: record.into(),
        turns: turns
            .chain([Frame::showing(&record.left_possible())])
            .collect(),
        game: format!("{}, {}", describe(game), record.bomb),
        outcome: outcome(record),
    };
    let script = concat!(
        include_str!("../../pages/scene.js"),
        include_str!("../../pages/replay.js")
    );
    page(include_str!("../../pages/replay.html"), script, &data)
}
