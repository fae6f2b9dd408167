//! Bots as people write them. Each is played in a fresh process and in a forked interpreter.

use std::fs::File;
use std::os::fd::AsRawFd;

use serde_json::Value;

use crate::room::{Room, installed};

const GAME: &str = "--size 4x8 --start 2,3 --bomb 3,7 --jumps 40";

/// The bot lists its processes in the room's file `pids`. It could not open that, so it inherits it.
pub(crate) fn quirky(quirk: &str) -> Option<Room> {
    let mut room = Room::with_bot("quirks")?.env("QUIRK", quirk);
    let pids = File::options()
        .append(true)
        .create(true)
        .open(room.path("pids"))
        .unwrap();
    let number = pids.as_raw_fd().to_string();
    room.inherited.push(pids);
    Some(room.env("PIDS", &number))
}

#[track_caller]
pub(crate) fn assert_no_process_is_left(room: &Room) {
    let pids = room.read("pids");
    assert!(!pids.is_empty());
    for pid in pids.lines().filter(|_| cfg!(target_os = "linux")) {
        assert!(
            !std::path::Path::new("/proc").join(pid).exists(),
            "process {pid} is left"
        );
    }
}

/// Asserts the verdict and the report's words, and returns the game.
#[track_caller]
fn judge(room: &Room, verdict: &str, words: &[&str]) -> Value {
    let status = i32::from(verdict != "won");
    // The interpreter holds stdout open too, so only a fresh process shows that the bot closed it.
    let forks_differ = words.contains(&"closed its stdout");
    // Without a time limit, no time is spent on a diagnosis.
    let game = match forks_differ || matches!(verdict, "won" | "timeout") {
        true => format!("{GAME} --bot bot.py"),
        false => format!("{GAME} --timeout 0 --bot bot.py"),
    };
    let mut ran = room
        .run(&format!("play {game} --record game.toml"))
        .exits(status)
        .says(verdict);
    for word in words {
        ran = ran.says(word);
    }
    assert!(!ran.stdout.contains(['\x1b', '\r']), "{ran:?}");
    // A loss is confirmed in a fresh process, with a note if forking gave another verdict.
    let forked = room
        .run(&format!("test --random 1 {game} --json"))
        .exits(status);
    assert_eq!(forked.json()["verdict"], verdict);
    assert_eq!(!forked.stderr.is_empty(), forks_differ, "{forked:?}");
    assert_no_process_is_left(room);
    let stored = room.run("replay game.toml --json").exits(status).json();
    assert_eq!(stored["verdict"], verdict);
    stored
}

macro_rules! quirks {
    ($($(#[$only:meta])* $test:ident: $quirk:literal => $verdict:literal $(, $words:literal)*;)*) => {$(
        #[test]
        $(#[$only])*
        fn $test() {
            if let Some(room) = quirky($quirk) {
                judge(&room, $verdict, &[$($words),*]);
            }
        }
    )*};
}

quirks! {
    ends_lines_with_crlf: "crlf" => "won";
    ends_lines_with_a_space: "trailing-space" => "won";
    never_flushes: "none" => "won";
    starts_slowly: "slow-start" => "won";
    floods_stderr: "floods-stderr" => "won", "bytes cut]", "the very end";
    starts_children_that_hold_its_pipes: "children" => "won";
    ignores_sigterm_and_spins: "stubborn" => "won";
    exits_after_winning: "exits-on-winning" => "won";
    never_reads: "deaf" => "won";
    answers_twice: "twice" => "won", "won in 5 of", "more than one line on turn 1";
    prints_a_line_without_end: "endless-line" => "bad-output", "10,000 bytes";
    exits: "exits" => "exited", "status 3", "giving up";
    #[ignore = "slow; `.ci/full` runs it"]
    exits_while_a_child_holds_its_pipes: "exits-leaving-child" => "exited", "status 3";
    raises: "raises" => "exited", "status 1", "ValueError: no idea";
    crashes: "segfault" => "exited", "SIGSEGV";
    #[ignore = "slow; `.ci/full` runs it"]
    closes_stdout: "closes-stdout" => "exited", "closed its stdout";
    omits_the_newline: "no-newline" => "timeout", "\"3 6\" without a newline";
    drips: "drips" => "timeout", "a few bytes at a time";
    #[ignore = "slow; `.ci/full` runs it"]
    writes_stderr_without_end: "endless-stderr" => "timeout", "bytes cut]";
    #[cfg(target_os = "linux")] waits_for_input: "waits" => "timeout", "waiting for input";
    #[cfg(target_os = "linux")] sleeps: "sleeps" => "timeout", "sleeping";
    #[ignore = "slow; `.ci/full` runs it"]
    #[cfg(target_os = "linux")] spins: "spins" => "timeout", "computing";
}

fn saying(line: &[u8]) -> Option<Room> {
    let hex: String = line.iter().map(|byte| format!("{byte:02x}")).collect();
    Some(quirky("says")?.env("LINE", &hex))
}

#[test]
fn answers_outside_the_building() {
    let lines = [
        ("-1 3", ""),
        ("4 0", ""),
        ("4 7", "one past"),
        ("7 3", "look swapped"),
        ("123456789012345678901234567890 0", ""),
    ];
    for (line, hint) in lines {
        let Some(room) = saying(line.as_bytes()) else {
            return;
        };
        room.run(&format!("play {GAME} --timeout 0 --bot bot.py"))
            .exits(1)
            .says("out-of-bounds")
            .says(line)
            .says("X is 0..3 and Y is 0..7")
            .says(hint);
    }
}

#[test]
fn answers_in_the_wrong_form() {
    let lines: [(&[u8], &str, &str); 13] = [
        (b"2.5 3.0", r#""2.5 3.0""#, "not floats"),
        (b"NaN 3", r#""NaN 3""#, "a number is missing"),
        (b"2 undefined", r#""2 undefined""#, "a number is missing"),
        (b"3,5", r#""3,5""#, "no comma"),
        (b"3 5 9", r#""3 5 9""#, "exactly two numbers"),
        (b" 3 5", r#"" 3 5""#, "starts with a space"),
        (b"3  5", r#""3  5""#, "doubled space"),
        (b"3\t5", r#""3\t5""#, "a tab"),
        (b"", r#""""#, "empty"),
        (b"\xEF\xBB\xBF3 5", r#""\u{feff}3 5""#, "byte-order mark"),
        (b"\x1b[33m3\x1b[39m 5", r#""\u{1b}[33m3"#, "colour codes"),
        (b"3 \xFF", r#""3 \xFF""#, "not UTF-8"),
        (b"clue is D", r#""clue is D""#, "belongs on stderr"),
    ];
    for (line, escaped, cause) in lines {
        let Some(room) = saying(line) else { return };
        if line.iter().all(|it| (b' '..=b'~').contains(it)) {
            let ran = room.run(&format!("play {GAME} --timeout 0 --bot bot.py"));
            ran.says("bad-output on turn 2").says(escaped).says(cause);
        } else {
            // Such bytes also have to pass through a warm runtime and a record unchanged.
            judge(&room, "bad-output", &["on turn 2", escaped, cause]);
        }
    }
}

#[test]
fn stderr_stays_text_in_the_terminal_and_in_a_record() {
    let Some(room) = quirky("markup") else { return };
    let game = judge(&room, "won", &[r"\u{1b}[2J\r"]);
    let written = "</script><img src=x onerror=alert(1)> \x1b[2J\r'''\"\"\" \\ \\xFF\n";
    assert_eq!(game["turns"][1]["stderr"], written);
}

#[test]
fn a_plain_pipe_shows_a_missing_flush() {
    let Some(room) = quirky("none") else { return };
    let room = room.env("PYTHONUNBUFFERED", "1");
    room.run(&format!("play {GAME} --pipe --bot bot.py"))
        .exits(1)
        .says("timeout")
        .says("flushes")
        .says("--pipe");
    room.run("test --pipe").exits(0);
}

#[test]
fn the_timeout_can_be_raised_or_lifted() {
    let room = Room::new();
    room.write("bot.sh", "echo 3 5; sleep 0.6; echo 3 7");
    if installed("bash") {
        room.run(&format!("play {GAME} --bot bot.sh"))
            .exits(1)
            .says("timeout on turn 2");
        room.run(&format!("play {GAME} --bot bot.sh --timeout 9000"))
            .exits(0);
        room.run(&format!("play {GAME} --bot bot.sh --timeout 0"))
            .exits(0);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn work_in_short_lived_children_is_computing() {
    let room = Room::new();
    room.write(
        "bot.sh",
        "echo 3 5; while ((SECONDS < 9)); do expr 1 + 1 >/dev/null; done",
    );
    if installed("bash") {
        room.run(&format!("play {GAME} --bot bot.sh"))
            .exits(1)
            .says("timeout on turn 2")
            .says("computing");
    }
}

#[test]
fn the_first_answer_may_take_a_second_and_no_more() {
    if !installed("sleep") {
        return;
    }
    Room::new()
        .run(&format!("play {GAME} -- sleep 20"))
        .exits(1)
        .says("timeout on turn 1")
        .says("after 1000 ms");
}
