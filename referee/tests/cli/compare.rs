//! `compare`.

use std::fs;

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::room::{Ran, Room, with_mistakes};

/// With a file for each mistake, named for it, and `right.py`.
fn class(folder: &str, mistakes: &[&str]) -> Option<Room> {
    let room = Room::with_bot("mistakes")?;
    fs::create_dir_all(room.path(folder)).unwrap();
    for mistake in mistakes.iter().chain(&["right"]) {
        let source = with_mistakes(&room.read("bot.py"), mistake);
        room.write(&format!("{folder}/{mistake}.py"), source);
    }
    Some(room)
}

fn compare(room: &Room, args: &str) -> Ran {
    room.run(&format!("compare --timeout 0 {args}"))
}

fn without_diagnoses(text: &str) -> String {
    let diagnosis = regex::Regex::new(r"(?m)^  (It|Your bot).+").unwrap();
    diagnosis.replace_all(text, "  [diagnosis]").into_owned()
}

/// Runs each command that was printed, which must end as the line above it says, and counts them.
fn commands_that_show_their_games(room: &Room, ran: &Ran) -> usize {
    let outcome = regex::Regex::new(r"won in \d+ of \d+|\S+ on turn \d+").unwrap();
    let lines: Vec<_> = ran.stdout.lines().map(str::trim).collect();
    let shown = lines
        .windows(2)
        .filter(|pair| pair[1].starts_with("referee play"));
    for pair in shown.clone() {
        room.run(&pair[1].strip_prefix("referee").unwrap().replace('\\', "/"))
            .says(outcome.find(pair[0]).unwrap().as_str());
    }
    shown.count()
}

#[test]
fn two_bots_are_compared_as_their_separate_tests_would_be() {
    let Some(room) = class(".", &["keeps-current", "rounds-up"]) else {
        return;
    };
    let games = "--random 40 --size 20x20 --jumps 4 --seed 3 --json";
    let [first, second] = ["keeps-current", "rounds-up"].map(|bot| {
        room.run(&format!("test {games} --timeout 0 --bot {bot}.py"))
            .json_lines()
    });
    let lines = compare(&room, &format!("keeps-current.py rounds-up.py {games}"))
        .exits(1)
        .json_lines();
    assert_eq!(lines.len(), 3);

    let jumps = |game: &Value| {
        game["jumps_used"]
            .as_i64()
            .filter(|_| game["verdict"] == "won")
    };
    for (line, games) in lines.iter().zip([&first, &second]) {
        let wins: Vec<_> = games.iter().filter_map(jumps).collect();
        assert_eq!(
            json!([line["games"], line["won"], line["worst"], line["error"]]),
            json!([40, wins.len(), wins.iter().max(), null])
        );
        let mean = wins.iter().sum::<i64>() as f64 / wins.len() as f64;
        assert!((line["mean"].as_f64().unwrap() - mean).abs() < 1e-9);
    }
    let kind = |pair: (&Value, &Value)| match (jumps(pair.0), jumps(pair.1)) {
        (None, None) => "both_lost",
        (None, Some(_)) => "fixed",
        (Some(_), None) => "newly_lost",
        (Some(before), Some(after)) if after < before => "faster",
        (Some(before), Some(after)) if after > before => "slower",
        _ => "same",
    };
    for key in [
        "fixed",
        "newly_lost",
        "faster",
        "slower",
        "same",
        "both_lost",
    ] {
        let count = first
            .iter()
            .zip(&second)
            .filter(|&pair| kind(pair) == key)
            .count();
        assert!(count > 0 || key == "both_lost", "no game is {key}");
        assert_eq!(lines[2][key], count, "{key}");
    }
}

#[test]
fn the_games_that_differ_come_with_commands_that_show_them() {
    let Some(room) = class(".", &["keeps-current"]) else {
        return;
    };
    let ran = compare(&room, "right.py keeps-current.py ep1 --random 10").exits(1);
    assert_snapshot!(without_diagnoses(&ran.steady()));
    assert!(commands_that_show_their_games(&room, &ran) >= 4);
    compare(&room, "keeps-current.py right.py --random 9").exits(0);
}

#[test]
fn the_games_are_the_visible_tests_and_200_more_unless_others_are_named() {
    let room = Room::new();
    fs::create_dir(room.path("lost")).unwrap();
    room.write("lost/a.toml", "size = [5, 5]");
    compare(&room, "builtin builtin")
        .exits(0)
        .says("207 games each, seed 1")
        .says("no clear difference");
    for (games, count) in [
        ("lost", 1),
        ("lost/a.toml edge --random 2", 13),
        ("--size 2x2", 200),
    ] {
        let lines = compare(&room, &format!("builtin builtin {games} --json"))
            .exits(0)
            .json_lines();
        assert_eq!(lines[0]["games"], count);
    }
}

#[test]
fn a_class_is_ranked_and_a_broken_file_is_a_row() {
    let Some(room) = class(
        "class",
        &["one-step", "float", "crashes-when-wide", "swapped"],
    ) else {
        return;
    };
    room.write("class/broken.py", "def (");
    room.write("class/notes.txt", "");
    let ran = compare(&room, "class builtin ep1 --csv marks.csv")
        .exits(0)
        .notes("notes.txt");
    let table = ran.steady().replace('\\', "/");
    assert_snapshot!(without_diagnoses(
        table.rsplit_once("could not start").unwrap().0
    ));
    assert_eq!(commands_that_show_their_games(&room, &ran), 6);
    ran.says("SyntaxError");

    let sheet = room.read("marks.csv").replace('\\', "/");
    let rows: Vec<_> = sheet.split("\r\n").collect();
    assert!(rows[0].starts_with("\u{FEFF}\"rank\",\"bot\",\"games\",\"won\",\"mean\""));
    assert!(rows[1].starts_with("1,\"class/right.py\",7,7,"), "{sheet}");
    assert!(rows[7].contains("class/broken.py") && rows[7].contains("SyntaxError"));
    assert_eq!(rows.len(), 9);

    let lines = compare(&room, "class/right.py class/broken.py ep1/tower --json")
        .exits(2)
        .json_lines();
    assert_eq!(
        json!([lines.len(), lines[1]["won"], lines[1]["mean"]]),
        json!([2, 0, null])
    );
    assert!(lines[1]["error"].as_str().unwrap().contains("SyntaxError"));
}

#[test]
fn a_class_opens_with_the_mistake_that_most_share_and_each_gets_a_fix() {
    let Some(room) = class("class", &[]) else {
        return;
    };
    let sound = std::fs::read_to_string(crate::room::in_project("examples/halving.py")).unwrap();
    let students = [
        ("ann", "print(y, x)"),
        ("bo", "print(y, x)"),
        ("cy", "print(x, y); x = y = 0"),
    ];
    for (student, answer) in students {
        room.write(
            &format!("class/{student}.py"),
            sound.replace("print(x, y)", answer),
        );
    }
    let ran = room.run("compare class ep1 --timeout 5000 --csv marks.csv --html page.html");
    let ran = (ran
        .exits(0)
        .says("swapped-axes (line 26) To fix it: Print x, the column,"))
    .stdout;
    let opening = Vec::from_iter(ran.lines().skip(2).take(3))
        .join("\n")
        .replace('\\', "/");
    assert_snapshot!(opening, @r"
    2 bots share the mistake swapped-axes: class/ann.py, class/bo.py
    The rule: In every pair, the column comes first: the width before the height, and x before y.
    ");
    let sheet = room.read("marks.csv");
    assert!(
        sheet.contains(",\"mistake\",\"line\",\"fix\",\"pass_chance\"\r\n"),
        "{sheet}"
    );
    assert_eq!(
        sheet
            .matches(",\"swapped-axes\",26,\"Print x, the column,")
            .count(),
        2,
        "{sheet}"
    );
    assert!(
        room.read("page.html")
            .contains("2 bots share the mistake swapped-axes")
    );
}

#[test]
fn a_bot_for_the_other_episode_is_named() {
    let Some(room) = class(".", &[]) else { return };
    room.run("compare builtin right.py ep2/24x24")
        .exits(1)
        .says("perhaps a bot for the other episode");
}

#[test]
fn a_bot_that_plays_by_chance_is_named() {
    let Some(room) = class(".", &["random"]) else {
        return;
    };
    let ran = compare(
        &room,
        "random.py right.py --random 6 --size 999x999 --jumps 99",
    )
    .exits(0);
    // Only where games are forked are some of them played twice.
    assert_eq!(
        ran.stdout.contains("random.py does not always play"),
        cfg!(unix),
        "{ran:?}"
    );
}

#[cfg(unix)]
#[test]
fn a_stopped_run_shows_the_bots_that_finished_and_writes_no_file() {
    use std::process::Stdio;

    use rustix::process::{Pid, Signal, kill_process};

    let Some(room) = class(".", &[]) else { return };
    let room = room.without_landlock();
    room.write(
        "slow.py",
        "import os, time\nopen(os.environ['ROOM'] + '/began', 'w')\ntime.sleep(9)\n",
    );
    compare(&room, "builtin builtin ep1/tower --csv marks.csv").exits(0);
    let earlier = room.read("marks.csv");
    let mut command =
        room.referee("compare right.py slow.py builtin ep1/tower --timeout 0 --csv marks.csv");
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    while !room.path("began").exists() {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let ran = Ran::from(child.wait_with_output().unwrap()).exits(130);
    ran.says("1  right.py")
        .notes("slow.py and any bots after it are left out");
    assert_eq!(room.read("marks.csv"), earlier);
}

#[test]
fn each_student_gets_a_row_with_a_result_or_a_reason() {
    let Some(room) = class("class", &[]) else {
        return;
    };
    let bot = room.read("class/right.py");
    for folder in ["bob", "cy", "pictures"] {
        fs::create_dir(room.path("class").join(folder)).unwrap();
    }
    for file in [
        "ann.py.txt",
        "bob/main.py",
        "cy/one.py",
        "cy/two.py",
        "right.py.bak",
        "notes.txt",
    ] {
        room.write(&format!("class/{file}"), &bot);
    }
    let rows = compare(&room, "class ep1/tower --json")
        .exits(0)
        .json_lines();
    let facts = |row: &serde_json::Value| {
        let reason = row["error"]
            .as_str()
            .map(|it| it.split([':', ';', '(']).nth(1).unwrap().trim());
        json!([
            row["bot"].as_str().unwrap().replace('\\', "/"),
            row["won"],
            reason
        ])
    };
    assert_eq!(
        Vec::from_iter(rows.iter().map(facts)),
        [
            json!([
                "class/ann.py.txt",
                0,
                "its file extension is of no language that we know"
            ]),
            json!(["class/bob/main.py", 1, null]),
            json!([
                "class/cy",
                0,
                "it is a folder, and the judge takes only one file"
            ]),
            json!(["class/right.py", 1, null]),
        ]
    );
}

#[test]
fn a_slip_is_refused_before_any_game() {
    let room = Room::new();
    fs::create_dir(room.path("empty")).unwrap();
    room.write("a.py", "mine");
    for (args, says) in [
        ("a.py", "two bots or more"),
        ("a.py builtin b.py", "b.py: no such file"),
        ("a.py builtin ep1/towr", "did you mean ep1/tower"),
        ("a.py builtin empty", "holds no bot"),
        ("a.py builtin --csv a.py", "so it was left as it is"),
    ] {
        compare(&room, args).refused().says(says);
    }
}

#[test]
fn a_ranking_on_the_default_games_gives_each_chance() {
    let Some(room) = class(".", &["float"]) else {
        return;
    };
    room.write("broken.py", "def (");
    let chances = |games: &str| {
        let rows = compare(
            &room,
            &format!("right.py float.py broken.py {games} --json"),
        );
        Value::from_iter(
            rows.json_lines()
                .iter_mut()
                .map(|it| it["pass_chance"].take()),
        )
    };
    assert_eq!(chances(""), json!([0.99, 0.0, null]));
    assert_eq!(chances("ep1/tower"), json!([null, null, null]));
}
