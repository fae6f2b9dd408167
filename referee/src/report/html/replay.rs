//! A page to step through one game: a frame for each turn, and one for the end.

use serde_json::{Value, json};
use shared::{Episode, Point, Region};

use super::{outline, page};
use crate::game::Record;
use crate::report::game::{describe, outcome};
use crate::report::json::{self, point};
use crate::report::printable;

pub(crate) fn replay(record: &Record) -> String {
    let (game, grid) = (record.game, record.game.setup.grid);
    let mut frames = Vec::new();
    for step in record.steps() {
        let cut = step
            .landing
            .filter(|_| game.episode == Episode::Two)
            .and_then(|to| outline::cut(grid, step.trail.here, to));
        frames.push(json::merge(
            frame(&step.trail.possible, step.turn.target()),
            json!({
                "clue": step.turn.clue.to_string(),
                "answer": step.turn.answer.as_deref().map(printable),
                "ms": step.turn.milliseconds(),
                "stderr": printable(&step.turn.stderr),
                "cut": cut,
            }),
        ));
    }
    frames.push(frame(&record.left_possible(), None));
    let mut data = json::game(record);
    data["turns"] = frames.into();
    data["game"] = format!("{}, {}", describe(game), record.bomb).into();
    data["outcome"] = outcome(record).into();
    page(
        include_str!("replay.html"),
        concat!(include_str!("scene.js"), include_str!("replay.js")),
        &data,
    )
}

fn frame(possible: &Region, target: Option<Point>) -> Value {
    json!({
        "count": possible.count(),
        "bounds": possible.bounds().map(|it| [it.left, it.top, it.right + 1, it.bottom + 1]),
        "polygons": outline::polygons(possible),
        "target": target.map(point),
    })
}
