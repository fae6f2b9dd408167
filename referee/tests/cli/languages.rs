//! `--bot FILE`: each language for real, and bots that cannot start.

use std::fs;

use crate::room::{Ran, Room, installed};
use crate::submissions::halving;

/// The bot wins as an editor on Windows saves it. Once broken, it is refused.
fn plays(room: &Room, name: &str, text: &str) {
    let from_windows = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    room.try_source(name, from_windows).wins();
    // Pascal stops reading at `end.`, so the fault comes before the last line.
    let (most, last) = text.trim_end().rsplit_once('\n').unwrap();
    let ran = room.try_source(name, format!("{most}\n) broken ) (\n{last}\n"));
    let ran = ran.refused().says(&format!("{name} does not compile; `"));
    assert!(
        ran.stderr.lines().count() > 1,
        "the compiler's words are missing"
    );
    assert!(!ran.stderr.contains("/source/"), "{}", ran.stderr);
}

/// The starter reads each number as it should, and makes legal jumps until they run out.
fn starts(room: &Room, name: &str) {
    fs::remove_file(room.path(name)).unwrap();
    run_with(room, "new -e 2", name).exits(0);
    // Without a time limit, no time is spent on a diagnosis.
    let game = "play -e 2 --size 7x5 --start 4,3 --jumps 4 --bomb 6,1 --timeout 0 --bot";
    run_with(room, game, name)
        .exits(1)
        .says("7x5, 4 jumps: UNKNOWN")
        .says("5 4")
        .says("1 2")
        .never_says("note:");
}

fn run_with(room: &Room, args: &str, name: &str) -> Ran {
    room.referee(args).arg(name).output().unwrap().into()
}

/// The bot crashes, and the stderr that is shown names `place`.
fn crashes(room: &Room, name: &str, source: &str, place: &str, options: &str) -> Ran {
    room.write(name, source);
    let ran = run_with(room, &format!("play ep1/tower {options} --bot"), name);
    ran.exits(1).says("planted").says(place)
}

/// `review.rs` has the test for C and C++, which need Linux.
const NAME_THE_LINE_OF_A_CRASH: [&str; 10] = [
    "py", "js", "ts", "rs", "java", "kt", "cs", "go", "rb", "php",
];

macro_rules! languages {
    ($($(#[$rare:meta])? $test:ident: $tool:literal, $extension:literal, $place:literal, $crash:literal;)*) => {
        $(
            #[test]
            $(#[$rare])?
            fn $test() {
                if installed($tool) {
                    let (room, name) = (Room::hostile(), concat!("my bot.", $extension));
                    let unrelated_files = room.list(".").len();
                    plays(&room, name, &halving($extension));
                    crashes(&room, name, $crash, $place, "--timeout 0");
                    starts(&room, name);
                    assert_eq!(room.list(".").len(), unrelated_files + 1, "the user's folder stays clean");
                }
            }
        )*

        /// The unit tests of `crash_line` try each pattern without a process.
        #[test]
        #[ignore = "slow; `.ci/full` runs it"]
        fn a_diagnosis_names_the_line_of_a_crash() {
            for (tool, extension, place, crash) in [$(($tool, $extension, $place, $crash)),*] {
                if NAME_THE_LINE_OF_A_CRASH.contains(&extension) && installed(tool) {
                    let (name, line) = (format!("my bot.{extension}"), place.rsplit([':', ' ']).next().unwrap());
                    crashes(&Room::hostile(), &name, crash, place, "").says(&format!("--> {name}:{line}:"));
                }
            }
        }
    };
}

// Each row has a bot that crashes, after the place that its error must name. `.ci/full` runs those that are ignored.
languages! {
    python: "python3", "py", "my bot.py\", line 2",
        "input()\nraise ValueError(\"planted\")";
    javascript: "node", "js", "my bot.js:2",
        "readline();\nthrow new Error(\"planted\");";
    typescript: "tsc", "ts", "my bot.ts:4",
        "interface Gone {\n}\nreadline();\nthrow new Error(\"planted\");";
    c: "gcc", "c", "my bot.c:3",
        "#include <stdio.h>\n#include <stdlib.h>\nint main() { getchar(); fprintf(stderr, \"planted in %s:%d\\n\", __FILE__, __LINE__); abort(); }";
    cpp: "g++", "cpp", "my bot.cpp:3",
        "#include <cstdio>\n#include <cstdlib>\nint main() { getchar(); fprintf(stderr, \"planted in %s:%d\\n\", __FILE__, __LINE__); abort(); }";
    rust: "rustc", "rs", "my bot.rs:2",
        "fn main() {\nstd::io::stdin().lines().next(); panic!(\"planted\") }";
    java: "javac", "java", "my bot.java:2",
        "public class Player { public static void main(String[] a) throws Exception {\nSystem.in.read(); throw new Error(\"planted\"); } }";
    #[ignore] kotlin: "kotlinc", "kt", "my bot.kt:2",
        "fun main() {\nreadln(); error(\"planted\") }";
    #[ignore = "slow; `.ci/full` runs it"]
    csharp: "dotnet", "cs", "my bot.cs:line 2",
        "class Player { static unsafe void Main() {\nSystem.Console.ReadLine(); throw new System.Exception(\"planted\"); } }";
    perl: "perl", "pl", "my bot.pl line 2",
        "#!/usr/bin/perl\n<STDIN>; die \"planted\";";
    bash: "bash", "sh", "my bot.sh: line 2",
        "read -r size\nf() { planted; }; f";
    go: "go", "go", "my bot.go:3",
        "package main\nimport \"fmt\"\nfunc main() { fmt.Scanln(); panic(\"planted\") }";
    ruby: "ruby", "rb", "my bot.rb:2",
        "gets\nraise \"planted\"";
    php: "php", "php", "my bot.php:2",
        "<?php fgets(STDIN);\nthrow new Exception(\"planted\");";
    #[ignore] clojure: "clojure", "clj", "my bot.clj:2",
        "(ns Player)\n(defn -main [_] (read) (throw (Exception. \"planted\")))";
    #[ignore] d: "ldmd2", "d", "my bot.d(2)",
        "import std.stdio;\nvoid main() { readln(); throw new Exception(\"planted\"); }";
    #[ignore] dart: "dart", "dart", "bot.dart:2",
        "import \"dart:io\";\nvoid main() { stdin.readLineSync(); throw \"planted\"; }";
    #[ignore] fsharp: "dotnet", "fs", "my bot.fs:line 2",
        "stdin.ReadLine() |> ignore\nfailwith \"planted\"";
    #[ignore] groovy: "groovy", "groovy", "bot.groovy:2",
        "System.in.read()\nthrow new Exception(\"planted\")";
    #[ignore] haskell: "ghc", "hs", "my bot.hs:2",
        "main :: IO ()\nmain = getLine >> error \"planted\"";
    #[ignore] lua: "lua5.4", "lua", "my bot.lua:2",
        "io.read()\nerror(\"planted\")";
    #[ignore] objective_c: "gnustep-config", "m", "my bot.m:2",
        "#import <Foundation/Foundation.h>\nint main() { getchar(); fprintf(stderr, \"planted in %s:%d\\n\", __FILE__, __LINE__); abort(); }";
    #[ignore] ocaml: "ocamlopt", "ml", "my bot.ml\", line 2",
        "let _ = read_line ()\nlet () = raise (Failure \"planted\")";
    #[ignore] pascal: "fpc", "pas", "line 2 of",
        "{$mode objfpc} uses SysUtils;\nbegin ReadLn; raise Exception.Create('planted') end.";
    #[ignore] scala: "scalac", "scala", "my bot.scala:2",
        "object Player extends App {\nSystem.in.read(); sys.error(\"planted\") }";
    #[ignore] swift: "swiftc", "swift", "main.swift",
        "_ = readLine()\nfatalError(\"planted\")";
    #[ignore] vbnet: "dotnet", "vb", "my bot.vb:line 3",
        "Module Player\nSub Main()\nConsole.ReadLine() : Throw New Exception(\"planted\")\nEnd Sub\nEnd Module";
}

#[test]
fn javascript_ignores_a_module_package_and_forced_colour() {
    let room = Room::new().env("FORCE_COLOR", "1");
    room.write("package.json", r#"{"type": "module"}"#);
    let bot = halving("js");
    room.write("bot.js", format!("sloppy = require('fs');\n{bot}"));
    if installed("node") {
        room.try_bot("bot.js").exits(0);
    }
}

#[test]
fn a_missing_compiler_is_named() {
    let room = Room::new().env("PATH", "");
    room.write("bot.c", "int main() {}");
    room.try_bot("bot.c")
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
    write("bot.hx", "class Player {}\n", 0o644);
    write("lost", "#!/usr/bin/env no-such-interpreter\n", 0o755);
    write("empty.py", "", 0o644);
    write("plain", "echo 0 0\n", 0o755);
    write("good.lua", "#!/bin/sh\nexec referee bot\n", 0o755);
    room.try_bot("good").wins();
    room.try_bot("good.lua").wins();
    let bots = [
        "--bot missing.py",
        "--bot no-run-bit",
        "--bot crlf",
        "-- ./crlf",
        "--bot bot.hx",
        "--bot bot.hx --language haxe",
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

#[test]
fn language_names_one_for_any_ending() {
    if !installed("rustc") {
        return;
    }
    let room = Room::new();
    room.write("answer.txt", halving("rs"));
    for name in ["rust", "Rust", "rs", ".RS"] {
        room.run(&format!(
            "test ep1/tower --bot answer.txt --language {name}"
        ))
        .exits(0);
    }
}
