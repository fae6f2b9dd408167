//! The wrong file in the wrong place, and text that pasting has changed.

use std::fs;

use crate::room::{REFEREE, Room, fixture};

fn log(name: &str) -> String {
    fs::read_to_string(fixture(&format!("logs/{name}.txt"))).unwrap()
}

/// The record that a log gives.
#[track_caller]
fn imported(text: &str) -> String {
    let room = Room::new();
    room.write("log.txt", text);
    room.run("import log.txt -o game.toml").exits(0);
    room.read("game.toml")
}

#[test]
fn a_bot_in_the_place_of_a_game() {
    let room = Room::new();
    room.write("bot.py", "w, h = input().split()\n");
    for command in ["test", "play", "verify", "replay"] {
        room.run(&format!("{command} bot.py"))
            .refused()
            .says("did you mean `--bot bot.py`?");
    }
    let program = room.referee("test").arg(REFEREE).output().unwrap();
    crate::room::Ran::from(program)
        .refused()
        .says("looks like a bot");
    room.run("test referee bot")
        .refused()
        .says("goes after `--`");

    room.write("game.d", "size = [5, 5]");
    room.run("play game.d").exits(0);
}

#[test]
fn a_log_in_the_place_of_a_record() {
    let room = Room::new();
    for text in [
        &log("won"),
        "4 8\n40\n2 3\nDR\n3 5\n",
        "Infos :\nBatman est en (2,3)",
    ] {
        room.write("console.txt", text);
        for command in ["replay", "play", "test"] {
            room.run(&format!("{command} console.txt"))
                .refused()
                .says("`referee import LOG -o game.toml`");
        }
    }
    room.write("game.toml", "name = \"Batman is on (2,3)\"\nsize = 5x5");
    room.run("play game.toml").refused().says("line 2");
}

#[test]
fn a_pasted_scenario_or_record_is_read() {
    let room = Room::new();
    room.run("play ep1/tower --record game.toml").exits(0);
    let record = room.read("game.toml");
    let clean = room.run("replay game.toml").exits(0).stdout;
    let curly = record.replace("= \"", "= “").replace("\"\n", "”\n");
    for pasted in [
        format!("It fails here:\n\n```toml\n{record}```\nAny idea?"),
        record.replace(' ', "\u{A0}"),
        format!("~~~\n\u{200B}{}~~~", curly.replace(" =", "\u{202F}=")),
    ] {
        room.write("game.toml", pasted);
        assert_eq!(room.run("replay game.toml").exits(0).stdout, clean);
        room.run("play game.toml").exits(0).says("1x80 from 0,1");
    }
    room.write("game.toml", "Look:\n```\nsize = [5, 5]\njumps = 0\n```");
    room.run("play game.toml").refused().says("line 4");
}

#[test]
fn a_string_keeps_the_characters_that_pasting_also_makes() {
    let room = Room::new();
    let name = "“a”\u{A0}b";
    for text in [
        format!("name = \"{name}\""),
        format!("```\nname = \"{name}\"\n```"),
    ] {
        room.write("game.toml", text);
        assert_eq!(room.run("play game.toml --json").json()["name"], name);
    }
}

#[test]
fn a_log_is_read_in_each_wording() {
    for text in [log("won"), log("lost"), log("episode2")] {
        let one_line = text
            .replace(")\nThe", "). The")
            .replace(")\nDistance", ") Distance");
        let you = |text: &str| {
            text.replace("Batman is", "You are")
                .replace("Batman moved", "You moved")
                .replace("Batman", "you")
        };
        for worded in [
            one_line.replace("on window", "on the window"),
            you(&text),
            you(&one_line),
            text.replace(' ', "\u{A0}"),
            text.replace("Distance to the bombs: WARMER", "You moved closer"),
            text.replace("Distance to the bombs", "No closer than ever"),
        ] {
            assert_eq!(imported(&worded), imported(&text), "{worded}");
        }
    }
    let transcript = "4 8\n40\n2 3\nDR\n3 5\n";
    assert_eq!(
        imported(&format!("```\n{transcript}```\n")),
        imported(transcript)
    );
}

#[test]
fn a_log_in_another_language_is_told_from_one_that_is_cut_short() {
    let room = Room::new();
    let french = "Informations :\nBatman est sur la fenêtre (2,3)\nSortie standard :\n3 5\n";
    let headed = french.replace("Informations :", "Game information:");
    for (text, says) in [
        (french, "no heading was recognised"),
        (
            &french.replace("Batman est", "Vous êtes"),
            "no heading was recognised",
        ),
        (&headed, "line 2: cannot read \"Batman est"),
    ] {
        room.write("log.txt", text);
        room.run("import log.txt -o game.toml")
            .refused()
            .says(says)
            .says("switch the site to English");
    }
    room.write("log.txt", "Game information:\nBatman is on window (2,3)\n");
    room.run("import log.txt -o game.toml")
        .refused()
        .says("copy the whole of it");
}

#[cfg(unix)]
#[test]
fn a_printed_command_works_for_a_bot_whose_name_starts_with_a_dash() {
    use crate::room::installed;

    if !installed("python3") || !installed("bash") {
        return;
    }
    let room = Room::new();
    let written = room.run("new -- -dash.py").exits(0);
    let lost = room
        .run("play ep1/tower --timeout 0 --bot=-dash.py")
        .exits(1);
    for ran in [written, lost] {
        let mut lines = ran.stdout.lines();
        let command = lines.find(|line| line.ends_with("--bot ./-dash.py"));
        // Without a time limit, no time is spent on a diagnosis.
        let command = command.unwrap().replace(" --timeout 0", "");
        room.shell(&format!("{command} --timeout 0"))
            .exits(1)
            .says("out-of-jumps");
    }
}

#[test]
fn the_first_line_says_so_when_no_bot_was_named() {
    let room = Room::new();
    for command in ["play ep1/tower", "test ep1/tower", "verify --size 3x3"] {
        let ran = room.run(command).exits(0);
        assert!(ran.stdout.starts_with("Our own bot is playing."), "{ran:?}");
        room.run(&format!("{command} -- referee bot"))
            .exits(0)
            .never_says("Our own bot");
    }
}
