//! The line of a planted fault, in each language that has a tracer. Python has `diagnosis.rs`.

use std::fs;

use serde_json::Value;

use crate::planted::{Bot, changed};
use crate::room::fixture;

/// A bot whose bound is too loose never reaches the corner that this bound has to close in on.
const UP_LEFT: &str = "--size 7x7 --start 3,3 --bomb 0,0";
const DOWN_RIGHT: &str = "--size 7x7 --start 3,3 --bomb 6,6";

/// The bot keeps `left` in a static or a global, `right` in a field that a method sets, `top` in an
/// array, and `bottom` in a list or a local variable.
fn plant(extension: &str, (sound, faulty): (&str, &str), variable: &str, game: &str) {
    let source = fs::read_to_string(fixture(&format!("bots/traced/places.{extension}"))).unwrap();
    let line = 1 + source.lines().position(|it| it.contains(sound)).unwrap();
    let source = changed(source, &[(sound, faulty), ("\n", "\r\n")]);
    let Some(bot) = Bot::new(extension, &source) else {
        return;
    };
    bot.diagnose(game)
        .has("line", line)
        .mentions("variable", variable)
        .mentions("fix", &format!("Change line {line} to `"))
        .mentions("fix", sound);
}

macro_rules! tracers {
    ($($(#[$slow:meta])? $language:ident: $extension:literal;)*) => {$(
        mod $language {
            use super::{DOWN_RIGHT, UP_LEFT, plant};

            #[test]
            $(#[$slow])?
            fn a_field_that_a_method_sets() {
                plant($extension, ("= x - 1", "= x + 1"), "box.right", UP_LEFT);
            }

            #[test]
            #[ignore = "slow; `.ci/full` runs it"]
            fn the_other_kinds_of_place() {
                plant($extension, ("x + 1", "x - 1"), "left", DOWN_RIGHT);
                plant($extension, ("y + 1", "y - 1"), "top[0]", DOWN_RIGHT);
                plant($extension, ("y - 1", "y + 1"), "bottom", UP_LEFT);
            }
        }
    )*};
}

tracers! {
    javascript: "js";
    #[ignore = "slow; `.ci/full` runs it"]
    typescript: "ts";
    java: "java";
    #[ignore = "slow; `.ci/full` runs it"]
    csharp: "cs";
    c: "c";
    cpp: "cpp";
}

#[test]
fn a_c_bot_that_is_not_valid_cpp_gets_a_note_and_no_line() {
    let changes = [("right = x - 1", "right = x + 1"), ("left", "class")];
    let Some(bot) = Bot::halving("c", &changes) else {
        return;
    };
    bot.diagnose("--size 90x60 --start 70,40 --bomb 0,7")
        .has("line", Value::Null)
        .mentions("text", "its traced copy does not compile as C++");
}

#[test]
fn a_bot_that_prints_no_number_gets_the_line_of_its_repair() {
    let changes = [
        ("right = x - 1", "right = clue - 1"),
        ("(left + right) >> 1", "Math.floor((left + right) / 2)"),
    ];
    let Some(bot) = Bot::halving("js", &changes) else {
        return;
    };
    bot.diagnose("--size 90x60 --start 70,40 --bomb 0,7")
        .mentions("text", "a bad answer")
        .has("line", bot.line_of("right = clue - 1"));
}
