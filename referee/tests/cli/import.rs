//! `import`: console text, replays and transcripts.

use std::fs;

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::room::{Ran, Room, fixture};

const TRANSCRIPT: &str = "4 8\n40\n2 3\nDR\n3 5\nD\n3 6\nD\n3 7\n";

fn log(name: &str) -> String {
    fs::read_to_string(fixture(&format!("logs/{name}.txt"))).unwrap()
}

fn import(room: &Room, text: impl AsRef<[u8]>, options: &str) -> Ran {
    room.write("log.txt", text);
    room.run(&format!("import log.txt -o game.toml {options}"))
}

#[test]
fn console_text_takes_its_size_from_the_test_that_matches() {
    let room = Room::new();
    let said = import(&room, log("won"), "").exits(0).stdout;
    assert_snapshot!(said + &room.read("game.toml"));
    room.run("replay game.toml").exits(0);
    import(&room, log("won"), "--size 5x9 --jumps 3")
        .exits(0)
        .says("Size 5x9: from the options")
        .says("won in 3 of 3");
    import(&room, log("won"), "--size 5x9")
        .exits(0)
        .says("a guess");
}

#[test]
fn a_lost_game_keeps_what_the_clues_allow() {
    let room = Room::new();
    import(&room, log("lost"), "")
        .exits(0)
        .says("ep1/tower")
        .says("out-of-jumps");
    assert!(room.read("game.toml").contains("bomb = \"unknown\""));
    room.run("replay game.toml")
        .exits(1)
        .says("Still possible: 72 windows, x 0..0, y 8..79");
    let played = room.run("play game.toml --jumps 9 --json").json();
    assert!((8..=79).contains(&played["bomb"][1].as_i64().unwrap()));
}

#[test]
fn the_consoles_other_endings_become_verdicts() {
    let room = Room::new();
    let opening =
        "Game information:\nBatman is on window (2,3)\nThe bombs are located below Batman\n";
    let endings = [
        (
            "Game information:\nTimeout: too late\nBatman is on window (2,3)",
            "timeout",
        ),
        (
            "Standard Output Stream:\n2.5 5\nGame information:\nFailure: bad",
            "bad-output",
        ),
        (
            "Standard Output Stream:\n2 8\nGame information:\nFailure: outside",
            "out-of-bounds",
        ),
        ("Standard Output Stream:\n2 5", "unfinished"),
    ];
    for (ending, verdict) in endings {
        import(&room, format!("{opening}{ending}"), "").exits(0);
        assert_eq!(
            room.run("replay game.toml --json").exits(1).json()["verdict"],
            verdict
        );
    }
}

#[test]
fn episode_2_console_text_needs_no_first_clue() {
    let room = Room::new();
    import(&room, log("episode2"), "")
        .exits(0)
        .says("episode 2")
        .says("ep2/5x16")
        .says("won in 3 of 80");
}

#[test]
fn a_transcript_of_any_game_gives_that_game() {
    let room = Room::new();
    for game in room
        .run("test ep1 ep2/18x32 ep2/1x100-evasive --json")
        .json_lines()
    {
        let pair = |key: &str| format!("{} {}", game[key][0], game[key][1]);
        let mut text = format!(
            "{}\n{}\n{}\n",
            pair("size"),
            game["jumps_allowed"],
            pair("start")
        );
        for turn in game["turns"].as_array().unwrap() {
            text += &format!(
                "{}\n{}\n",
                turn["clue"].as_str().unwrap(),
                turn["answer"].as_str().unwrap()
            );
        }
        import(
            &room,
            text,
            &format!("--bomb {}", pair("bomb").replace(' ', ",")),
        )
        .exits(0);
        let imported = room.run("replay game.toml --json").exits(0).json();
        for key in [
            "episode",
            "size",
            "start",
            "bomb",
            "jumps_allowed",
            "jumps_used",
        ] {
            assert_eq!(imported[key], game[key]);
        }
    }
}

#[test]
fn a_win_is_claimed_only_when_the_clues_prove_it() {
    let room = Room::new();
    import(&room, TRANSCRIPT, "")
        .exits(0)
        .says("won in 3 of 40 jumps, bomb at 3,7");
    import(&room, "4 8\n40\n2 3\nDR\n3 5\n", "")
        .exits(0)
        .says("unfinished")
        .says("add --bomb 3,5");
    let game = room.run("replay game.toml --json").exits(1).json();
    assert_eq!(
        json!([game["bomb_known"], game["bomb"][0]]),
        json!([false, 3])
    );
}

#[test]
fn logs_read_alike_from_stdin_and_however_they_are_saved() {
    let room = Room::new();
    for text in [log("won"), TRANSCRIPT.to_owned()] {
        import(&room, &text, "").exits(0);
        let windows = format!("\u{FEFF}{}", text.replace('\n', " \r\n\r\n"));
        let bytes: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_cmd::Command::from_std(room.referee("import - -o piped.toml"))
            .write_stdin(bytes)
            .assert()
            .success();
        assert_eq!(room.read("piped.toml"), room.read("game.toml"));
    }
}

#[test]
fn a_lost_character_matters_only_where_it_breaks_the_log() {
    let room = Room::new();
    import(
        &room,
        [b"R\xE9sultat\n", log("won").as_bytes()].concat(),
        "",
    )
    .exits(0);
    let without_mark = Vec::from_iter(TRANSCRIPT.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [&b"4\xA08\n40\n2 3\nDR\n3 5\n"[..], &without_mark] {
        import(&room, bytes, "")
            .refused()
            .says("save the file as UTF-8");
    }
}

#[test]
fn a_log_is_refused_at_the_first_turn_past_its_limit() {
    // The last clue is impossible as well, but following a long log that far would take minutes.
    let log = format!(
        "9 9\n3\n0 0\nUNKNOWN\n0 0\n{}WARMER\n",
        "SAME\n0 0\n".repeat(9)
    );
    import(&Room::new(), log, "")
        .refused()
        .says("line 10: turn 4: the game had ended on turn 3");
}

#[test]
fn a_contradictory_or_unreadable_log_is_refused_at_its_line() {
    let room = Room::new();
    let (won, transcript) = (log("won"), TRANSCRIPT.to_owned());
    let edits = [
        (&transcript, "D\n3 6", "L\n3 6"),
        (&transcript, "D\n3 6", "DOWN\n3 6"),
        (&transcript, "D\n3 6", "WARMER\n3 6"),
        (&transcript, "3 5\n", ""),
        (&transcript, "40", "2"),
        (&transcript, "2 3", "9 3"),
        (&transcript, TRANSCRIPT, "Dear diary"),
        (&transcript, TRANSCRIPT, ""),
        (
            &won,
            "located below Batman",
            "located above and to the left of Batman",
        ),
        (&won, "located below Batman", "located near Batman"),
        (&won, "from window (3,5)", "from window (1,1)"),
        (&won, "to window (3,5)", "to window (3,4)"),
        (&won, "to window (3,5)", "to window (3;5)"),
        (&won, "(2,3)", "(1,3)"),
    ];
    let errors = edits.map(|(text, old, new)| {
        format!(
            "{old:?} -> {new:?}\n{}",
            import(&room, text.replace(old, new), "").refused().stderr
        )
    });
    assert_snapshot!(errors.join("\n"));
    assert_eq!(room.list("."), ["log.txt"]);
}

/// A won game in the test "Less jumps".
fn frames() -> Value {
    let jump = |from: &str, to: &str, before: &str, after: &str| {
        json!({
            "agentId": 0,
            "stdout": to.replace(',', " ") + "\n",
            "stderr": format!("going to {to}\n"),
            "gameInformation": format!("{before}You moved from window ({from}) to window ({to})\n{after}"),
        })
    };
    json!([
        { "gameInformation": "You are on window (2,29)\nThe bombs are located above you\n", "stdout": null },
        jump("2,29", "2,14", "", "The bombs are located below you\n"),
        jump("2,14", "2,21", "Success: well done\n", ""),
    ])
}

#[test]
fn the_judges_replay_is_read_from_its_frames() {
    let (room, replay) = (Room::new(), json!({ "gameId": 7, "frames": frames() }));
    for text in [
        replay.to_string(),
        format!("{:#}", json!({ "gameResult": replay })),
        format!("My game:\n```json\n{replay}\n```"),
    ] {
        import(&room, text, "")
            .exits(0)
            .says("ep1/less-jumps")
            .says("won in 2 of 49 jumps, bomb at 2,21");
        let game = room.run("replay game.toml --json").exits(0).json();
        let turn = &game["turns"][1];
        assert_eq!(
            json!([turn["clue"], turn["answer"], turn["stderr"]]),
            json!(["D", "2 21", "going to 2,21\n"])
        );
    }
    let mut late = frames();
    late[2] = json!({ "gameInformation": "Timeout: too late" });
    import(&room, json!({ "frames": late }).to_string(), "")
        .exits(0)
        .says("timeout on turn 2");
}

#[test]
fn what_is_not_understood_makes_no_record() {
    let (room, replay) = (Room::new(), json!({ "frames": frames() }).to_string());
    let start = "You are on window (2,29)\nThe bombs are located above you\n";
    let answer = "Standard Output Stream:\n2 14\nGame information:\nSomething new\n";
    let texts = [
        ("other JSON", json!({ "log": start }).to_string()),
        ("a bare list", frames().to_string()),
        ("half a replay", replay[..200].to_owned()),
        (
            "another puzzle",
            json!({ "frames": [{ "gameInformation": "Thor moves", "stdout": "N" }] }).to_string(),
        ),
        ("a frame that is wrong", replay.replace("2 21", "2 22")),
        (
            "a replay within a script",
            format!("const game = {replay};"),
        ),
        ("no line breaks", log("won").replace('\n', " ")),
        ("unknown words", format!("{start}{answer}{answer}")),
    ];
    let errors =
        texts.map(|(what, text)| format!("{what}\n{}", import(&room, text, "").refused().stderr));
    assert_snapshot!(errors.join("\n"));
    assert_eq!(room.list("."), ["log.txt"]);
}

#[test]
fn the_jump_that_the_judge_repeats_after_a_failure_is_no_jump() {
    let clue = "The bombs are located below Batman\n";
    let output = |answer: &str| format!("Standard Output Stream:\n{answer}\nGame information:\n");
    let moved =
        |from: u32, to: u32| format!("Batman moved from window (0,{from}) to window (0,{to})\n");
    let start = format!("Game information:\nBatman is on window (0,1)\n{clue}");
    let one_jump = format!("{start}{}{}{clue}", output("0 2"), moved(1, 2));
    let invalid = "Failure: invalid input. Expected 'x y'\n";
    for (before, repeated) in [(&start, moved(1, 1)), (&one_jump, moved(1, 2))] {
        for (ending, verdict) in [
            (output("hello") + invalid, "bad-output"),
            (invalid.to_owned(), "bad-output"),
            (output("0 99") + "Failure: outside\n", "out-of-bounds"),
            ("Timeout: no answer in time\n".to_owned(), "timeout"),
        ] {
            let room = Room::new();
            room.write("log.txt", format!("{before}{ending}{repeated}"));
            room.run("import log.txt -o game.toml").exits(0);
            assert_eq!(
                room.run("replay game.toml --json").json()["verdict"],
                verdict,
                "{ending}"
            );
        }
    }
}

#[test]
fn an_option_that_does_not_fit_the_log_is_named() {
    for options in ["--bomb 3,5", "--jumps 2", "--size 4x6"] {
        let name = options.split(' ').next().unwrap();
        import(&Room::new(), log("won"), options)
            .refused()
            .says(&format!("{name} does not fit this log"));
    }
}
