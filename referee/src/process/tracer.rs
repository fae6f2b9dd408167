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

use super::{signal_line, supervised};
use crate::toolchain::{Launch, Program};

/// Returns one trace for each game. Without a tracer, a trace can still hold the line of a crash.
pub(super) fn trace(
    program: &Program,
    games: &[Record],
    time_limit: Duration,
    cancel: &Cancel,
) -> Result<Vec<Trace>> {
    let mut traces = match program.tracer() {
        Some(Ok(tracer)) => run(tracer.trace.clone(), games, time_limit, cancel)?,
        Some(Err(error)) => {
            let why = format!("{error:#}");
            vec![Trace::failed(why.lines().next().unwrap_or_default()); games.len()]
        }
        None => vec![Trace::default(); games.len()],
    };
    for (trace, game) in traces.iter_mut().zip(games) {
        let crash = (game.turns.last()).filter(|_| game.verdict == Verdict::Exited);
        if let Some(line) = crash.and_then(|turn| program.crash_line(&turn.stderr)) {
            trace.add_crash(None, line);
        }
    }
    // Only one signal is looked into, since that takes a compiler. The user's own lost games come last.
    if let Some(index) = games.iter().rposition(signal_line::ended_by_signal) {
        match signal_line::find(&program.launch, &games[index], time_limit, cancel) {
            Ok((file, line)) => traces[index].add_crash(Some(file), line),
            Err(error) => tracing::debug!("no line for the crash: {error:#}"),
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
    let describe = |game: &Record| {
        json!({
            "input": game.input(),
            "turns": game.turns.len(),
            "timed_out": game.was_stopped(),
        })
    };
    let mut list = tempfile::NamedTempFile::new()?;
    serde_json::to_writer(&mut list, &Vec::from_iter(games.iter().map(describe)))?;
    tracer.args.push(list.path().into());
    let mut output = supervised::output_of(&tracer, "", time_limit, cancel)?;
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
    let snapshots = snapshots.map_while(Result::ok);
    Ok(Trace::of_games(games.len(), snapshots))
}
