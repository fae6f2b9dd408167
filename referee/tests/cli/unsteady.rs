//! Bots that do not play the same game the same way twice. No shortcut may hide their losses.

use serde_json::json;

use crate::room::{Room, installed};

/// A right bot, after these lines.
fn after(lines: &str) -> Option<Room> {
    let room = Room::mistaken("")?.without_landlock();
    room.write(
        "bot.py",
        format!("import os, sys\n{lines}\n{}", room.read("bot.py")),
    );
    Some(room)
}

/// Sets `start` to the number of times that the bot has started in a fresh process, this time included.
const COUNT_STARTS: &str = "start = None
if not __import__('gc').get_freeze_count():
    with open(os.environ['ROOM'] + '/starts', 'a') as file:
        file.write('.'); file.flush(); start = file.tell()";

#[test]
fn a_second_try_that_wins_does_not_take_a_loss_back() {
    let Some(room) = after(&format!("{COUNT_STARTS}\nif start == 3: sys.exit()")) else {
        return;
    };
    room.run("test --random 10 -j1 --bot bot.py --record lost")
        .exits(1)
        .says("9 of 10 won, 1 exited")
        .says("does not always play alike")
        .says("ended in the same way in 0 of 10 tries");
    assert_eq!(room.list("lost").len(), 1);
}

#[test]
#[ignore = "slow; `.ci/full` runs it"]
fn one_loss_among_the_repeats_spoils_exhaustive() {
    // The walk of 4x4 takes 11 games, and as many check them.
    for start in [2, 8] {
        let Some(room) = after(&format!(
            "{COUNT_STARTS}\nif start == {start}: print(-1, 0)"
        )) else {
            return;
        };
        let result = room
            .run("verify --size 4x4 -j1 --bot bot.py --json")
            .exits(1)
            .json();
        assert_eq!(
            json!([
                result["exhaustive"],
                result["deterministic"],
                result["counterexample"]["verdict"]
            ]),
            json!([false, false, "out-of-bounds"])
        );
    }
}

#[test]
#[ignore = "slow; `.ci/full` runs it"]
fn string_hash_order_shows_although_forks_share_it() {
    let Some(room) = after("assert next(iter({'a', 'b'})) != 'a', input()") else {
        return;
    };
    for _ in 0..3 {
        let result = room
            .run("verify -j1 --size 20x20 --bot bot.py --json")
            .exits(1)
            .json();
        assert_eq!(result["exhaustive"], false);
    }
}

#[test]
fn a_timeout_on_the_first_pipe_is_kept() {
    let room = Room::new().without_landlock();
    let count = "static void spin_once(void) __attribute__((constructor));
        static void spin_once(void) {
            setvbuf(stdout, NULL, _IOLBF, 0);
            char path[999];
            sprintf(path, \"%s/starts\", getenv(\"ROOM\"));
            FILE *starts = fopen(path, \"a\");
            fputc('.', starts);
            long start = ftell(starts);
            fclose(starts);
            while (start == 101 && clock() < 5 * CLOCKS_PER_SEC) {}
        }";
    room.write(
        "bot.c",
        format!(
            "#include <stdlib.h>\n#include <time.h>\n{}\n{count}",
            include_str!("../bots/languages/halving.c")
        ),
    );
    if installed("gcc") {
        room.run("test --random 200 -j1 --bot bot.c")
            .exits(1)
            .says("199 of 200 won, 1 timeout");
    }
}

#[cfg(unix)]
#[test]
fn one_stall_in_a_warm_runtime_is_no_fault() {
    let stalls = "mark = os.environ['ROOM'] + '/stalled'
if __import__('gc').get_freeze_count() and not os.path.exists(mark):
    open(mark, 'w').close(); __import__('time').sleep(5)";
    let Some(room) = after(stalls) else { return };
    let report = room
        .run("verify --size 4x4 -j1 --bot bot.py --json")
        .exits(0)
        .json();
    assert!(report["deterministic"] == true && room.path("stalled").exists());
}

#[cfg(unix)]
#[test]
fn a_bot_that_needs_a_terminal_wins_a_long_run() {
    if !installed("bash") {
        return;
    }
    let ran = Room::new()
        .shell("referee test --random 150 --json -- sh -c '[ -t 1 ] && exec referee bot'")
        .exits(0);
    assert_eq!((ran.json_lines().len(), ran.stderr.as_str()), (150, ""));
}

#[cfg(unix)]
#[test]
fn json_shows_no_game_of_a_shortcut_that_was_dropped() {
    let lines = "import gc\nif gc.get_freeze_count():\n    print('forked', file=sys.stderr)";
    let Some(room) = after(lines) else { return };
    room.write(
        "bot.py",
        room.read("bot.py").replace(
            "past = ",
            "assert not gc.get_freeze_count() or width < 9000\npast = ",
        ),
    );
    let ran = room
        .run("test --random 200 --seed 1 --json --bot bot.py")
        .exits(0)
        .notes("warm starts are off");
    assert!(ran.json_lines().len() == 200 && !ran.stdout.contains("forked"));
}

#[test]
fn a_bot_that_is_late_once_is_told_so_and_not_that_it_is_random() {
    let Some(room) = after(&format!(
        "{COUNT_STARTS}\nif start == 3: __import__('time').sleep(3)"
    )) else {
        return;
    };
    room.run("test --random 10 -j1 --bot bot.py")
        .exits(1)
        .says("The bot is not always in time")
        .never_says("play alike");
}
