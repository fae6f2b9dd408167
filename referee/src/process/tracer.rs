//! Playing recorded games again under the tracer of the bot's language.
//!
//! The tracer's last argument names a file that lists the games in JSON. It feeds each game's
//! input to the bot, and prints each snapshot of the bot as one line of JSON.

use std::time::Duration;

use anyhow::Result;
use engine::diagnosis::Trace;
use engine::game::Record;
use engine::run::Cancel;
use serde_json::json;

use super::{crash_line, supervised};
use crate::toolchain::Program;

/// Returns the traces that were finished in time. Without a tracer, a trace can still hold the
/// line of a crash.
pub(super) fn trace(
    program: &Program,
    games: &[Record],
    time_limit: Duration,
    cancel: &Cancel,
) -> Result<Vec<Trace>> {
    let Some(mut tracer) = program.tracer.as_ref().map(|it| it.trace.clone()) else {
        return crash_line::trace(&program.launch, games, time_limit, cancel);
    };
    let describe = |game: &Record| {
        let turns = game.turns.len();
        json!({ "input": game.input(), "turns": turns, "timed_out": game.was_stopped() })
    };
    let mut list = tempfile::NamedTempFile::new()?;
    serde_json::to_writer(&mut list, &Vec::from_iter(games.iter().map(describe)))?;
    tracer.args.push(list.path().into());
    let output = supervised::output_of(&tracer, "", time_limit, cancel)?;
    let snapshots = serde_json::Deserializer::from_slice(output.stdout()).into_iter();
    Ok(Trace::of_games(
        games.len(),
        snapshots.map_while(Result::ok),
    ))
}
