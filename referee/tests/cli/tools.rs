//! Finding tools, the user's own languages, and `referee languages`.

use std::fs;

use crate::room::{REFEREE, Room, installed};
use crate::submissions::halving;

/// With nothing on the PATH but its own folders `WindowsApps` and `bin`.
fn bare_room() -> Room {
    let room = Room::new().with_folder("XDG_CONFIG_HOME", "config");
    let [apps, bin] = ["WindowsApps", "bin"].map(|name| room.path(name));
    for folder in [&apps, &bin, &room.path("config/shadows/languages/toy")] {
        fs::create_dir_all(folder).unwrap();
    }
    room.env("PATH", &format!("{}:{}", apps.display(), bin.display()))
}

/// Makes `bin/NAME`, which runs the real `tool`.
fn stand_in(room: &Room, name: &str, tool: &str) {
    let path = std::env::var("PATH").unwrap();
    room.write_program(
        &format!("bin/{name}"),
        &format!("#!/bin/sh\nPATH='{path}' exec {tool} \"$@\"\n"),
    );
}

#[test]
fn python_has_three_names_and_the_stores_alias_is_none_of_them() {
    for name in ["python", "py"]
        .into_iter()
        .filter(|_| installed("python3"))
    {
        let room = bare_room();
        room.write_program(
            "WindowsApps/python3",
            "#!/bin/sh\necho Python was not found\nexit 49\n",
        );
        let ran = room.try_source("bot.py", halving("py")).refused();
        ran.says("only a link to the Microsoft Store")
            .says("to install it");
        stand_in(&room, name, "python3");
        room.try_bot("bot.py").wins();
    }
}

#[test]
fn clang_stands_in_for_gcc() {
    let room = bare_room();
    stand_in(&room, "clang", "gcc");
    if installed("gcc") {
        room.try_source("bot.c", halving("c")).wins();
    }
}

#[test]
#[ignore = "needs Mono"]
fn mono_stands_in_for_dotnet() {
    let room = bare_room();
    stand_in(&room, "mcs", "mcs");
    if installed("mcs") {
        room.try_source("bot.cs", halving("cs"))
            .refused()
            .says("`mono` would do too");
        stand_in(&room, "mono", "mono");
        room.try_bot("bot.cs").wins();
    }
}

const TOY: &str = r#"
name = "Toy"
extensions = ["toy"]
support = ["front.sh"]

[[toolchain]]
tool = ["no-such-tool"]
run = ["{tool}"]

[[toolchain]]
tool = ["/bin/sh"]
build = [["/bin/cp", "{dir}/front.sh", "{out}/all"], ["{tool}", "-c", '/bin/cat "$0" >> "$1"', "{source}", "{out}/all"]]
run = ["{tool}", "{out}/all", { on = ["windows"], args = ["never"] }, { on = ["linux", "macos", "other"], args = ["bot"] }]
"#;

#[test]
fn a_user_adds_a_language() {
    let room = bare_room();
    room.write("config/shadows/languages/toy/language.toml", TOY);
    room.write(
        "config/shadows/languages/toy/front.sh",
        format!("referee='{REFEREE}'\n"),
    );
    room.try_source("bot.toy", "exec \"$referee\" \"$1\"")
        .wins();
    room.run("languages").exits(0).says("Toy");
    room.run("new other.toy").refused().says("starter.toy");
    room.write("config/shadows/languages/toy/front.sh", "read size; exit\n");
    room.try_bot("bot.toy").exits(1);
}

#[test]
fn a_user_overrides_a_language_starting_from_ours() {
    let room = bare_room();
    let ours = room.run("languages python").exits(0).stdout;
    room.write(
        "config/shadows/languages/python.toml",
        ours.replace("\"python3\"", "\"snake\""),
    );
    stand_in(&room, "snake", "python3");
    if installed("python3") {
        room.try_source("bot.py", halving("py")).wins();
    }
}

#[test]
fn a_bad_entry_is_refused_with_its_file_and_line() {
    let room = bare_room();
    room.write(
        "config/shadows/languages/toy.toml",
        TOY.replace("extensions", "suffixes"),
    );
    room.try_source("bot.toy", "x")
        .refused()
        .says("toy.toml")
        .says("line 3")
        .says("unknown field `suffixes`");
}

#[test]
fn no_entry_is_read_from_the_bots_folder() {
    let room = Room::new().env("XDG_CONFIG_HOME", ".");
    fs::create_dir_all(room.path("shadows/languages")).unwrap();
    for name in ["language.toml", "toy.toml", "shadows/languages/toy.toml"] {
        room.write(name, TOY);
    }
    room.try_source("bot.toy", "x")
        .refused()
        .says("no language that we know");
}

#[cfg(target_os = "linux")]
#[test]
fn the_list_shows_what_is_found_and_how_to_get_the_rest() {
    let room = bare_room();
    room.write_program("bin/clang", "#!/bin/sh\necho Debian clang version 14.0.6\n");
    room.write_program("bin/ruby", "#!/bin/sh\necho no version is set\nexit 1\n");
    let list = room.run("languages").exits(0).stdout;
    insta::assert_snapshot!(list.replace(room.path("").to_str().unwrap(), ""));
}
