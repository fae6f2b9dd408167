//! The grade that a hunt gives, its first line, and its exit status.

use serde_json::json;

use crate::room::Room;

const HUNT: &str = "verify --seed 1 --seconds 900 --bot bot.py";

#[test]
fn strict_fails_a_bot_that_only_goes_over_our_limit() {
    if let Some(room) = Room::mistaken("column-not-pinned") {
        let ran = room.run(&format!("{HUNT} --strict --json")).exits(1);
        assert_eq!(ran.json()["grade"], "advice");
    }
}

#[test]
fn a_hunt_that_hardly_began_is_inconclusive() {
    let Some(room) = Room::mistaken("") else {
        return;
    };
    room.write(
        "bot.py",
        format!("import time\ntime.sleep(0.8)\n{}", room.read("bot.py")),
    );
    let ran = room
        .run("verify --seconds 1 --bot bot.py --json")
        .exits(2)
        .notes("--seconds");
    let result = ran.json();
    assert_eq!(
        json!([
            result["complete"],
            result["grade"],
            result["counterexample"]
        ]),
        json!([false, "inconclusive", null])
    );
    let ran = room
        .run("verify --seconds 1 --html page.html --bot bot.py")
        .exits(2)
        .says("give it more time with --seconds");
    assert!(
        ran.stdout
            .starts_with("Will it pass? Not known. Too few games "),
        "{ran:?}"
    );
    assert!(
        !ran.stdout.contains("No game lost") && !room.read("page.html").contains("No game lost")
    );
}

#[test]
fn each_episode_has_its_own_totals() {
    Room::new()
        .run("test ep1 ep2")
        .exits(0)
        .says("the judge's own tests: 15 of 15")
        .says("jumps to win in episode 1: mean ")
        .says("jumps to win in episode 2: mean ");
}

#[test]
fn the_evasive_test_opens_as_on_the_judge() {
    let room = Room::new();
    let first_clue = |scenario| {
        room.run(&format!("play {scenario} --json")).exits(0).json()["turns"][0]["clue"].take()
    };
    assert_eq!(first_clue("ep1/evasive"), "UL");
    room.write(
        "stored.toml",
        "episode = 1\nsize = [100, 100]\nstart = [5, 98]\njumps = 7\nbomb = \"evasive\"",
    );
    assert_eq!(first_clue("stored.toml"), "UR");
}

#[test]
fn a_bot_that_cannot_start_is_one_error_and_no_lost_game() {
    let Some(room) = Room::mistaken("") else {
        return;
    };
    for command in [
        "test",
        "test --random 50",
        "verify --json",
        "verify --size 9x9 --json",
    ] {
        let ran = room
            .run(&format!("{command} -- python3 missing.py"))
            .exits(2)
            .notes("never read its input");
        assert_eq!(ran.stderr.matches("missing.py").count(), 1, "{ran:?}");
        match command.ends_with("--json") {
            true => assert!(ran.json()["error"].as_str().unwrap().contains("missing.py")),
            false => assert!(!ran.stdout.contains("exited")),
        }
    }
}

#[test]
fn a_bot_that_never_prints_is_told_so_after_few_games() {
    let Some(room) = Room::mistaken("") else {
        return;
    };
    room.write("bot.py", "while True:\n    input()\n");
    let ran = room.run("test -e 2 --bot bot.py").exits(1);
    let ran = ran.says("Stopped after 7 of 16 games, since the bot answered in none.");
    // Only Linux tells what a silent bot is doing.
    if cfg!(target_os = "linux") {
        ran.says("It never prints an answer to that clue");
    }
    let result = room.run(&format!("{HUNT} --json")).exits(1).json();
    assert_eq!(
        json!([result["pass_chance"], result["complete"], result["bombs"]]),
        json!([0.0, true, 3])
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_terminal_shows_the_first_loss_before_the_report() {
    let room = Room::mistaken("float").filter(|_| crate::room::installed("script"));
    if let Some(room) = room {
        let command = format!("script -qec 'referee {HUNT}' /dev/null");
        let shown = room.env("TERM", "xterm").shell(&command).stdout;
        let (before, _) = shown.split_once("Will it pass?").unwrap();
        assert!(before.contains("It has lost a game in 4x8"), "{shown:?}");
    }
}
