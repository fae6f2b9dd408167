//! What only Windows needs. `.ci/wine` runs these too.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::{Duration, Instant};
use std::{env, thread};

use crate::room::{Ran, Room, fixture, installed};
use crate::submissions::halving;

/// With `bot.exe`, from `tests/bots/windows.c`. `None` skips the test.
fn with_compiled_bot() -> Option<Room> {
    let room = Room::new();
    if let Some(ready_made) = env::var_os("SHADOWS_WINDOWS_BOT") {
        fs::copy(ready_made, room.path("bot.exe")).unwrap();
        return Some(room);
    }
    installed("gcc").then(|| {
        let mut gcc = room.command("gcc");
        gcc.arg(fixture("bots/windows.c")).args(["-o", "bot.exe"]);
        assert!(gcc.status().unwrap().success());
        room
    })
}

fn play(room: &Room, quirk: &str) -> Ran {
    room.run(&format!(
        "play ep1/tower --timeout 60000 -- ./bot.exe {quirk}"
    ))
}

/// The bot's child holds this file for as long as it lives.
fn child_lives(room: &Room) -> bool {
    assert!(room.path("held").exists(), "the child never started");
    File::open(room.path("held")).is_err()
}

fn assert_child_ends(room: &Room) {
    // Well before it would end by itself.
    let deadline = Instant::now() + Duration::from_secs(15);
    while child_lives(room) {
        assert!(Instant::now() < deadline, "the bot's child is left");
        thread::sleep(Duration::from_millis(50));
    }
}

#[test]
fn a_compiled_bot_is_tested_and_verified() {
    let Some(room) = with_compiled_bot() else {
        return;
    };
    room.run("test --timeout 60000 --bot bot.exe")
        .exits(0)
        .says("7 of 7 won");
    let ran = room.run("verify --size 4x3 --timeout 60000 --json --bot bot.exe");
    assert_eq!(ran.exits(0).json()["exhaustive"], true);
}

#[test]
fn a_crash_is_named() {
    let Some(room) = with_compiled_bot() else {
        return;
    };
    for (quirk, words) in [
        ("null", "crashed (0xC0000005): access violation"),
        ("divides", "division by zero"),
        ("exits", "exited with status 3"),
        ("exits", "exited with status 3.\n      | giving up\n"),
    ] {
        play(&room, quirk)
            .exits(1)
            .says("exited on turn 2")
            .says(words);
    }
}

#[test]
fn a_bot_that_never_flushes_is_told_to() {
    let Some(room) = with_compiled_bot() else {
        return;
    };
    room.run("play ep1/tower -- ./bot.exe never-flushes")
        .exits(1)
        .says("timeout on turn 1")
        .says("check that it flushes each answer");
}

#[test]
fn a_bot_that_never_reads_has_lost_no_game() {
    Room::new()
        .run("test --json --timeout 60000 -- referee no-such-command")
        .exits(2)
        .says(r#"{"error":"no game could begin"#)
        .says("never read its input")
        .says("unrecognized subcommand");
}

#[test]
fn a_bots_child_ends_with_the_game() {
    let Some(room) = with_compiled_bot() else {
        return;
    };
    // The second game keeps the referee alive, and so the job that holds them all.
    let mut referee =
        room.referee("test ep1/tower ep1/not-there -j 1 --timeout 0 -- ./bot.exe has-child");
    let mut referee = referee.stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(referee.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().ends_with("won")));
    assert_child_ends(&room);
    assert_eq!(referee.try_wait().unwrap(), None);
    referee.kill().unwrap();
    referee.wait().unwrap();
}

#[test]
fn a_bots_child_ends_when_the_referee_is_killed() {
    let Some(room) = with_compiled_bot() else {
        return;
    };
    let mut referee = room.referee("play ep1/tower --timeout 0 -- ./bot.exe sleeps-with-child");
    let mut referee = referee.stdout(Stdio::null()).spawn().unwrap();
    while !room.path("held").exists() {
        assert_eq!(referee.try_wait().unwrap(), None);
        thread::sleep(Duration::from_millis(50));
    }
    assert!(child_lives(&room));
    referee.kill().unwrap();
    referee.wait().unwrap();
    assert_child_ends(&room);
}

#[test]
fn memory_is_reported_and_limited() {
    let Some(room) = with_compiled_bot() else {
        return;
    };
    play(&room, "reserves")
        .exits(0)
        .says("peak memory: ")
        .never_says("Warning");
    play(&room, "large")
        .exits(1)
        .says("It wins, but cannot be submitted")
        .says("and the judge allows 768");
    play(&room, "huge")
        .exits(1)
        .says("stopped for using over 1536 MB");
}

#[test]
fn the_command_of_a_loss_is_for_powershell() {
    let Some(room) = with_compiled_bot() else {
        return;
    };
    let mut referee = room.referee("play ep1/tower --timeout 60000 -- ./bot.exe exits");
    let printed = String::from_utf8(referee.output().unwrap().stdout).unwrap();
    let end = r#"--start "0,1" --jumps 6 --bomb "0,36" --timeout 60000 "--" ./bot.exe exits"#;
    assert!(printed.contains(end), "{printed}");
}

#[test]
fn python_plays_unflushed_and_past_the_stores_alias() {
    if !installed("python") {
        return;
    }
    let room = Room::new();
    let apps = room.path("WindowsApps");
    fs::create_dir(&apps).unwrap();
    // Like the alias, the referee fails when it is asked for Python's version.
    fs::copy(crate::room::REFEREE, apps.join("py.exe")).unwrap();
    let bot = halving("py").replace(
        "clue = input()",
        "clue = input(); print('→', clue, file=sys.stderr)",
    );
    room.write("bot.py", format!("import sys\n{bot}"));
    let game = "play ep1/tower --timeout 60000 --json --bot bot.py";

    let room = room.env("PATH", &apps.display().to_string());
    room.run(game)
        .exits(2)
        .notes("only a link to the Microsoft Store");

    let room = room.env(
        "PATH",
        &format!("{};{}", apps.display(), env::var("PATH").unwrap()),
    );
    let played = room.run(game).exits(0).json();
    for turn in played["turns"].as_array().unwrap() {
        let (clue, stderr) = (turn["clue"].as_str(), turn["stderr"].as_str());
        let lines: Vec<_> = stderr.unwrap().lines().collect();
        assert_eq!((lines.len(), lines[0].strip_prefix("→ ")), (2, clue));
    }
}
