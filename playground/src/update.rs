//! What a run sends to the page.

use engine::game::Record;
use engine::review::Review;
use report::html::{Findings, Replay};
use serde::Serialize;
use ts_rs::TS;

use crate::wire::{Blame, ScenarioData};

/// Each `json` is what the command line prints with `--json`.
#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Update {
    Progress {
        done: u64,
        total: u64,
        unit: &'static str,
    },
    Game {
        #[ts(type = "Replay")]
        replay: Box<Replay>,
        json: String,
    },
    Note {
        text: String,
    },
    Findings {
        #[ts(type = "Findings")]
        findings: Box<Findings>,
        json: String,
    },
    /// A JavaScript bot threw an error after it had read this scenario's opening lines and clues.
    Crash {
        scenario: ScenarioData,
        clues: Vec<String>,
        blame: Blame,
    },
    /// The bot could not be run, which ends the run.
    Error {
        text: String,
        blame: Option<Blame>,
    },
}

impl Update {
    pub(crate) fn game(record: &Record, review: &Review) -> Self {
        Self::Game {
            replay: crate::replay(record, review),
            json: report::json::tested_game(record, (!record.won()).then_some(review), None),
        }
    }

    pub(crate) fn crash(record: &Record, blame: Blame) -> Self {
        Self::Crash {
            scenario: ScenarioData::of(&record.scenario()),
            clues: (record.turns.iter().map(|turn| turn.clue.to_string())).collect(),
            blame,
        }
    }
}
