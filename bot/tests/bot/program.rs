//! The `bot` binary, over real pipes.

use std::io::Write;
use std::path::Path;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use shared::{Episode, Point};

use crate::child::{converse, spawn};
use crate::games::{setup, worst};

const BOT: &str = env!("CARGO_BIN_EXE_bot");

/// The exit code, the number of answers, and stderr.
fn feed(input: &str) -> (Option<i32>, usize, String) {
    let mut child = spawn(Path::new(BOT));
    let stdin = child.stdin.as_mut().unwrap();
    stdin.write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let answers = String::from_utf8(output.stdout).unwrap().lines().count();
    let stderr = String::from_utf8(output.stderr).unwrap();
    (output.status.code(), answers, stderr)
}

#[test]
fn answers_each_clue_before_reading_the_next() {
    let (setup, bomb) = (setup(8000, 8000, 3200, 2100), Point::new(0, 1));
    for episode in [Episode::One, Episode::Two] {
        // An answer that is never flushed should fail this test, not hang it.
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || sender.send(converse(Path::new(BOT), episode, setup, bomb)));
        let turns = receiver.recv_timeout(Duration::from_secs(60)).unwrap();
        assert_eq!(turns.len() as u32, worst(episode, setup, [bomb]));
    }
}

#[test]
fn ends_quietly_with_its_input() {
    for (input, answers) in [
        ("", 0),
        ("9 9\n", 0),
        ("9 9\n20\n4 4\n", 0),
        ("9 9\n20\n4 4\nUL\n", 1),
        ("9 9\r\n20\r\n4 4\r\nUNKNOWN\r\nCOLDER\r\n", 2),
    ] {
        assert_eq!(feed(input), (Some(0), answers, String::new()), "{input:?}");
    }
}

#[test]
fn explains_bad_input_and_fails() {
    for (input, answers, reason) in [
        ("9\n20\n4 4\n", 0, "size"),
        ("9 9\n20\n9 4\n", 0, "inside the building"),
        ("9 9\n20\n4 4\nTEPID\n", 0, "unknown clue \"TEPID\""),
        ("9 9\n20\n0 0\nUL\n", 0, "contradict"),
        ("9 9\n20\n4 4\nWARMER\n", 0, "contradict"),
        ("9 9\n20\n4 4\nUNKNOWN\nUL\n", 1, "contradict"),
    ] {
        let (code, answered, stderr) = feed(input);
        assert_eq!((code, answered), (Some(1), answers), "{input:?}");
        assert!(stderr.contains(reason), "{input:?}: {stderr}");
    }
}
