//! Results as JSON. Keys may be added, but none may go or change its meaning.

use serde_json::{Value, json};
use shared::Point;

use crate::game::{Bomb, Game, Record};
use crate::verify::{Counterexample, Fate, Hunt, Survey, Tally};

pub(super) fn point(Point { x, y }: Point) -> Value {
    json!([x, y])
}

/// One object with the keys of both.
pub(crate) fn merge(mut base: Value, more: Value) -> Value {
    if let (Some(base), Value::Object(more)) = (base.as_object_mut(), more) {
        base.extend(more);
    }
    base
}

pub(super) fn building(game: Game) -> Value {
    json!({
        "episode": game.episode.number(),
        "size": [game.setup.grid.width(), game.setup.grid.height()],
        "start": point(game.setup.start),
        "jumps_allowed": game.setup.jumps,
        "par": game.par(),
    })
}

pub(crate) fn game(record: &Record) -> Value {
    let turns = record.turns.iter().map(|turn| {
        json!({ "clue": turn.clue.to_string(), "answer": turn.answer, "time_ms": turn.milliseconds(), "stderr": turn.stderr })
    });
    let explanation = record.explain();
    let outcome = json!({
        "name": record.name,
        "bomb": point(record.bomb.window()),
        "bomb_known": !matches!(record.bomb, Bomb::Unknown(_)),
        "verdict": record.verdict,
        "jumps_used": record.jumps_used(),
        "why": explanation.map(|why| json!({ "turn": why.turn, "text": why.text })),
        "warning": record.warning,
        "turns": turns.collect::<Value>(),
    });
    merge(building(record.game), outcome)
}

pub(crate) fn survey(survey: &Survey, losses: &[Counterexample]) -> Value {
    let totals = totals(
        &survey.tally,
        survey.is_exhaustive(),
        survey.wavering.is_none(),
        losses,
    );
    merge(
        merge(building(survey.game), totals),
        json!({ "lost": survey.lost() }),
    )
}

pub(crate) fn hunt(hunt: &Hunt, losses: &[Counterexample], named: &[Counterexample]) -> Value {
    let totals = totals(&hunt.tally, false, hunt.wavering.is_none(), losses);
    merge(
        totals,
        json!({ "lost_variants": named.iter().map(counterexample).collect::<Value>() }),
    )
}

fn totals(
    tally: &Tally,
    exhaustive: bool,
    deterministic: bool,
    losses: &[Counterexample],
) -> Value {
    json!({
        "bombs": tally.bombs(),
        "exhaustive": exhaustive,
        "deterministic": deterministic,
        "worst": tally.worst(),
        "mean": tally.mean(),
        "counterexample": losses.first().map(counterexample),
        "counterexamples": losses.iter().map(counterexample).collect::<Value>(),
    })
}

fn counterexample(loss: &Counterexample) -> Value {
    let needed = match loss.fate {
        Some(Fate::Arrives { jumps }) => Some(jumps),
        _ => None,
    };
    merge(
        game(&loss.record),
        json!({ "kind": loss.kind.to_string(), "jumps_needed": needed }),
    )
}
