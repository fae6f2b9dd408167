//! What the benchmarks share: running the referee, and the bare loop.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use rand::{Rng, SeedableRng};
use shared::{Answer, Episode, Point};

pub(crate) const REFEREE: &str = env!("CARGO_BIN_EXE_referee");

/// Spawns the bot for each game and plays over blocking pipes, with no timeouts or checks.
pub(crate) fn bare_loop(bot: &[&str], games: u32) {
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let mut window = || Point::new(rng.random_range(0..1000), rng.random_range(0..1000));
    for _ in 0..games {
        let mut command = Command::new(bot[0]);
        command
            .args(&bot[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        let (mut here, bomb) = (window(), window());
        let mut input = format!("1000 1000\n10\n{}\n", Answer(here));
        while let Some(clue) = Episode::One.clue(None, here, bomb) {
            input += &format!("{clue}\n");
            child
                .stdin
                .as_ref()
                .unwrap()
                .write_all(input.as_bytes())
                .unwrap();
            input.clear();
            Answer(here) = answers.next().unwrap().unwrap().parse().unwrap();
        }
        child.kill().unwrap();
        child.wait().unwrap();
    }
}

pub(crate) fn referee(args: &str, more: &[&str]) {
    output(
        Command::new(REFEREE)
            .args(args.split(' '))
            .args(["--seed", "1"])
            .args(more),
    );
}

pub(crate) fn output(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}
