//! Results as JSON, a line each. Keys may be added, but none may go or change its meaning.

mod compare;
pub(crate) mod game;
pub(crate) mod review;
mod verify;

use serde::Serialize;
use shared::Point;

pub use compare::comparison;
pub use game::{explained_games, played_game, replayed_game, tested_game};
pub(crate) use verify::grade_name;
pub use verify::verify;

pub(crate) fn pair(Point { x, y }: Point) -> [i32; 2] {
    [x, y]
}

pub(crate) fn line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string, and nothing else can fail")
}

/// In place of a report, when the referee could not do its job.
pub fn error(text: &str) -> String {
    line(&serde_json::json!({ "error": text }))
}
