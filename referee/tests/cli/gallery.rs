//! The whole diagnosis of one planted slip after another, where no repair is tried. A change to the vote shows
//! here before it shows in the benchmark.

use std::fs;

use serde_json::Value;

use crate::planted::{Bot, changed};
use crate::room::in_project;

const HALVING: (&str, u8) = ("examples/halving.py", 1);
const RECTANGLE: (&str, u8) = ("referee/tests/zoo/rectangle.py", 1);
const MIRRORING: (&str, u8) = ("examples/mirroring.py", 2);
const AXES: (&str, u8) = ("referee/tests/bots/axes.py", 2);
const ARRAYS: (&str, u8) = ("referee/tests/zoo/arrays.py", 2);
const LISTS: (&str, u8) = ("referee/tests/zoo/lists.py", 2);
const OBJECTS: (&str, u8) = ("referee/tests/zoo/objects.py", 2);

/// `None` if Python is not installed. No repair is tried, which would hide what the vote found.
fn diagnoses((file, episode): (&str, u8), (sound, faulty): (&str, &str)) -> Option<String> {
    let source = fs::read_to_string(in_project(file)).unwrap();
    let bot = Bot::new("py", &changed(source, &[(sound, faulty)]))?.without_repair();
    let building = "--size 70x45 --start 52,31 --samples 16 --seed 1";
    let ran = bot.run(&format!("verify -e {episode} {building} --json"));
    let planted = bot.line_of(faulty.lines().find(|it| *it != sound).unwrap());
    let mut lines = vec![format!("The fault is on line {planted} of {file}.")];
    for diagnosis in ran.exits(1).json()["diagnoses"].as_array().unwrap() {
        let list = |key: &str| diagnosis[key].as_array().unwrap().iter();
        let last = [&diagnosis["code"]["sentence"], &diagnosis["fix"]];
        let sentences = list("observed")
            .chain(list("example"))
            .chain(list("details"))
            .chain(last);
        lines.push(String::new());
        lines.extend(sentences.filter_map(Value::as_str).map(str::to_owned));
    }
    Some(lines.join("\n"))
}

macro_rules! faults {
    ($($name:ident: $bot:ident, $sound:literal => $faulty:literal;)*) => {$(
        #[test]
        fn $name() {
            if let Some(text) = diagnoses($bot, ($sound, $faulty)) {
                insta::assert_snapshot!(stringify!($name), text);
            }
        }
    )*};
}

faults! {
    a_bound_starts_one_too_far_in: HALVING, "0, height - 1" => "0, height - 2";
    the_wrong_bound_is_set: HALVING, "bottom = y - 1" => "top = y - 1";
    a_high_bound_never_moves: HALVING, "        bottom = y - 1\n    elif \"D\" in clue:\n        top = y + 1\n    else:\n        top = bottom = y" => "        pass\n    elif \"D\" in clue:\n        top = y + 1";
    a_branch_never_runs: HALVING, "elif \"R\" in clue" => "elif \"E\" in clue";
    a_function_aims_off_the_middle: RECTANGLE, "else 2)" => "else 4)";
    the_row_is_never_updated: HALVING, "x, y = (left + right) // 2, (top + bottom) // 2" => "x = (left + right) // 2\n    if clue == 'never':\n        y = (top + bottom) // 2";
    a_wrong_argument: RECTANGLE, "aim(box[\"top\"], box[\"bottom\"])" => "aim(box[\"top\"], box[\"bottom\"] * 3 + 7)";
    same_is_ignored: MIRRORING, "low[axis] = high[axis] = twice_the_cut // 2" => "pass";
    warmer_is_taken_for_colder: MIRRORING, "(here[axis] > before)" => "(here[axis] < before)";
    a_reused_bound_is_set_wrong: AXES, "(old + new - 1) // 2" => "(old + new - 5) // 2";
    a_function_mirrors_wrongly: ARRAYS, "lo + hi - at" => "lo + hi + at";
    an_exclusive_bound_is_too_wide: OBJECTS, "(total + 1) // 2" => "(total + 9) // 2";
    a_list_keeps_the_wrong_columns: LISTS, "fits(clue, old_x, x, it)" => "fits(clue, x, old_x, it)";
    it_lands_in_the_wrong_row: MIRRORING, "here = low" => "here = [low[0], here[1]]";
}
