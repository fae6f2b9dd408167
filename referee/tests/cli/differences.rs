//! What the judge accepts, we accept; what it refuses, we fail; and what it may refuse, we doubt.

use crate::room::{Ran, Room, installed};
use crate::submissions::halving;

/// Plays the sample bot with `old` changed to `new`. `None` skips the test.
pub(crate) fn changed(tool: &str, extension: &str, old: &str, new: &str) -> Option<Ran> {
    let source = halving(extension);
    assert!(source.contains(old));
    let name = format!("bot.{extension}");
    installed(tool).then(|| Room::new().try_source(&name, source.replacen(old, new, 1)))
}

#[test]
#[ignore = "slow; `.ci/full` runs it"]
fn java_runs_in_a_package_and_needs_a_player() {
    if let Some(ran) = changed("javac", "java", "", "package com.me;\n") {
        ran.wins_with_doubt("drop the line `package com.me;`");
    }
    for class in ["class Solution", "public class Solution"] {
        if let Some(ran) = changed("javac", "java", "class Player", class) {
            let ran = ran.refused().says("rename").says("`Player`");
            assert_eq!(ran.stderr.lines().count(), 1);
        }
    }
}

#[test]
fn cpp_has_what_the_judges_headers_bring() {
    let start = "#include <algorithm>\nvoid set(int &a, int &b) { std::tie(a, b) = std::make_pair(1, 2); }\n";
    if let Some(ran) = changed("g++", "cpp", "", start) {
        ran.wins().never_says("note:");
    }
}

#[test]
fn cpp_that_can_end_without_return_is_doubted_each_time() {
    for _fresh_then_kept in 0..2 {
        if let Some(ran) = changed("g++", "cpp", "", "\nint sign(int a) { if (a) return 1; }\n") {
            ran.wins_with_doubt("the function at bot.cpp:2 can end without `return`");
        }
    }
}

#[test]
fn c_calls_what_it_has_not_declared() {
    let calls = "int main(void) {\nvolatile double half = 0.5;\nif (ceil(half) != 1 || !crypt(\"a\", \"bc\")) return 1;";
    if cfg!(target_os = "linux")
        && let Some(ran) = changed("gcc", "c", "int main(void) {", calls)
    {
        ran.wins();
    }
}

#[test]
fn c_may_be_old_fashioned() {
    let lax =
        "twice(a) { return 2 * a; }\nint nothing(void) { return; }\nchar *mixed = (int *)0;\n";
    if let Some(ran) = changed("gcc", "c", "", lax) {
        ran.wins();
    }
}

#[test]
#[ignore = "fetches crates"]
fn rust_gets_the_judges_crates() {
    let uses = "use itertools::Itertools;\nuse rand::Rng;\nfn main() {\n\
        assert_eq!([rand::rng().random_range(1..2), 2].iter().join(\"+\"), \"1+2\");\n\
        assert!(regex::Regex::new(\"a\").is_ok() && libc::EOF < 0);\n\
        assert!(chrono::Utc::now().timestamp() <= time::OffsetDateTime::now_utc().unix_timestamp());";
    let ran = changed("rustc", "rs", "fn main() {", uses).unwrap();
    ran.wins().notes("cargo fetched");
}

#[test]
fn rust_fetches_nothing_for_the_standard_time() {
    let uses = "use std::time;\nfn main() {\ntime::Instant::now();";
    if let Some(ran) = changed("rustc", "rs", "fn main() {", uses) {
        ran.wins().never_says("cargo");
    }
}

#[test]
fn rust_is_a_release_build_of_edition_2024() {
    let wraps = "left + right + i32::MAX + i32::MAX + 2";
    let let_chain = "fn main() {\nif let Some(one) = Some(1) && one > 1 { return; }";
    for (old, new) in [("left + right", wraps), ("fn main() {", let_chain)] {
        if let Some(ran) = changed("rustc", "rs", old, new) {
            ran.wins();
        }
    }
    if let Some(ran) = changed("rustc", "rs", "fn main() {", "fn main() {\nlet gen = 1;") {
        ran.refused()
            .says("does not compile")
            .says("reserved keyword");
    }
}

#[test]
fn java_has_the_judges_heap() {
    let grid = "class Player {\nstatic int[][] grid() { return new int[9999][9999]; }";
    let source = halving("java")
        .replace("class Player {", grid)
        .replace("System.out.print", "grid(); System.out.print");
    let room = Room::new();
    room.write("bot.java", source);
    if installed("javac") {
        room.run("play ep1/tower --timeout 0 --bot bot.java")
            .exits(1)
            .says("OutOfMemoryError")
            .says("a heap of 300 MB");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_stack_is_the_same_whatever_the_users() {
    if !installed("gcc") || !installed("bash") {
        return;
    }
    let with_array = |bytes| {
        let array = format!("int main(void) {{\nvolatile char seen[{bytes}]; seen[0] = 1;");
        halving("c").replace("int main(void) {", &array)
    };
    let room = Room::new();
    room.write("large.c", with_array(6_000_000));
    room.write("huge.c", with_array(20_000_000));
    room.shell("ulimit -Ss 4096; referee play ep1/tower --bot large.c")
        .exits(0);
    room.shell("ulimit -Ss $(ulimit -Hs); referee play ep1/tower --bot huge.c")
        .exits(1)
        .says("too much for the stack");
}

#[test]
fn javascript_prints_as_console_log_does() {
    let printing = |call| halving("js").replace("(turn % 2 ? print : console.log)(x, y)", call);
    if installed("node") {
        let room = Room::new();
        room.try_source("bot.js", printing(r#"print("%d %d", x, y)"#))
            .wins();
        room.write("bot.js", printing(r#"print([x + " " + y])"#));
        room.try_untimed("bot.js").exits(1).says("2 bad-output");
    }
}

#[test]
fn python_is_told_how_to_get_the_judges_libraries() {
    let room = Room::new().with_folder("PYTHONPATH", "site");
    room.write(
        "site/sitecustomize.py",
        "import sys\nsys.modules['numpy'] = None\n",
    );
    if installed("python3") {
        let bot = halving("py");
        let ran = room.try_source("bot.py", format!("import numpy as np\n{bot}"));
        ran.refused()
            .says("numpy, which the judge has")
            .says("-m pip install numpy");
        let optional = format!("try:\n    import numpy\nexcept ImportError:\n    pass\n{bot}");
        room.try_source("bot.py", optional).wins();
    }
}

#[test]
fn python_2_is_named() {
    for (old, new) in [
        ("print(x, y)", "print x, y"),
        ("clue = input()", "clue = raw_input()"),
    ] {
        if let Some(ran) = changed("python3", "py", old, new) {
            ran.notes("Python 2");
        }
    }
    if let Some(ran) = changed(
        "python3",
        "py",
        "clue = input()",
        "raw_input = input; clue = raw_input()",
    ) {
        ran.wins().never_says("Python 2");
    }
}

#[test]
fn php_plays_what_the_judges_takes() {
    let harmless = r#"<?php // a ??= b
        class A { public static $b; } $half = 36.5; $half % 100; $text = 'fn(' . "?->"; preg_match('/a/', 'a');
        class B { static public $c; function match() { return $this->match(); } } error_log("Warning: near");
        $help = <<<EOT
        the best match (if any)
        EOT;"#;
    for start in ["<?", harmless] {
        if let Some(ran) = changed("php", "php", "<?php", start) {
            ran.wins().never_says("judge");
        }
    }
    for old in ["<?php $s = 'ab'; $s{0};", "<?php $s = bare;"] {
        if let Some(ran) = changed("php", "php", "<?php", old) {
            ran.refused().says("only this newer PHP refuses");
        }
    }
}

#[test]
fn php_fails_on_what_the_judges_lacks() {
    let starting = |code: &str| changed("php", "php", "<?php", &format!("<?php {code}"));
    for (code, found) in [
        ("$half = 1 / 2; $a ??= 1;", "`??=`"),
        ("$all = ['twice'=>fn($a) => 2 * $a];", "`fn`"),
        ("$most = 10_000;", "`10_000`"),
        ("class A { private int $b; }", "`private int $b`"),
    ] {
        if let Some(ran) = starting(code) {
            ran.cannot_be_submitted(found);
        }
    }
    if let Some(ran) = starting("if (0) str_contains('a', 'b');") {
        ran.wins_with_doubt("7.3, which lacks `str_contains`");
    }
    if let Some(ran) = starting("fgets(STDIN); str_contains('a', 'b');") {
        ran.exits(1)
            .says("2 exited")
            .says("The judge has PHP 7.3, which lacks `str_contains`");
    }
    if let Some(ran) = starting("$a = $unset;") {
        ran.wins_with_doubt("PHP warns \"Undefined variable $unset in ");
    }
}

#[test]
fn javascript_may_touch_stdin() {
    if let Some(ran) = changed("node", "js", "", "process.stdin.isTTY;\n") {
        ran.wins();
    }
}

#[test]
fn javascript_keeps_its_stderr_after_a_flood() {
    let room = Room::new();
    room.write(
        "bot.js",
        format!("console.error('x'.repeat(300000));\n{}", halving("js")),
    );
    if installed("node") {
        room.run("play ep1/tower --bot bot.js")
            .exits(0)
            .says("turn 3");
    }
}

#[test]
fn perl_and_ruby_need_autoflush() {
    for (tool, extension, fix) in [
        ("perl", "pl", "$| = 1;"),
        ("ruby", "rb", "STDOUT.sync = true"),
    ] {
        if let Some(ran) = changed(tool, extension, fix, &format!("# {fix}")) {
            ran.exits(1)
                .says("2 timeout")
                .says("To fix it: The judge sees no answer")
                .says(fix);
        }
    }
}

#[test]
fn a_source_is_too_long_from_100_001_characters() {
    if !installed("rustc") {
        return;
    }
    let bot = halving("rs");
    let padded = |length: usize| format!("{bot}//{}", "é".repeat(length - bot.len() - 2));
    let room = Room::new();
    room.try_source("bot.rs", padded(100_000))
        .wins()
        .never_says("note:");
    room.try_source("bot.rs", padded(100_001))
        .cannot_be_submitted("the source has 100001 characters");
}

#[cfg(unix)]
#[test]
fn c_that_reads_a_file_is_told_that_it_never_read_its_input() {
    let room = Room::new();
    let bot = "#include <stdio.h>\nint main() { freopen(\"sample.txt\", \"r\", stdin); for (int turn = 0; turn < 999; turn++) puts(\"0 0\"); }";
    room.write("bot.c", bot);
    if installed("gcc") {
        room.run("play ep1/tower --bot bot.c")
            .exits(1)
            .says("it never read its input")
            .says("To fix it: Read the game from stdin");
    }
}

#[test]
fn go_that_is_too_new_cannot_be_submitted() {
    if let Some(ran) = changed("go", "go", "func main() {", "func main() {\n_ = min(1, 2)") {
        ran.cannot_be_submitted("the judge has Go 1.18, and bot.go:");
    }
    if let Some(ran) = changed(
        "go",
        "go",
        "package main",
        "package main; import _ \"slices\"",
    ) {
        ran.cannot_be_submitted("lacks the package `slices`");
    }
}

#[test]
fn python_needs_a_flush_unless_it_reads_with_input() {
    let warning = "not flushed";
    let by_stdin = "import sys\ninput = sys.stdin.readline\nwidth, ";
    if let Some(ran) = changed("python3", "py", "width, ", by_stdin) {
        ran.wins_with_doubt(warning);
    }
    let only_the_clues = "clue = sys.stdin.readline(); sys.stderr.flush()";
    if let Some(ran) = changed("python3", "py", "clue = input()", only_the_clues) {
        ran.wins_with_doubt(warning);
    }
    let only_the_size = "import sys\nsys.stdin.isatty()\nwidth, ";
    if let Some(ran) = changed("python3", "py", "width, ", only_the_size) {
        ran.wins().never_says(warning);
    }
}

#[test]
#[ignore = "needs the rarer languages"]
fn pascal_needs_a_flush_and_haskell_and_perl_may_lack_what_the_judge_has() {
    let ran = changed("fpc", "pas", "Flush(Output)", "").unwrap();
    ran.wins_with_doubt("not flushed");
    let ran = changed("ghc", "hs", "import ", "import Data.List.Split\nimport ").unwrap();
    ran.refused()
        .says("which the judge has")
        .says("libghc-split-dev");
    let ran = changed("perl", "pl", "", "use Set::Scalar;\n").unwrap();
    ran.refused()
        .says("which the judge has")
        .says("cpan Set::Scalar");
}

#[test]
#[ignore = "needs Groovy"]
fn groovy_has_closures_in_a_file_of_any_name() {
    let source = format!("{}\n", halving("groovy")).replacen("\n", "\n[1].each { it }\n", 1);
    Room::new()
        .try_source("my-bot.groovy", source)
        .wins_with_doubt("start-up counts");
}

#[test]
#[ignore = "needs Clojure and Kotlin"]
fn clojure_gets_one_argument_and_kotlin_only_the_library_of_java_8() {
    changed("clojure", "clj", "[& _]", "[_]").unwrap().wins();
    changed("clojure", "clj", "[& _]", "[]")
        .unwrap()
        .cannot_be_submitted("with one argument");
    let newer = "fun main() {\njava.util.List.of(1)";
    changed("kotlinc", "kt", "fun main() {", newer)
        .unwrap()
        .refused()
        .says("newer than Java 8");
}

#[test]
#[ignore = "needs Lua and Clojure"]
fn lua_and_clojure_load_a_file_from_beside_the_bot_and_cannot_be_submitted() {
    for (extension, loads) in [
        ("lua", "dofile('helper.lua')"),
        ("clj", "(load-file \"helper.clj\")"),
    ] {
        let room = Room::new();
        room.write(&format!("helper.{extension}"), "");
        room.try_source(
            &format!("bot.{extension}"),
            format!("{loads}\n{}", halving(extension)),
        )
        .cannot_be_submitted("helper");
    }
}

#[test]
fn typescript_fails_on_a_type_error_but_not_on_nodes_own_names() {
    let of_node = "import fs from 'fs';\nlet timer: NodeJS.Timeout = clearTimeout(__dirname);\n";
    if let Some(ran) = changed(
        "tsc",
        "ts",
        "",
        &format!("{of_node}if (+timer) console.err();\n"),
    ) {
        ran.cannot_be_submitted("a type error, so mend this one: bot.ts(3,21)");
    }
    if let Some(ran) = changed("tsc", "ts", "", "function print() {}\nprintErr(1);\n") {
        ran.wins_with_doubt("`printErr` is probably not declared");
    }
}
