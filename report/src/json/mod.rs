//! Results as JSON, a line each. Keys may be added, but none may go or change its meaning.

mod compare;
mod game;
mod verify;

use serde_json::{Value, json};
use shared::Point;

pub use compare::comparison;
pub use game::{explained_games, played_game, replayed_game, tested_game};
pub use verify::verify;

/// In place of a report, when the referee could not do its job.
pub fn error(text: &str) -> String {
    json!({ "error": text }).to_string()
}

pub(crate) fn pair(Point { x, y }: Point) -> [i32; 2] {
    [x, y]
}

/// One object, with the keys of all of these objects.
fn merged(objects: impl IntoIterator<Item = Value>) -> Value {
    let keys = |object| match object {
        Value::Object(keys) => Some(keys),
        _ => None,
    };
    objects.into_iter().filter_map(keys).flatten().collect()
}
