//! What a run sends to the page.

use report::html::View;
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Update {
    /// `share` runs from 0 to 1, if it is known.
    Progress {
        text: String,
        share: Option<f64>,
    },
    Note {
        text: String,
    },
    /// A row for the list of games that have ended.
    Game {
        view: Box<View>,
    },
    /// It replaces any report before it. The last one has `json`, as the command line prints it with `--json`.
    Report {
        view: Box<View>,
        json: Option<String>,
    },
    /// The diagnosis is that the bot was written for the episode that was not played.
    BotIsForOtherEpisode,
}
