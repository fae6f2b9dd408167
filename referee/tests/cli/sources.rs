//! The bot under test is its file as it was when the run began, read as its author meant, in its own folder.

use std::fs;

use crate::room::{Ran, Room, installed};
use crate::submissions::halving;

/// With `start` as its first statements.
fn beginning_with(start: &str, extension: &str) -> String {
    let bot = halving(extension);
    match bot.strip_prefix("<?php") {
        Some(rest) => format!("<?php {start}{rest}"),
        None => format!("{start}\n{bot}"),
    }
}

#[test]
fn a_save_during_the_run_has_no_effect() {
    // Each bot saves over its own file.
    for (tool, extension, save) in [
        (
            "python3",
            "py",
            "with open(__file__, 'w') as f: f.write('(')",
        ),
        (
            "node",
            "js",
            "require('fs').writeFileSync(__filename, '(');",
        ),
        ("ruby", "rb", "File.write(__FILE__, '(') if $0 == __FILE__"),
        ("perl", "pl", "open my $f, '>', $0; print $f '('; close $f;"),
        ("php", "php", "file_put_contents(__FILE__, '(');"),
        ("bash", "sh", "printf '(' > \"${BASH_SOURCE[0]}\""),
    ] {
        if installed(tool) {
            let (room, name) = (Room::new().without_landlock(), format!("bot.{extension}"));
            room.try_source(&name, beginning_with(save, extension))
                .wins();
            assert_eq!(room.read(&name), "(");
        }
    }
}

#[test]
fn a_traceback_shows_the_lines_that_ran() {
    let room = Room::new().without_landlock();
    room.write(
        "bot.py",
        "input()\nopen(__file__, 'w').write('saved\\n' * 9)\n1 // 0  # as it was\n",
    );
    if installed("python3") {
        let ran = room.run("play ep1/tower --timeout 0 --bot bot.py").exits(1);
        ran.says("bot.py\", line 3")
            .says("1 // 0  # as it was")
            .never_says("run.py");
    }
}

#[cfg(unix)]
#[test]
fn an_executable_that_is_replaced_goes_on_as_it_was() {
    if !installed("mv") || !installed("dirname") {
        return;
    }
    let room = Room::new().without_landlock();
    room.write_program("inner", "#!/bin/sh\nexec referee bot\n");
    let replace = "cd \"$ROOM\"; echo 'not a bot' > new; mv new bot";
    for bot in ["--bot bot", "-- ./bot"] {
        room.write_program(
            "bot",
            &format!("#!/bin/sh\n{replace}\nexec \"$(dirname \"$0\")/inner\"\n"),
        );
        room.run(&format!("test ep1/tower ep1/not-there -j 1 {bot}"))
            .wins();
        assert_eq!(room.read("bot"), "not a bot\n");
    }
}

#[test]
fn a_source_that_a_command_names_goes_on_as_it_was() {
    let room = Room::new();
    room.write("helper.py", "");
    let save = "import helper\nwith open('bot.py', 'w') as f: f.write('(')";
    room.write("bot.py", beginning_with(save, "py"));
    if installed("python3") {
        room.run("test ep1/tower ep1/not-there -j 1 -- python3 -u bot.py")
            .wins();
        assert_eq!(room.read("bot.py"), "(");
    }
}

#[test]
#[ignore = "slow; `.ci/full` runs it"]
fn a_source_with_a_mark_finds_the_files_beside_it() {
    for (tool, extension, start, helper, text) in [
        ("python3", "py", "import helper", "helper.py", ""),
        ("node", "js", "require('./helper.js');", "helper.js", ""),
        (
            "tsc",
            "ts",
            "import { one } from './helper'; one();",
            "helper.ts",
            "export const one = () => 1;",
        ),
        ("ruby", "rb", "require_relative 'helper'", "helper.rb", ""),
        (
            "perl",
            "pl",
            "use FindBin; require \"$FindBin::Bin/helper.pl\";",
            "helper.pl",
            "1;",
        ),
        (
            "php",
            "php",
            "require 'helper.php'; require __DIR__ . '/helper.php';",
            "helper.php",
            "",
        ),
        (
            "bash",
            "sh",
            ". \"$(dirname \"$0\")/helper.sh\" || exit",
            "helper.sh",
            "",
        ),
        ("gcc", "c", "#include \"helper.h\"", "helper.h", ""),
        ("rustc", "rs", "mod helper;", "helper.rs", ""),
        (
            "node",
            "js",
            "const {\n  one,\n} = require('./helper');",
            "helper.js",
            "",
        ),
        (
            "ruby",
            "rb",
            "require File.join(__dir__, 'helper') # if any",
            "helper.rb",
            "",
        ),
        (
            "python3",
            "py",
            "import os\nopen(os.path.dirname(__file__) + '/helper.txt')",
            "helper.txt",
            "",
        ),
        // These paths start from the current folder, which is not the bot's.
        (
            "ruby",
            "rb",
            "require './helper'; load 'helper.rb'",
            "helper.rb",
            "",
        ),
        (
            "perl",
            "pl",
            "require './helper.pl'; do(\"./helper.pl\") or die;",
            "helper.pl",
            "1;",
        ),
        ("perl", "pl", "use lib '.'; use helper;", "helper.pm", "1;"),
        ("php", "php", "require './helper.php';", "helper.php", ""),
        (
            "bash",
            "sh",
            "source ./helper.sh || exit\n. \"helper.sh\" || exit",
            "helper.sh",
            "",
        ),
    ] {
        if installed(tool) {
            let room = Room::new();
            fs::create_dir(room.path("my code")).unwrap();
            room.write(&format!("my code/{helper}"), text);
            let source = format!("\u{FEFF}{}", beginning_with(start, extension));
            room.write(&format!("my code/bot.{extension}"), source);
            let mut play = room.referee("play ep1/tower --timeout 0 --bot");
            Ran::from(
                play.arg(format!("my code/bot.{extension}"))
                    .output()
                    .unwrap(),
            )
            .exits(1)
            .says("It wins, but cannot be submitted as it is: ")
            .says("helper");
        }
    }
}

#[test]
fn a_source_that_a_lost_character_breaks_is_told_to_be_saved_as_utf8() {
    let utf16_without_mark = b"x\0=\x001\0\n\0";
    for (tool, name, source) in [
        (
            "python3",
            "bot.py",
            &b"# coding: latin-1\nc\xF4t\xE9 = 0\n"[..],
        ),
        ("python3", "bot.py", utf16_without_mark),
        ("perl", "bot.pl", b"1;\nmy $c\xF4t\xE9 = 0;\n"),
    ] {
        if installed(tool) {
            Room::new()
                .try_source(name, source)
                .refused()
                .says("save the file as UTF-8");
        }
    }
    if installed("python3") {
        let ran = Room::new().try_source("bot.py", b"# trouv\xE9\n) broken (\n");
        ran.exits(2).never_says("UTF-8");
    }
}

#[test]
fn a_source_that_is_not_utf8_still_plays() {
    let utf16 = format!("\u{FEFF}assert ord('€') == 0x20AC\n{}", halving("py"));
    let with_bot = |start: &[u8]| [start, halving("py").as_bytes()].concat();
    for source in [
        // In a legacy encoding, only the text of comments and strings is affected.
        with_bot(b"# trouv\xE9\nassert 'trouv\xE9' == 'trouv\\ufffd'\n"),
        with_bot(b"# coding: cp1251\n# \xE9\n"),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        if installed("python3") {
            let room = Room::new();
            room.write("bot.py", source);
            // This game is played from a warm start, and then from a plain one.
            room.run("test --random 1 --bot bot.py")
                .exits(0)
                .never_says("note:");
        }
    }
}
