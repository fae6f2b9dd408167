//! Bots with the mistakes that people make. Each gets its mistake and the line to change, in these words.

use std::fs;

use serde_json::Value;

use crate::planted::{Bot, Diagnosis};
use crate::room::{fixture, in_project};

fn sample(file: &str) -> Option<Bot> {
    let source = fs::read_to_string(fixture(&format!("bots/catalogue/{file}"))).unwrap();
    Bot::new(file.rsplit('.').next().unwrap(), &source)
}

fn lesson(file: &str, command: &str) -> Option<(Value, Value, String)> {
    let ran = sample(file)?.run(&format!("{command} -e {} --json", &file[2..3]));
    let games = ran.exits(1).json_lines();
    let first = games.iter().find_map(|it| it["diagnoses"].get(0)).unwrap();
    let example = first["example"].as_array().unwrap().iter();
    let sentences = [&first["text"]]
        .into_iter()
        .chain(example)
        .chain([&first["fix"]]);
    let words = Vec::from_iter(sentences.filter_map(Value::as_str)).join("\n");
    Some((first["mistake"].clone(), first["line"].clone(), words))
}

macro_rules! samples {
    ($($(#[$slow:meta])? $name:ident: $file:literal, $command:literal => $mistake:expr, $line:expr;)*) => {$(
        #[test]
        $(#[$slow])?
        fn $name() {
            if let Some((mistake, line, words)) = lesson($file, $command) {
                assert_eq!((mistake, line), ($mistake.into(), $line.into()), "{words}");
                insta::assert_snapshot!(stringify!($name), words);
            }
        }
    )*};
}

samples! {
    prompt: "ep1-prompt.py", "test" => Value::Null, 6;
    rare_crash: "ep1-rare-crash.py", "test" => "no-bounds", 7;
    skips_input: "ep1-skips-input.py", "test" => "skips-input", 4;
    slip: "ep1-slip.py", "test" => "loose-bounds", 11;
    walrus: "ep1-walrus.py", "test" => "loose-bounds", 8;
    strcmp: "ep1-strcmp.c", "test" => "misses-clue", 10;
    target_starts_at_zero: "ep1-target-starts-at-zero.js", "play --size 9x2 --start 5,1 --bomb 5,0 --jumps 1" => "wrong-position", 5;
    #[ignore = "slow; `.ci/full` runs it"]
    diagonal_always: "ep2-diagonal-always.py", "test" => "diagonal-clue", 18;
    #[ignore = "slow; `.ci/full` runs it"]
    diagonal_once: "ep2-diagonal-clue.py", "test" => "diagonal-clue", 25;
    no_mirror: "ep2-no-mirror.py", "test ep2/50x50 ep2/15x15" => "no-mirror", 28;
    #[ignore = "slow; `.ci/full` runs it"]
    probes: "ep2-probes.py", "test" => "no-mirror", 9;
    #[ignore = "slow; `.ci/full` runs it"]
    same_in_place: "ep2-same-in-place.py", "test" => "same-in-place", 26;
    #[ignore = "slow; `.ci/full` runs it"]
    stale_clue: "ep2-stale-clue.py", "test" => "stale-clue", 8;
    #[ignore = "slow; `.ci/full` runs it"]
    warmer_as_direction: "ep2-warmer-as-direction.py", "test" => "warmer-as-direction", 9;
    #[ignore = "slow; `.ci/full` runs it"]
    wrong_cut: "ep2-wrong-cut.py", "test" => "wrong-cut", 2;
    #[ignore = "slow; `.ci/full` runs it"]
    wrong_cut_on_same: "ep2-wrong-cut-on-same.py", "test --random 60 --size 9x9 --seed 1" => "wrong-cut", 24;
    #[ignore = "slow; `.ci/full` runs it"]
    loose_bounds_in_cpp: "ep1-loose-bounds.cpp", "test" => "loose-bounds", 8;
    #[ignore = "slow; `.ci/full` runs it"]
    two_mistakes_in_csharp: "ep1-one-letter.cs", "test" => "wrong-middle", 23;
    #[ignore = "slow; `.ci/full` runs it"]
    primary_constructor: "ep1-primary-constructor.cs", "test" => "loose-bounds", 17;
    #[ignore = "slow; `.ci/full` runs it"]
    without_a_tracer: "ep1-swapped-axes.go", "test" => "swapped-axes", Value::Null;
    #[ignore = "slow; `.ci/full` runs it"]
    first_try_in_java: "ep2-first-try.java", "test" => "wrong-cut", 15;
    #[ignore = "slow; `.ci/full` runs it"]
    mirror_outside_in_java: "ep2-mirror-outside.java", "test" => "mirror-outside", 37;
    #[ignore = "slow; `.ci/full` runs it"]
    same_in_place_in_javascript: "ep2-same-in-place.js", "test" => "same-in-place", 21;
}

#[test]
fn the_next_mistake_is_told_once_the_first_is_fixed() {
    let source = fs::read_to_string(fixture("bots/catalogue/ep2-wrong-cut.py")).unwrap();
    let Some(bot) = Bot::new("py", &source.replace("sum(span) / 2", "(old + new) / 2")) else {
        return;
    };
    let games = bot.run("test -e 2 --json").exits(1).json_lines();
    let first = games.iter().find_map(|it| it["diagnoses"].get(0)).unwrap();
    assert_eq!(first["mistake"], "ignores-same", "{first:#}");
}

#[test]
fn every_output_of_a_run_names_the_same_line() {
    let Some(bot) = sample("ep1-wrong-condition.py") else {
        return;
    };
    let details = bot.run("test --details").exits(1).says("--> bot.py:14:");
    assert_eq!(details.stdout.matches("-->").count(), 1, "{details:?}");
    details.never_says("line 15");
    let games = bot.run("test --json").exits(1).json_lines();
    let lost = Vec::from_iter(games.iter().filter(|it| it["verdict"] != "won"));
    assert!(games.len() == 7 && lost.iter().any(|it| it["review"]["source"]["line"] == 14));
    for game in lost {
        assert_eq!(game["diagnoses"].as_array().unwrap().len(), 1);
        assert_eq!(game["diagnoses"][0]["line"], 14);
        assert_ne!(game["review"]["source"]["line"], 15);
    }
}

#[test]
fn the_wall_rule_is_given_whole_on_the_line_that_stops_at_the_wall() {
    let source = fs::read_to_string(in_project("examples/clamping.py")).unwrap();
    let Some(bot) = Bot::new("py", &source) else {
        return;
    };
    bot.diagnose("ep2/8000x8000")
        .has("mistake", "mirror-outside")
        .has("line", bot.line_of("stop = max(0"))
        .mentions("fix", "to `high[0]`. Whenever `here[0]` is at a wall");
}

#[test]
fn a_global_that_is_named_like_a_part_of_sys_does_not_prevent_a_repair() {
    let globals = "path = flags = version = 0\nsys.setrecursionlimit(5000)\nwhile True:";
    let changes = [("while True:", globals), ("right = x - 1", "right = x - 2")];
    let Some(bot) = Bot::example("halving", &changes).map(Bot::without_landlock) else {
        return;
    };
    Diagnosis::first_of(bot.run("verify --size 12x9 --start 8,5 --json"))
        .mentions("fix", "`right = x - 1`");
}

#[test]
fn a_source_that_cannot_be_traced_gets_a_note() {
    let sum = format!("total = {}\nwhile True:", ["width"; 600].join(" + "));
    let changes = [("while True:", &*sum), ("right = x - 1", "right = y * 2")];
    let Some(bot) = Bot::example("halving", &changes) else {
        return;
    };
    bot.diagnose("--size 90x60 --start 70,10 --bomb 40,7")
        .has("line", Value::Null)
        .mentions(
            "text",
            "could not be traced: one of its expressions is too long.",
        );
}

#[test]
fn a_float_is_blamed_on_the_division() {
    let Some(bot) = Bot::example("halving", &[("// 2", "/ 2")]) else {
        return;
    };
    bot.diagnose("--size 90x60 --start 70,10 --bomb 40,7")
        .has("line", bot.line_of("/ 2"))
        .mentions("text", "which is a float");
}

#[test]
fn a_missing_newline_is_blamed_on_the_print_and_not_on_the_next_read() {
    let Some(bot) = sample("ep1-no-newline.py") else {
        return;
    };
    Diagnosis::first_of(bot.room.run("play ep1/tower --json --bot bot.py")).has("line", 21);
}
