//! Playing recorded games again under the tracer of the bot's language.
//!
//! The tracer's last argument names a file that lists the games in JSON. It feeds each game's
//! input to the bot, and prints each snapshot of the bot as one line of JSON.

use std::time::Duration;

use anyhow::Result;
use engine::diagnosis::Trace;
use engine::game::{Record, Verdict};
use engine::run::Cancel;
use serde_json::json;

use super::os::Process;
use super::{crash_line, supervised};
use crate::toolchain::{Launch, Program, Sandbox};

/// Returns one trace for each game. Without a tracer, a trace can still hold the line of a crash.
pub(super) fn trace(
    program: &Program,
    games: &[Record],
    time_limit: Duration,
    cancel: &Cancel,
) -> Result<Vec<Trace>> {
    let mut traces = match program.built_tracer() {
        Some(Ok(tracer)) => run(tracer.trace.clone(), games, time_limit, cancel)?,
        Some(Err(why)) => vec![Trace::failed(why.lines().next().unwrap_or_default()); games.len()],
        None => vec![Trace::default(); games.len()],
    };
    let locations = crash_line::locations(&program.launch, games, time_limit, cancel);
    for ((trace, game), location) in traces.iter_mut().zip(games).zip(locations) {
        let last_turn = game
            .turns
            .last()
            .filter(|_| game.verdict == Verdict::Exited);
        if let Some(line) = last_turn.and_then(|turn| program.crash_line(&turn.stderr)) {
            trace.add_crash(None, line);
        } else if let Some((file, line)) = location {
            trace.add_crash(Some(file), line);
        }
    }
    Ok(traces)
}

/// The traces of the games that the tracer does not reach in time are empty.
fn run(
    mut tracer: Launch,
    games: &[Record],
    time_limit: Duration,
    cancel: &Cancel,
) -> Result<Vec<Trace>> {
    let sandbox = tracer.sandbox()?;
    let describe = |game: &Record| {
        json!({
            "input": game.input(),
            "turns": game.turns.len(),
            "timed_out": game.was_stopped(),
            "folder": sandbox.as_ref().map(Sandbox::folder),
        })
    };
    let mut list = tempfile::NamedTempFile::new()?;
    serde_json::to_writer(&mut list, &Vec::from_iter(games.iter().map(describe)))?;
    tracer.args.push(list.path().into());
    let process = Process::spawn_in(sandbox, &tracer, true)?;
    let mut output = supervised::output_of(process, "", time_limit, cancel)?;
    if output.stdout().is_empty() {
        let stderr = output.take_stderr();
        tracing::debug!("the tracer reported nothing: {stderr}");
        // The lines of a stack trace are indented, and its heading ends in a colon.
        let is_message =
            |line: &&str| line.starts_with(char::is_alphabetic) && !line.ends_with(':');
        let why = match stderr.lines().find(is_message) {
            Some(line) => line,
            None if output.stdout_closed => "its tracer reported nothing",
            None => "its tracer ran out of time",
        };
        return Ok(vec![Trace::failed(why); games.len()]);
    }
    let snapshots = serde_json::Deserializer::from_slice(output.stdout()).into_iter();
    Ok(Trace::of_games(
        games.len(),
        snapshots.map_while(Result::ok),
    ))
}
