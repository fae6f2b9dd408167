//! A bot as a child process. The benchmark uses this too.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use shared::{Answer, Episode, Point, Setup};

pub(crate) fn spawn(program: &Path) -> Child {
    Command::new(program)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// Plays until the bot lands on `bomb`, waiting for each answer as the judge does, and checks
/// that it then ends quietly. Gives the time of each turn.
pub(crate) fn converse(
    program: &Path,
    episode: Episode,
    setup: Setup,
    bomb: Point,
) -> Vec<Duration> {
    let mut child = spawn(program);
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    writeln!(input, "{setup}").unwrap();

    let mut turns = Vec::new();
    let (mut before, mut here) = (None, setup.start);
    while let Some(clue) = episode.clue(before, here, bomb) {
        assert!(turns.len() < setup.jumps as usize, "out of jumps");
        let asked = Instant::now();
        writeln!(input, "{clue}").unwrap();
        let Answer(to) = answers.next().unwrap().unwrap().parse().unwrap();
        turns.push(asked.elapsed());
        (before, here) = (Some(here), to);
    }

    drop(input);
    assert!(answers.next().is_none(), "an answer without a clue");
    let end = child.wait_with_output().unwrap();
    assert!(end.status.success() && end.stderr.is_empty(), "{end:?}");
    turns
}
