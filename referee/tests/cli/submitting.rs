//! What the judge is sure to refuse fails the bot, and what it may refuse is a doubt in the verdict.
//! `sources.rs` has a second file in each language.

use serde_json::json;

use crate::room::{Room, installed, unwrapped};
use crate::submissions::halving;

const PROBLEM: &str =
    "it needs `helper`, and the judge takes only one file; move that code into the bot's own";

/// With `bot.py`, which needs `helper.py`.
fn room_with_two_files() -> Option<Room> {
    let room = Room::new();
    room.write("helper.py", "");
    room.write("bot.py", format!("import helper\n{}", halving("py")));
    installed("python3").then_some(room)
}

#[test]
fn each_command_says_so_and_fails() {
    let Some(room) = room_with_two_files() else {
        return;
    };
    let verdict = format!("It wins, but cannot be submitted as it is: {PROBLEM}.");
    for command in ["play ep1/tower", "test ep1/tower", "verify --size 2x1"] {
        let command = format!("{command} --bot bot.py");
        let report = room.run(&format!("{command} --json")).exits(1).json();
        assert_eq!(report["submission_problems"], json!([PROBLEM]), "{command}");
        if command.starts_with("test") {
            room.run(&command).exits(1).says(&verdict);
        } else {
            room.run(&format!("{command} --html page.html"))
                .exits(1)
                .says(&verdict);
            assert!(room.read("page.html").contains(&verdict), "{command}");
        }
    }
    room.run("compare builtin bot.py ep1/tower")
        .exits(1)
        .says(&format!("bot.py cannot be submitted as it is: {PROBLEM}."));
    let bots = room
        .run("compare builtin bot.py ep1/tower --json")
        .json_lines();
    assert_eq!(
        json!([
            bots[0]["submission_problems"],
            bots[1]["submission_problems"]
        ]),
        json!([[], [PROBLEM]])
    );
}

#[test]
fn a_hunt_says_so_in_its_first_line() {
    let Some(room) = room_with_two_files() else {
        return;
    };
    room.write("bot.py", "import helper\ninput()\nprint(-1, 0)");
    let ran = room
        .run("verify --seed 1 --timeout 0 --bot bot.py")
        .exits(1);
    let opening = format!(
        "Will it pass? No. It cannot be submitted as it is: {PROBLEM}. Will it pass once that is fixed? No."
    );
    assert!(
        unwrapped(&ran.stdout).starts_with(&opening),
        "{}",
        ran.stdout
    );
}

#[test]
fn a_hunt_that_loses_no_game_is_a_fault() {
    let Some(room) = room_with_two_files() else {
        return;
    };
    let report = room
        .run("verify --seed 1 --seconds 1 --bot bot.py --json")
        .exits(1)
        .json();
    assert_eq!(
        json!([report["grade"], report["counterexample"]]),
        json!(["fault", null])
    );
}

#[test]
fn a_class_ranks_it_last() {
    let Some(room) = room_with_two_files() else {
        return;
    };
    room.write("loser.py", "input()\nprint(-1, 0)");
    room.run("compare bot.py loser.py builtin ep1/tower --csv marks.csv")
        .exits(0)
        .says("3  bot.py");
    assert!(room.read("marks.csv").contains(PROBLEM));
    // Only the newer of two versions has to be fit for the judge.
    room.run("compare bot.py builtin ep1/tower").exits(0);
}

#[test]
fn a_doubt_is_in_each_verdict_and_fails_nothing() {
    let room = Room::new();
    room.write(
        "bot.py",
        format!("import sys\ninput = sys.stdin.readline\n{}", halving("py")),
    );
    if !installed("python3") {
        return;
    }
    let doubt = "its answers are not flushed, so the judge may not see them; write `print(x, y, flush=True)`";
    let verdict = format!("It wins, but may fail on the judge: {doubt}.");
    for command in ["play ep1/tower", "test ep1/tower", "verify --size 2x1"] {
        let command = format!("{command} --bot bot.py");
        room.run(&command)
            .exits(0)
            .says(&verdict)
            .never_says("note:");
        let report = room.run(&format!("{command} --json")).exits(0).json();
        assert_eq!(
            json!([report["submission_problems"], report["submission_doubts"]]),
            json!([[], [doubt]])
        );
    }
}

#[test]
fn a_file_that_is_only_mentioned_is_no_problem() {
    for (tool, extension, start) in [
        (
            "python3",
            "py",
            "try:\n    import helper\nexcept ImportError:\n    pass",
        ),
        (
            "node",
            "js",
            "/*\nconst helper = require('./helper.js');\n*/",
        ),
        (
            "gcc",
            "c",
            "#include \"stdio.h\"\n#ifdef LOCAL\n#include \"helper.h\"\n#endif",
        ),
        (
            "gcc",
            "c",
            "#if __has_include(\"helper.h\")\n#include \"helper.h\"\n#endif",
        ),
        ("node", "js", "try { require('./helper.js'); } catch {}"),
        ("rustc", "rs", "#[cfg(test)]\nmod helper;"),
    ] {
        let room = Room::new();
        for helper in ["helper.py", "helper.js", "helper.h", "helper.rs"] {
            room.write(helper, "");
        }
        if installed(tool) {
            let source = format!("{start}\n{}", halving(extension));
            room.try_source(&format!("bot.{extension}"), source)
                .wins()
                .never_says("submitted");
        }
    }
}
