//! A comparison: a line for each bot and, for two, a line for what changed.

use engine::run::compare::{Change, Changes, Comparison, Difference, Duel};
use serde_json::{Value, json};

use super::game::summary;
use super::merged;
use crate::standings::Standing;

pub fn comparison(comparison: &Comparison) -> Vec<String> {
    let bots = Standing::all(comparison).into_iter().map(|bot| json!(bot));
    let lines = bots.chain(comparison.duel.as_ref().map(duel));
    lines.map(|line| line.to_string()).collect()
}

fn duel(duel: &Duel) -> Value {
    let rest = json!({
        "evasive": counts(&duel.evasive),
        "regressions": duel.regressions(),
        "differences": Value::from_iter(duel.differences.iter().map(difference)),
    });
    merged([counts(&duel.changes), rest])
}

fn counts(changes: &Changes) -> Value {
    let mean = changes.mean_difference;
    json!({
        "fixed": changes.count(Change::Fixed),
        "newly_lost": changes.count(Change::NewlyLost),
        "faster": changes.count(Change::Faster),
        "slower": changes.count(Change::Slower),
        "same": changes.count(Change::Same),
        "both_lost": changes.count(Change::BothLost),
        "mean_difference": mean.map(|mean| mean.value),
        "interval": mean.and_then(|mean| mean.interval),
        "clear": mean.is_some_and(|mean| mean.is_clear()),
    })
}

fn difference(difference: &Difference) -> Value {
    let [first, second] = &difference.games;
    json!({
        "change": difference.change,
        "parts_on_turn": difference.parts_on_turn,
        "first": summary(&first.record, Some(&first.review), &[]),
        "second": summary(&second.record, Some(&second.review), &[]),
    })
}
