//! Playing a bot's first game again as the judge might, to see whether it depends on what only we give it:
//! the files beside its source, or a terminal that flushes its answers.

use anyhow::Result;
use engine::game::{FIRST_TURN, LATER_TURN, NoAnswer, Record};
use engine::run::{Cancel, Objections, SubmissionProblem};
use regex_lite::Regex;

use super::child::{Child, TimeLimits};
use super::os::Process;
use crate::toolchain::Program;

/// How compilers and runtimes say that a file is not there.
const MISSING_FILE: &str = r"(?i)no such file|not found|(cannot|can't|couldn't) (find|load|locate|open|read)|failed to open";
/// What would mean nothing to the user in such a line: the trial's folder, Ruby's own code, and Perl's search path.
const NOISE: &str = r#"[^\s'"(]*[/\\]alone[/\\]|^<internal:.*?': | in @INC.*"#;

pub(super) fn objections(program: &Program, usual: &Record, cancel: &Cancel) -> Result<Objections> {
    let mut objections = Objections::default();
    if let Some(error) = error_when_alone(program, usual, cancel)? {
        objections.problems.push(SubmissionProblem::InSource(format!(
            "it needs a file from beside it ({error}), and the judge takes only one file; move that code into the bot's own"
        )));
    }
    if let Some(doubt) = program.flush_doubt() {
        let on_pipe = play(program, usual, true, cancel)?;
        if (on_pipe.no_answer.iter()).any(NoAnswer::may_be_buffered)
            && on_pipe.first_difference(usual).is_some()
        {
            objections.doubts.push(doubt);
        }
    }
    Ok(objections)
}

/// The line in which the bot, or its compiler, says what it lacks when no file is beside its source.
fn error_when_alone(program: &Program, usual: &Record, cancel: &Cancel) -> Result<Option<String>> {
    let errors = match program.alone(cancel) {
        None => return Ok(None),
        Some(Err(error)) => format!("{error:#}"),
        Some(Ok(alone)) => {
            let game = play(&alone, usual, alone.launch.on_pipe, cancel)?;
            let has_failed = !game.won() && game.first_difference(usual).is_some();
            let turns = game.turns.into_iter().filter(|_| has_failed);
            turns.map(|turn| turn.stderr).collect()
        }
    };
    let (missing, noise) = (Regex::new(MISSING_FILE)?, Regex::new(NOISE)?);
    let line = errors.lines().find(|line| missing.is_match(line));
    Ok(line.map(|line| noise.replace_all(line.trim(), "").into_owned()))
}

fn play(program: &Program, usual: &Record, on_pipe: bool, cancel: &Cancel) -> Result<Record> {
    let limits = TimeLimits {
        first: FIRST_TURN + program.extra_start,
        later: LATER_TURN,
        end_when_waiting: on_pipe,
        must_flush: on_pipe,
    };
    let process = Process::spawn(&program.launch.with_pipe(on_pipe))?;
    Child::new(process, None, limits, [cancel; 2]).play(&usual.scenario())
}
