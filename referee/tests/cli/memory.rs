//! The judge's 768 MB.

use serde_json::json;

use crate::room::{Ran, Room, installed};
use crate::submissions::halving;

const PLAY: &str = "play ep1/tower --timeout 60000";

/// A room with `bot.py`, which runs `start` and then plays well.
fn python_that(start: &str) -> Option<Room> {
    let room = Room::new();
    room.write("bot.py", format!("{start}\n{}", halving("py")));
    installed("python3").then_some(room)
}

fn peak(ran: &Ran) -> u64 {
    ran.json()["peak_memory_mb"].as_u64().unwrap()
}

#[test]
fn the_peak_is_reported_though_it_was_freed_or_in_a_child() {
    let Some(room) = python_that("b'x' * (100 << 20)") else {
        return;
    };
    room.write_program("wrapper", "#!/bin/sh\npython3 \"$ROOM/bot.py\"\nexit\n");
    for command in [
        "play ep1/tower --json --bot bot.py",
        "play ep1/tower --json --bot wrapper",
        "test ep1/tower --json --bot bot.py",
    ] {
        let ran = room.run(&format!("{command} --timeout 60000")).exits(0);
        assert!((100..150).contains(&peak(&ran)), "{ran:?}");
        ran.never_says("judge allows");
    }
    for command in ["play ep1/tower", "test ep1/tower", "verify --size 2x1"] {
        room.run(&format!("{command} --timeout 60000 --bot bot.py"))
            .says("peak memory: 1")
            .never_says("Warning");
    }
}

#[test]
fn a_bot_over_the_limit_wins_and_cannot_be_submitted() {
    let Some(room) = python_that("b'x' * (770 << 20)") else {
        return;
    };
    let warning = "MB of memory, and the judge allows 768";
    room.run(&format!("{PLAY} --bot bot.py --record game.toml"))
        .exits(1)
        .says("It wins, but cannot be submitted as it is: it used ");
    room.run("test ep1/tower --timeout 60000 --bot bot.py")
        .exits(1)
        .says(warning);
    room.run("replay game.toml").exits(0).says(warning);
    assert!(
        !room.read("game.toml").contains("peak"),
        "format 1 has no such key"
    );
}

#[test]
#[ignore = "slow; `.ci/full` runs it"]
fn verify_names_the_one_game_that_needs_too_much() {
    // Too far into the run to be among the games that always get a plain start.
    let hungry = "clue = input()\n    if (x, y, clue) == (36, 0, 'R'): b'x' * (790 << 20)";
    let room = Room::new();
    room.write("bot.py", halving("py").replace("clue = input()", hungry));
    if installed("python3") {
        room.run("verify --size 38x1 --timeout 60000 --html page.html --bot bot.py")
            .exits(1)
            .says("more than the judge's 768 MB in this game:\n  referee play")
            .says("--bomb 37,0");
        assert!(room.read("page.html").contains("768 MB in this game"));
    }
}

/// Late in a long run a compiled bot is on a pipe, where only a game that takes some time is measured.
#[test]
fn one_game_that_needs_too_much_is_seen_on_a_pipe() {
    let hungry = "if (x == 298 && clue[0] == 'R') memset(malloc(800 << 20), 1, 800 << 20);
        if (strchr(clue, 'U'))";
    let source = halving("c").replace("if (strchr(clue, 'U'))", hungry);
    let room = Room::new();
    room.write(
        "bot.c",
        format!("#define FLUSH\n#include <stdlib.h>\n{source}"),
    );
    if installed("gcc") {
        room.run("verify --size 300x1 --timeout 60000 --bot bot.c")
            .says("more than the judge's 768 MB in this game:\n  referee play")
            .says("--bomb 299,0");
    }
}

#[test]
#[ignore = "slow; `.ci/full` runs it"]
fn a_bot_is_stopped_at_twice_the_limit() {
    let hoard = "import time\nhoard = [b'x' * (100 << 20) for _ in range(18)]\ntime.sleep(20)";
    if let Some(room) = python_that(hoard) {
        room.run(&format!("{PLAY} --bot bot.py"))
            .exits(1)
            .says("exited on turn 1")
            .says("stopped for using over 1536 MB of memory");
        room.run("verify --seconds 40 --timeout 20000 -j 1 --bot bot.py")
            .exits(1)
            .says("Will it pass? No. It cannot be submitted as it is")
            .says("Your bot runs out of memory.");
    }
}

#[test]
fn address_space_that_is_only_reserved_does_not_count() {
    let Some(room) = python_that("import mmap\nspace = mmap.mmap(-1, 4 << 30, prot=0)") else {
        return;
    };
    let ran = room.run(&format!("{PLAY} --json --bot bot.py")).exits(0);
    assert!(peak(&ran) < 100, "{ran:?}");
}

#[test]
#[ignore = "slow; `.ci/full` runs it"]
fn one_game_that_needs_too_much_is_a_fault_in_a_hunt() {
    let hungry = "clue = input()
    if (width, height, x, y) == (40, 60, 38, 37): b'x' * (790 << 20)";
    let room = Room::new();
    room.write("bot.py", halving("py").replace("clue = input()", hungry));
    if !installed("python3") {
        return;
    }
    let hunt = "verify --seed 1 --seconds 900 --timeout 60000 --bot bot.py";
    let headline = "Will it pass? No. It wins, but cannot be submitted as it is: it used ";
    let ran = room.run(&format!("{hunt} --html page.html")).exits(1);
    assert!(ran.stdout.starts_with(headline), "{ran:?}");
    ran.says("in this game:\n  referee play -e 1 --size 40x60");
    assert!(room.read("page.html").contains(headline));
    let report = room.run(&format!("{hunt} --json")).exits(1).json();
    assert_eq!(
        json!([
            report["grade"],
            report["over_memory_limit"]["size"],
            report["diagnoses"]
        ]),
        json!(["fault", [40, 60], []])
    );
}
