//! `referee new`. `languages.rs` plays each language's starter.

use std::fs;

use crate::room::{Room, in_project, installed};

#[test]
fn a_starter_is_written_once_and_its_next_command_works() {
    let room = Room::new();
    let ran = room.run("new bot.rs -e 2").exits(0);
    insta::assert_snapshot!(format!("{}\n{}", ran.stdout, room.read("bot.rs")));
    if installed("bash") {
        room.shell(ran.stdout.lines().last().unwrap())
            .exits(1)
            .says("ep2/5x16")
            .says("Your bot's answers are the same whatever the clue");
    }
    room.write("bot.rs", "mine");
    room.run("new bot.rs")
        .refused()
        .says("bot.rs is already there");
    assert_eq!(room.read("bot.rs"), "mine");
}

#[test]
fn a_starter_needs_a_language_and_a_folder() {
    let room = Room::new();
    room.run("new bot").refused().says(".py").says("--language");
    room.run("new nowhere/bot.py")
        .refused()
        .says("nowhere/bot.py");
    assert_eq!(room.list("."), [""; 0]);
    room.run("new bot.txt --language c++")
        .exits(0)
        .says("--language cpp");
}

#[test]
fn each_languages_starter_explains_the_episodes_clues() {
    let room = Room::new();
    let files = fs::read_dir(in_project("referee/languages")).unwrap();
    for folder in files.flatten().filter(|file| file.path().is_dir()) {
        let id = folder.file_name().into_string().unwrap();
        for (episode, clue, other) in [(1, "UR", "WARMER"), (2, "WARMER", "UR")] {
            let name = format!("{id}-{episode}");
            room.run(&format!("new {name} -e {episode} --language {id}"))
                .exits(0);
            let text = room.read(&name);
            assert!(text.contains(clue) && !text.contains(other), "{text}");
            assert!(
                text.contains("Your search goes here") && text.contains("top left"),
                "{text}"
            );
        }
    }
    assert_eq!(room.list(".").len(), 27 * 2);
}
