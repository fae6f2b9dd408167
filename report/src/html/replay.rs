//! One game to step through: a frame for each turn, and one for the end.

use engine::format::to_toml;
use engine::game::Record;
use serde::Serialize;
use shared::{Episode, Region};

use super::outline;
use super::page::Page;
use crate::json::game::Outcome;
use crate::json::pair;
use crate::text::game::{describe, outcome};
use crate::text::printable;

/// The data of replay.js.
#[derive(Serialize)]
pub struct Replay {
    #[serde(flatten)]
    facts: Outcome,
    turns: Vec<Frame>,
    game: String,
    outcome: String,
    record: Option<String>,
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
    stderr: String,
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

impl Replay {
    pub fn of(record: &Record) -> Self {
        let game = record.game;
        let turns = record.steps().map(|step| Frame {
            target: step.turn.target().map(pair),
            clue: Some(step.turn.clue.to_string()),
            answer: step.turn.answer.as_deref().map(printable),
            ms: step.turn.milliseconds(),
            stderr: without_colours(&step.turn.stderr),
            cut: step
                .landing
                .filter(|_| game.episode() == Episode::Two)
                .and_then(|to| outline::cut(game.grid(), step.knowledge.here, to)),
            ..Frame::showing(&step.knowledge.possible)
        });
        Self {
            facts: record.into(),
            turns: turns
                .chain([Frame::showing(&record.left_possible())])
                .collect(),
            game: format!("{}, {}", describe(game), record.bomb),
            outcome: outcome(record),
            record: None,
        }
    }

    /// With the game's record, for the viewer to offer as a download.
    pub fn with_record(record: &Record) -> Self {
        Self {
            record: to_toml(record).ok(),
            ..Self::of(record)
        }
    }

    pub fn page(&self) -> String {
        Page::Replay(self).html()
    }
}

fn without_colours(stderr: &str) -> String {
    let plain = anstream::adapter::strip_str(stderr).to_string();
    printable(&plain.replace("\r\n", "\n"))
}
