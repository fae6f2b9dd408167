//! Language entries: those written for an earlier release, and where a tracer and a debugger come from.

use std::fs;

use crate::room::{Room, fixture, in_project, installed};
use crate::submissions::halving;

/// A room in which `entry` is the user's own language `id`, with these files beside it.
fn room_with_entry(id: &str, entry: &str, files: &[(&str, &str)]) -> Room {
    let room = Room::new().with_folder("XDG_CONFIG_HOME", "config");
    let folder = format!("config/shadows/languages/{id}");
    fs::create_dir_all(room.path(&folder)).unwrap();
    for (name, text) in files.iter().chain(&[("language.toml", entry)]) {
        room.write(&format!("{folder}/{name}"), text);
    }
    room
}

fn frozen_entry(name: &str) -> String {
    fs::read_to_string(fixture(&format!("frozen/1-language-{name}.toml"))).unwrap()
}

#[test]
fn an_old_entry_with_every_key_still_works() {
    if !installed("bash") {
        return;
    }
    let build = r#"[ "$3" = --again ] || { echo needs --again; exit 1; }; cp "$1" "$2""#;
    let room = room_with_entry(
        "every",
        &frozen_entry("every-key"),
        &[("build.sh.in", build)],
    );
    let start = "OLD_WORD\n# argument one\n[ \"$1\" = one ] || exit\n";
    room.write("bot.every", format!("{start}{}", halving("sh")));
    room.run("test --random 2 --bot bot.every")
        .wins()
        .notes("`OLD_WORD` was replaced")
        .notes("it was built at the second try")
        .notes("the linter says hello")
        .notes("this is only a sample");
    room.try_source("bot.every", "OLD_WORD\nread -r; echo boom >&2")
        .exits(1)
        .says("It went boom");
    room.try_source("bot.every", halving("sh"))
        .refused()
        .says("a file is missing");
}

#[test]
fn an_old_python_entry_still_plays_with_warm_starts() {
    if installed("python3") {
        let room = room_with_entry("python", &frozen_entry("python"), &[]);
        room.write("bot.py", halving("py"));
        room.run("test --random 2 --bot bot.py")
            .wins()
            .never_says("afresh");
    }
}

/// It names the built-in support files one by one, so those may come to need no other file.
#[test]
fn a_copy_of_the_python_entry_of_format_2_still_gets_warm_starts_and_repairs() {
    if !installed("python3") || !installed("bash") {
        return;
    }
    let entry = fs::read_to_string(fixture("frozen/2-language-python.toml")).unwrap();
    let room = room_with_entry("python", &entry, &[]);
    room.write(
        "bot.py",
        halving("py").replace("right = x - 1", "right = x + 1"),
    );
    room.run("play --size 7x7 --start 3,3 --bomb 0,0 --timeout 5000 --bot bot.py")
        .exits(1)
        .says("to `right = x - 1`");
    room.run("test --random 1 --size 2x1 --start 0,0 --bot bot.py")
        .exits(0)
        .never_says("afresh");
    room.shell("printf 'p clue\\nq\\n' | referee replay records/ep1-tower --debug --turn 1 --timeout 0 --bot bot.py")
        .exits(0)
        .says("(Pdb) 'D'");
}

#[test]
fn an_entry_can_bring_a_tracer_and_a_pattern_for_crashes() {
    if !installed("bash") {
        return;
    }
    let entry = r#"
        name = "Mine"
        extensions = ["mine"]
        crash_line = '{file}: line (\d+)'
        toolchain = [{ tool = ["bash"], run = ["{tool}", "{source}"] }]
        tracer = { support = ["trace.sh"], setup = [["SETUP"]], run = ["{tool}", "{dir}/trace.sh"] }
    "#;
    let stands_still = "read; read; read here; while read; do echo $here; done";
    let says_nine =
        r#"for game in {0..99}; do echo "{\"game\": $game, \"answer\": \"9 9\"}"; done"#;
    let crashes = "read\nplanted";
    for (setup, tracer, bot, words) in [
        (
            "true",
            "echo it broke >&2",
            stands_still,
            "could not be traced: it broke.",
        ),
        (
            "true",
            says_nine,
            stands_still,
            "gave other answers when it was traced.",
        ),
        (
            "no-such-tool",
            "",
            stands_still,
            "could not be traced: cannot run bot.mine",
        ),
        ("true", "echo it broke >&2", crashes, "--> bot.mine:2:"),
    ] {
        let room = room_with_entry(
            "mine",
            &entry.replace("SETUP", setup),
            &[("trace.sh", tracer)],
        );
        room.write("bot.mine", bot);
        room.run("play ep1/tower --timeout 5000 --bot bot.mine")
            .exits(1)
            .says(words);
    }
}

#[test]
fn a_python_command_is_traced_and_debugged() {
    if installed("python3") && installed("bash") {
        let room = Room::new();
        let (game, bot) = (
            "--size 9x9 --start 8,8 --bomb 0,3",
            "-- python3 -u -B bot.py",
        );
        room.write("bot.py", fs::read(in_project("examples/buggy.py")).unwrap());
        room.run(&format!("play {game} --record lost.toml {bot}"))
            .exits(1)
            .says("does not lead to the right case for L");
        room.shell(&format!(
            "printf 'p clue, x, y\\nq\\n' | referee replay lost.toml --debug {bot}"
        ))
        .exits(0)
        .says("bot.py(10)<module>()")
        .says("(Pdb) ('L', 3, 3)");
        // Here the file is only an argument of some other program.
        for command in ["python3 -m runner bot.py", "bash bot.py"] {
            room.run(&format!("replay lost.toml --debug -- {command}"))
                .refused()
                .says("--debug opens");
        }
    }
}

#[test]
fn an_entry_can_bring_a_debugger_of_its_own() {
    let entry = r#"
        name = "Mine"
        extensions = ["mine"]
        toolchain = [{ tool = ["bash"], run = ["{tool}", "{source}"], env = { WORD = "stop" } }]
        debugger = { script = "debug.sh", run = ["{tool}", "-c", "{script}", "{file}", "{turn}", "{input}"] }
    "#;
    let script = r#"echo "$WORD ${0##*/} at turn $1 of $2""#;
    let room = room_with_entry("mine", entry, &[("debug.sh", script)]);
    room.write("bot.mine", halving("sh"));
    if installed("bash") {
        room.run("replay records/ep1-tower --debug --turn 2 --bot bot.mine")
            .exits(0)
            .says("stop bot.mine at turn 2 of 1 80\n");
    }
}
