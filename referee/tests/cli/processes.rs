//! What the referee does about signals, busy machines, few files and forked interpreters.

use std::collections::HashSet;
use std::process::{Child, Stdio};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::thread::sleep;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use signal_hook::consts::SIGHUP;

use crate::quirks::{assert_no_process_is_left, quirky};
use crate::room::{Ran, Room, installed};

/// Starts the referee, and returns once it has started this many of the bot's processes.
fn start(room: &Room, args: &str, bots: usize) -> Child {
    room.write("pids", "");
    let mut child = room
        .referee(args)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    while room.read("pids").lines().count() < bots {
        assert_eq!(child.try_wait().unwrap(), None);
        sleep(Duration::from_millis(10));
    }
    child
}

fn signal(child: Child, signal: Signal) -> Ran {
    kill_process(Pid::from_child(&child), signal).unwrap();
    child.wait_with_output().unwrap().into()
}

#[test]
fn a_signal_ends_the_referee_and_its_bots() {
    let Some(room) = quirky("sleeps") else { return };
    // Under `nohup`, our children would ignore SIGHUP as we do. A signal that we catch is reset for them.
    signal_hook::flag::register(SIGHUP, Arc::new(AtomicBool::new(false))).unwrap();
    for command in [
        "play ep1/tower",
        "test --random 9 -j2 --size 99x99",
        "verify --size 50x50",
        "verify",
    ] {
        for (sent, status) in [(Signal::INT, 130), (Signal::TERM, 143), (Signal::HUP, 129)] {
            let ran = signal(
                start(&room, &format!("{command} --timeout 0 --bot bot.py"), 1),
                sent,
            )
            .exits(status);
            // The bot's alarm would have ended the game, had the referee waited for it.
            assert!(
                !ran.stdout.contains("SIGALRM") && !ran.stdout.contains("No game lost"),
                "{ran:?}"
            );
            assert_no_process_is_left(&room);
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_bots_end_even_when_the_referee_is_killed() {
    for (quirk, command, bots) in [("spins", "play ep1/tower", 1), ("spins", "verify -j2", 2)] {
        let Some(room) = quirky(quirk) else { return };
        signal(
            start(&room, &format!("{command} --timeout 0 --bot bot.py"), bots),
            Signal::KILL,
        );
        let runs = |pid: &str| {
            std::fs::read(format!("/proc/{pid}/cmdline")).is_ok_and(|words| !words.is_empty())
        };
        // The bots would end by themselves after 20 seconds.
        let mut looks = (0..100).inspect(|_| sleep(Duration::from_millis(100)));
        assert!(looks.any(|_| !room.read("pids").lines().any(runs)));
    }
}

#[test]
fn nohup_still_shields_the_referee() {
    let script = "trap '' HUP; referee play ep1/tower --timeout 0 -- sh -c 'kill -HUP $PPID; sleep 0.3; exec referee bot'";
    if installed("bash") {
        Room::new().shell(script).exits(0);
    }
}

#[test]
fn ctrl_c_prints_what_is_known() {
    let Some(room) = quirky("none") else { return };
    let child = start(&room, "test --random 100000 -j2 --bot bot.py", 40);
    let ran = signal(child, Signal::INT)
        .exits(130)
        .says("of 100000 games.")
        .says("jumps to win");
    assert_eq!(ran.stderr, "");
    assert_no_process_is_left(&room);
}

#[test]
fn a_closed_stdout_ends_the_run_quietly() {
    let Some(room) = quirky("none") else { return };
    let mut command = room.referee("test --timeout 0 --json --bot bot.py");
    // With JSON, nothing is printed before the first game has been played.
    let (_, closed) = std::io::pipe().unwrap();
    let ran = Ran::from(command.stdout(closed).output().unwrap()).exits(141);
    assert_eq!(ran.stderr, "");
    assert_no_process_is_left(&room);
}

#[test]
fn a_child_that_the_shell_left_us_is_spared() {
    if installed("bash") {
        let script = "(sleep 1; echo spared) & exec referee test";
        Room::new().shell(script).exits(0).says("spared");
    }
}

#[test]
#[ignore = "slow; `.ci/full` runs it"]
fn ten_thousand_games_fit_in_64_files() {
    let Some(room) = Room::mistaken("").filter(|_| installed("bash")) else {
        return;
    };
    let ran = room.shell("ulimit -n 64; referee test --random 10000 -j16 --size 3x3 && referee test --random 300 -j16 --bot bot.py");
    ran.exits(0)
        .says("10000 of 10000 won")
        .says("300 of 300 won");
}

/// After 100 games the referee tries a pipe as the bot's stdout, on which this bot hangs.
#[cfg(target_os = "linux")]
#[test]
fn a_bot_that_never_flushes_wins_a_long_run_too() {
    let room = Room::new().env("RUST_LOG", "referee::process=debug");
    room.write("bot.c", include_str!("../bots/languages/halving.c"));
    if installed("gcc") {
        room.run("test --random 150 --bot bot.c")
            .exits(0)
            .says("150 of 150 won")
            .notes("verdict: timeout");
    }
}

#[test]
fn many_jobs_cause_no_false_loss() {
    let Some(room) = Room::mistaken("") else {
        return;
    };
    room.run("test --random 200 -j16 --bot bot.py").exits(0);
    room.run("test --random 48 -j48 --no-warm-start --bot bot.py")
        .exits(0);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow; `.ci/full` runs it"]
fn a_starved_bot_is_called_starved() {
    let Some(room) = quirky("starved") else {
        return;
    };
    // The bot steps aside for anything else on its core, and this keeps that core busy.
    let hog = "import os, signal\nsignal.alarm(20)\nos.sched_setaffinity(0, {min(os.sched_getaffinity(0))})\nprint(flush=True)\nwhile True: pass";
    let mut hog = room
        .command("python3")
        .args(["-c", hog])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    std::io::Read::read_exact(&mut hog.stdout.take().unwrap(), &mut [0]).unwrap();
    let ran = room.run("play ep1/tower --bot bot.py");
    hog.kill().unwrap();
    hog.wait().unwrap();
    ran.exits(1).says("too little processor time");
}

#[test]
fn a_forked_bot_sees_what_a_fresh_one_sees() {
    let Some(room) = Room::with_bot("mirror") else {
        return;
    };
    let room = room.without_landlock();
    let parents_and_views = |options: &str| {
        room.write("seen", "");
        room.run(&format!("test --random 6 -j1 {options} --bot bot.py"))
            .exits(1)
            .says("6 exited")
            .says("status 1");
        let seen = room.read("seen");
        let games: Vec<Vec<_>> = seen
            .split("game ")
            .skip(1)
            .map(|game| game.splitn(3, ' ').collect())
            .collect();
        let distinct = |field: usize| {
            games
                .iter()
                .map(|game| game[field].to_owned())
                .collect::<HashSet<_>>()
        };
        assert_eq!(distinct(1).len(), games.len(), "`random` repeats");
        (distinct(0).len(), distinct(2))
    };
    let (fresh, forked) = (parents_and_views("--no-warm-start"), parents_and_views(""));
    assert_eq!(fresh.0, 1);
    assert_eq!(
        forked.0, 2,
        "the interpreter, and the referee when it confirms a loss"
    );
    assert!(
        fresh.1.len() == 1
            && fresh
                .1
                .iter()
                .all(|view| view.contains("ValueError: as planned"))
    );
    assert_eq!(forked.1, fresh.1);
}

#[test]
fn a_loss_that_only_forking_causes_does_not_count() {
    let Some(room) = Room::mistaken("") else {
        return;
    };
    room.write(
        "bot.py",
        format!(
            "import gc\nassert not gc.get_freeze_count()\n{}",
            room.read("bot.py")
        ),
    );
    room.run("test --random 12 --bot bot.py")
        .exits(0)
        .notes("warm starts are off");
    let ran = room
        .run("verify --size 3x3 --bot bot.py --json")
        .exits(0)
        .notes("warm starts are off");
    assert_eq!(ran.json()["exhaustive"], true);
}
