//! One game, with its review.

use engine::diagnosis::Diagnosis;
use engine::game::{Bomb, Game, Record, Turn};
use engine::review::{Cause, Jump, Review};
use engine::run::suite::SuiteReport;
use engine::run::{GameReport, Objections};
use serde_json::{Value, json};
use shared::Episode;

use super::{merged, pair};
use crate::advice::Advice;
use crate::diagnosis::Worded;
use crate::explanation::Explanation;
use crate::no_answer::warning;
use crate::submission::WordedObjections;

/// For `test`. There is no `seed` if nothing was random, and no review of a game that was won.
pub fn tested_game(record: &Record, objections: &Objections, seed: Option<u64>) -> String {
    let review = (!record.won()).then(|| Review::of(record));
    line(
        record,
        review.as_ref(),
        objections,
        &[],
        json!({ "seed": seed }),
    )
}

/// The same for the lost games that `test` explains, each with the bot's diagnoses.
pub fn explained_games(report: &SuiteReport, seed: Option<u64>) -> impl Iterator<Item = String> {
    report.losses.iter().map(move |(lost, objections)| {
        let (review, seed) = (Review::of(lost), json!({ "seed": seed }));
        line(lost, Some(&review), objections, &report.diagnoses, seed)
    })
}

pub fn played_game(game: &GameReport, seed: Option<u64>) -> String {
    reported(game, json!({ "seed": seed }))
}

/// `game` is the `stored` game itself, or the same game with another bot.
pub fn replayed_game(game: &GameReport, stored: &Record) -> String {
    let turn = game.record.first_difference(stored).map(|index| index + 1);
    reported(game, json!({ "departs_on_turn": turn }))
}

fn reported(game: &GameReport, more: Value) -> String {
    let review = Some(&game.review);
    line(
        &game.record,
        review,
        &game.objections,
        &game.diagnoses,
        more,
    )
}

/// `more` holds the keys that only one command gives.
fn line(
    record: &Record,
    review: Option<&Review>,
    objections: &Objections,
    diagnoses: &[Diagnosis],
    more: Value,
) -> String {
    let game = whole_game(record, review, diagnoses);
    merged([game, about_bot(objections, diagnoses), more]).to_string()
}

pub(super) fn about_bot(objections: &Objections, diagnoses: &[Diagnosis]) -> Value {
    let diagnoses = json!({ "diagnoses": Vec::from_iter(diagnoses.iter().map(Worded::from)) });
    merged([json!(WordedObjections::from(objections)), diagnoses])
}

pub(super) fn building(game: Game) -> Value {
    json!({
        "episode": game.episode().number(),
        "size": [game.grid().width(), game.grid().height()],
        "start": pair(game.start()),
        "jumps_allowed": game.jumps(),
        "par": game.par(),
    })
}

/// All of a game but its turns. A lost game needs its `review`, to say why.
pub(super) fn summary(record: &Record, review: Option<&Review>, diagnoses: &[Diagnosis]) -> Value {
    let game = json!({
        "name": record.name,
        "bomb": pair(record.bomb.window()),
        "bomb_known": !matches!(record.bomb, Bomb::Unknown(_)),
        "verdict": record.verdict,
        "jumps_used": record.jumps_used(),
        "why": review.and_then(|it| Explanation::of(record, it, diagnoses)),
        "warning": warning(record),
        "review": review.map(|it| reviewed(record, it, diagnoses)),
        "peak_memory_mb": record.peak_memory_mb,
    });
    merged([building(record.game), game])
}

pub(super) fn whole_game(
    record: &Record,
    review: Option<&Review>,
    diagnoses: &[Diagnosis],
) -> Value {
    let turns = json!({ "turns": Value::from_iter(record.turns.iter().map(turn)) });
    merged([summary(record, review, diagnoses), turns])
}

fn turn(turn: &Turn) -> Value {
    json!({
        "clue": turn.clue.to_string(),
        "answer": turn.answer,
        "time_ms": turn.milliseconds(),
        "stderr": turn.stderr,
    })
}

fn reviewed(record: &Record, review: &Review, diagnoses: &[Diagnosis]) -> Value {
    let causes = (review.causes.iter()).filter_map(|it| cause(it, review, record));
    json!({
        "wasted": rounded(review.wasted()),
        "exact": record.game.episode() == Episode::One,
        "causes": Value::from_iter(causes),
        "jumps": Value::from_iter(review.jumps.iter().map(jump)),
        "source": diagnoses.first().and_then(|it| source(it, record)),
        "likely_episode": Diagnosis::likely_episode(diagnoses).map(Episode::number),
    })
}

fn cause(cause: &Cause, review: &Review, record: &Record) -> Option<Value> {
    let advice = Advice::on(cause, review, record)?;
    let cost = json!({
        "cause": cause.kind,
        "turn": cause.turn,
        "turns": cause.turns,
        "wasted": rounded(cause.wasted),
        "text": advice.text(),
    });
    Some(merged([cost, json!(advice)]))
}

fn jump(jump: &Jump) -> Value {
    json!({
        "turn": jump.turn,
        "possible": jump.possible,
        "x": [jump.bounds.left, jump.bounds.right],
        "y": [jump.bounds.top, jump.bounds.bottom],
        "pace": jump.pace,
        "leaves": jump.played.leaves,
        "best": pair(jump.best.to),
        "best_leaves": jump.best.leaves,
        "better": jump.better.map(|better| pair(better.to)),
        "better_leaves": jump.better.map(|better| better.leaves),
        "wasted": rounded(jump.wasted),
        "cause": jump.cause,
    })
}

/// `None` unless the diagnosis names a place in the code, and explains this game.
fn source(diagnosis: &Diagnosis, record: &Record) -> Option<Value> {
    let worded = Worded::from(diagnosis);
    Some(json!({
        "line": worded.line,
        "variable": worded.variable,
        "turn": diagnosis.turn_in(record)?,
        "text": worded.code?.sentence,
    }))
}

fn rounded(jumps: f64) -> f64 {
    (jumps * 100.0).round() / 100.0
}
