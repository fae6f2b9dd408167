//! What a run sends to the page.

use engine::game::Record;
use engine::review::Review;
use engine::run::{GameReport, Objections};
use report::html::{Diagnoses, Findings, Replay};
use serde::Serialize;
use ts_rs::TS;

/// Each `json` is what the command line prints with `--json`.
#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Update {
    Progress {
        done: u64,
        total: u64,
        unit: &'static str,
    },
    /// The games that look for the cause have begun.
    Diagnosing,
    /// The search for a repair has begun. It holds the diagnosis so far, if that has named a mistake.
    Repairing {
        #[ts(type = "Diagnosis[]")]
        diagnoses: Diagnoses,
    },
    /// A hunt has lost this game, and goes on.
    FirstLoss {
        #[ts(type = "Replay")]
        replay: Box<Replay>,
    },
    /// A visible test, or a game that was asked for.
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
    /// It follows the last of the judge's tests. `json` has a new line for each that was lost.
    Diagnoses {
        headline: Option<String>,
        #[ts(type = "Diagnosis[]")]
        diagnoses: Diagnoses,
        json: Vec<String>,
    },
    /// The diagnosis is that the bot was written for the episode that was not played.
    BotIsForOtherEpisode,
    /// The bot could not be run, which ends the run.
    Error {
        text: String,
    },
}

impl Update {
    /// One game among many.
    pub(crate) fn game(record: &Record, objections: &Objections) -> Self {
        Self::Game {
            replay: crate::replay(record, &Review::of(record)),
            json: report::json::tested_game(record, objections, None),
        }
    }

    /// A game that was played alone, with its diagnoses.
    pub(crate) fn diagnosed_game(game: &GameReport) -> Self {
        Self::Game {
            replay: Replay::of_report(game).with_record(&game.record).into(),
            json: report::json::played_game(game, None),
        }
    }
}
