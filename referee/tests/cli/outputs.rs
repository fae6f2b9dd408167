//! An output replaces only an empty file, or one of its own kind.

use std::fs;

use insta::assert_snapshot;

use crate::room::{Room, fixture};

/// The kind of file that each command writes, and the command up to that file's name.
const OUTPUTS: [(&str, &str); 9] = [
    ("page", "play ep1/tower --html"),
    ("page", "replay records/ep1-tower --html"),
    ("page", "verify --size 3x3 --html"),
    ("page", "compare builtin builtin ep1/tower --html"),
    ("table", "compare builtin builtin ep1/tower --csv"),
    ("record", "play ep1/tower --record"),
    ("record", "import log.txt -o"),
    ("bundle", "bundle -o"),
    ("starter", "new --language python"),
];

/// How the files of the releases open. A record of theirs is in `frozen`.
const RELEASED: [(&str, &str); 3] = [
    (
        "page",
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>Shadows of the Knight</title>
<style>
"#,
    ),
    (
        "table",
        "\u{FEFF}\"rank\",\"bot\",\"games\",\"won\",\"mean\",\"worst\",\"slowest_first_turn_ms\",\
         \"slowest_turn_ms\",\"main_loss\",\"error\"\r\n",
    ),
    (
        "bundle",
        "// A bot for both episodes of Shadows of the Knight. Made by `referee bundle`.\n",
    ),
];

fn room_with_log() -> Room {
    let room = Room::new();
    room.write("log.txt", "2 1\n2\n0 0\nR\n1 0\n");
    room
}

#[test]
fn an_output_replaces_its_own_kind_and_no_other() {
    let room = room_with_log();
    let mut files = Vec::from(RELEASED.map(|(kind, text)| (kind, text.to_owned())));
    for (kind, command) in OUTPUTS {
        room.write("out", "");
        room.run(&format!("{command} out")).exits(0);
        files.push((kind, room.read("out")));
    }
    let frozen = |name| fs::read_to_string(fixture(&format!("frozen/1-{name}.toml"))).unwrap();
    files.extend([
        ("record", frozen("record")),
        ("scenario", frozen("scenario")),
        ("notes", format!("My bug:\n```\n{}```\n", frozen("record"))),
        ("marks", RELEASED[1].1.replace('\r', ",\"mark\"\r")),
        (
            "own page",
            "<!doctype html>\n<title>Shadows of the Knight</title>\n".to_owned(),
        ),
    ]);
    for (kind, command) in OUTPUTS {
        for (old_kind, old) in &files {
            room.write("out", old);
            let ran = room.run(&format!("{command} out"));
            if kind == *old_kind && kind != "starter" {
                ran.exits(0);
            } else {
                ran.refused().says("left as it is");
                assert_eq!(&room.read("out"), old, "{command} over {old_kind}");
            }
        }
    }
}

#[test]
fn a_refusal_names_the_slip() {
    let room = room_with_log();
    let source = b"# Caf\xE9, in Latin-1\n";
    room.write("ann.py", source);
    room.write("bob.py", source);
    let errors = [
        "compare --csv ann.py bob.py",
        "verify --html ann.py",
        "play --record ann.py",
        "bundle -o ann.py",
        "import -o log.txt game.toml",
    ]
    .map(|command| format!("{command}\n{}", room.run(command).refused().stderr));
    assert_snapshot!(errors.join("\n"));
    assert_eq!(fs::read(room.path("ann.py")).unwrap(), source);
}

#[test]
fn a_folder_of_records_keeps_the_users_own_files() {
    let (room, command) = (Room::new(), "test ep1/tower --jumps 2 --record lost");
    room.run(command).exits(1);
    let kept = format!("lost/{}", room.list("lost")[0]);
    room.write("lost/mine.toml", "size = [5, 5]");
    room.run(command).exits(1);
    room.write(&kept, "size = [5, 5]");
    room.run(command).refused().says("is not a record");
    assert_eq!(room.read(&kept), "size = [5, 5]");
}

#[cfg(unix)]
#[test]
fn a_file_that_appears_during_the_game_is_kept() {
    let room = Room::new();
    let mut command = room.referee("play ep1/tower --timeout 60000 --html out -- /bin/sh -c");
    let output = command.arg("echo mine > out; exec referee bot").output();
    crate::room::Ran::from(output.unwrap())
        .exits(2)
        .says("won in 6 of 6")
        .notes("is not a page");
    assert_eq!(room.read("out"), "mine\n");
}
