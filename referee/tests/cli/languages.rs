//! `--bot FILE`: each language for real, and bots that cannot start.

use std::fs;

use crate::room::{Ran, Room, fixture, installed};

fn test_with(room: &Room, file: &str) -> Ran {
    room.referee("test ep1/tower ep1/not-there --bot")
        .arg(file)
        .output()
        .unwrap()
        .into()
}

/// The bot wins as it is, and as an editor on Windows saves it. Once broken, it is refused.
fn plays(tool: &str, source: &str) {
    if !installed(tool) {
        return;
    }
    let (room, text) = (Room::new(), fs::read_to_string(fixture(source)).unwrap());
    let name = format!("my bot.{}", source.rsplit('.').next().unwrap());
    for saved in [
        text.clone(),
        format!("\u{FEFF}{}", text.replace('\n', "\r\n")),
    ] {
        room.write(&name, saved);
        test_with(&room, &name).exits(0).says("2 of 2 won");
    }
    room.write(&name, format!("{text}\n) broken (\n"));
    let ran = test_with(&room, &name)
        .refused()
        .says(&format!("{name} does not compile; `{tool}` says:"));
    assert!(
        ran.stderr.lines().count() > 1,
        "the compiler's words are missing"
    );
    assert_eq!(room.list("."), [name], "the user's folder stays clean");
}

macro_rules! languages {
    ($($test:ident: $tool:literal, $source:literal;)*) => {$(
        #[test]
        fn $test() {
            plays($tool, $source);
        }
    )*};
}

languages! {
    python: "python3", "../../examples/halving.py";
    javascript: "node", "bots/languages/halving.js";
    c: "gcc", "bots/languages/halving.c";
    cpp: "g++", "bots/languages/halving.cpp";
    rust: "rustc", "bots/languages/halving.rs";
    java: "javac", "bots/languages/halving.java";
    perl: "perl", "bots/languages/halving.pl";
    bash: "bash", "bots/languages/halving.sh";
    go: "go", "bots/languages/halving.go";
    ruby: "ruby", "bots/languages/halving.rb";
    php: "php", "bots/languages/halving.php";
}

#[test]
fn javascript_ignores_a_module_package_and_forced_colour() {
    let room = Room::new().env("FORCE_COLOR", "1");
    room.write("package.json", r#"{"type": "module"}"#);
    let bot = fs::read_to_string(fixture("bots/languages/halving.js")).unwrap();
    room.write("bot.js", format!("sloppy = require('fs');\n{bot}"));
    if installed("node") {
        test_with(&room, "bot.js").exits(0);
    }
}

#[test]
fn a_missing_compiler_is_named() {
    let room = Room::new().env("PATH", "");
    room.write("bot.c", "int main() {}");
    test_with(&room, "bot.c")
        .refused()
        .says("C needs `gcc`, which is not on the PATH");
}

#[cfg(unix)]
#[test]
fn an_executable_runs_as_it_is_or_says_why_not() {
    use std::os::unix::fs::PermissionsExt;

    let room = Room::new();
    let write = |name: &str, text: &str, mode| {
        room.write(name, text);
        fs::set_permissions(room.path(name), fs::Permissions::from_mode(mode)).unwrap();
    };
    write("good", "#!/bin/sh\nexec referee bot\n", 0o755);
    write("no-run-bit", "#!/bin/sh\n", 0o644);
    write("crlf", "#!/usr/bin/env sh\r\n", 0o755);
    write("crlf.sh", "#!/bin/bash\r\n", 0o755);
    write("lost", "#!/usr/bin/env no-such-interpreter\n", 0o755);
    write("empty.py", "", 0o644);
    write("plain", "echo 0 0\n", 0o755);
    test_with(&room, "good").exits(0);
    let bots = [
        "--bot missing.py",
        "--bot no-run-bit",
        "--bot crlf",
        "-- ./crlf",
        "--bot crlf.sh",
        "--bot lost",
        "--bot plain",
        "--bot empty.py",
        "--bot .",
        "-- good",
        "-- no-such-program",
    ];
    let errors = bots.map(|bot| {
        format!(
            "{bot}\n{}",
            room.run(&format!("test {bot}")).refused().stderr
        )
    });
    insta::assert_snapshot!(errors.join("\n"));
}
