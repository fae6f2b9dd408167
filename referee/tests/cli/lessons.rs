//! Each lesson: its exact words for a bot with that one mistake, and the same bot once it has followed them.

use std::fs;

use crate::planted::{Bot, PATIENT, changed};
use crate::room::{Ran, in_project};

const HALVING: (&str, u8) = ("examples/halving.py", 1);
const METHOD: (&str, u8) = ("referee/tests/bots/method.py", 2);

/// Text of the sound bot, and what the bot with the mistake has in its place.
type Change = (&'static str, &'static str);

const MIDDLE: &str = "x, y = (left + right) // 2, (top + bottom) // 2";
const START: &str = "x, y = map(int, input().split())";
const WALL_RULE: &str = "new = low if new < 0 else high";
const NO_RULE_FROM_WALL: Change = ("old in (0, last) and old in (low, high)", "False");

const WARMER_AS_DIRECTION: Change = ("(clue == \"WARMER\") == (new > old)", "clue == \"WARMER\"");
const DIAGONAL_CLUE: Change = ("        y = aim(", "        x = left\n        y = aim(");
const WRONG_CUT: [Change; 2] = [
    ("max(low, (old + new) // 2 + 1)", "max(low, new)"),
    ("(old + new - 1) // 2", "new"),
];
const IGNORES_SAME: Change = (
    "return (old + new) // 2, (old + new) // 2",
    "return low, high",
);
const NO_MIRROR: Change = ("low + high - old", "(low + high) // 2");

/// No repair is tried, which could take the place of the lesson's own change.
fn bot(file: &str, changes: &[Change]) -> Option<Bot> {
    let source = changed(fs::read_to_string(in_project(file)).unwrap(), changes);
    Some(Bot::new("py", &source)?.without_repair())
}

/// All that follows the table of `test`, which must fit one screen.
fn screen(ran: &Ran) -> String {
    let stdout = ran.stdout.replace(&format!(" {PATIENT}"), "");
    let (_, screen) = stdout.split_once(" characters\n").unwrap();
    let fits = screen.lines().count() <= 20 && screen.lines().all(|it| it.chars().count() <= 100);
    assert!(fits, "{screen}");
    screen.to_owned()
}

fn lesson((file, episode): (&str, u8), games: &str, changes: &[Change]) -> Option<String> {
    let ran = bot(file, changes)?.run(&format!("test -e {episode} {games}"));
    Some(screen(&ran.exits(1).says("The rule:")))
}

/// Following a lesson undoes its changes, which gives one of these bots.
#[test]
fn the_bots_that_have_followed_their_lessons_win() {
    for (file, episode) in [HALVING, METHOD] {
        if let Some(bot) = bot(file, &[]) {
            bot.run(&format!("test -e {episode}")).exits(0);
        }
    }
}

macro_rules! lessons {
    ($($name:ident: $bot:ident, $games:literal, $changes:expr;)*) => {$(
        #[test]
        fn $name() {
            if let Some(screen) = lesson($bot, $games, &$changes) {
                insta::assert_snapshot!(stringify!($name), screen);
            }
        }
    )*};
}

lessons! {
    every_window: HALVING, "ep1/tower ep1/not-there", [("while True:", "windows = [0] * width * height if width * height < 10**6 else exit(1)\nwhile True:")];
    skips_limit: HALVING, "", [("input()  # the jumps allowed", "# the jumps allowed")];
    ignores_clues: HALVING, "", [("clue = input()", "clue = input().lower()")];
    swaps_size: HALVING, "", [("width, height = map", "height, width = map")];
    swaps_start: HALVING, "", [(START, "y, x = map(int, input().split())")];
    swaps_letters: HALVING, "", [("\"U\"", "'L'"), ("\"D\"", "'R'"), ("\"L\"", "'U'"), ("\"R\"", "'D'")];
    swaps_answer: HALVING, "", [("print(x, y)", "print(y, x)")];
    reverses_direction: HALVING, "", [("\"U\"", "'D'"), ("\"D\"", "'U'")];
    never_stores_position: HALVING, "", [("print(x, y)", "print(new_x, new_y)"), ("x, y = (left", "new_x, new_y = (left")];
    ignores_start: HALVING, "", [(START, "start = input()\nx, y = 0, 0")];
    target_starts_at_zero: HALVING, "--random 20 --size 30x2 --start 9,1 --bomb 9,0 --jumps 2 --seed 1", [
        ("while True:", "new_x, new_y = 0, 0\nwhile True:"),
        (MIDDLE, "if \"L\" in clue or \"R\" in clue:\n        new_x = (left + right) // 2\n    if \"U\" in clue or \"D\" in clue:\n        new_y = (top + bottom) // 2\n    x, y = new_x, new_y"),
    ];
    jumps_to_half_the_width: HALVING, "", [(MIDDLE, "x, y = (right - left) // 2, (bottom - top) // 2")];
    moves_by_half_the_width: HALVING, "", [(MIDDLE, "x += ((\"R\" in clue) - (\"L\" in clue)) * ((right - left) // 2)\n    y = (top + bottom) // 2")];
    halves_only_one_end: HALVING, "", [(MIDDLE, "x, y = left + right // 2, top + bottom // 2")];
    one_letter: HALVING, "", [("    else:\n        top = bottom = y\n    if \"L\"", "    elif \"L\""), ("    else:\n        left = right = x\n", "")];
    misses_letter: HALVING, "--random 20 --size 40x2 --start 0,1 --seed 1", [("\"R\" in clue", "clue in (\"UR\", \"DR\")")];
    strides: HALVING, "", [(MIDDLE, "x += (\"R\" in clue) - (\"L\" in clue)\n    y += (\"D\" in clue) - (\"U\" in clue)")];
    forgets_clues: HALVING, "", [("clue = input()", "clue = input()\n    left, right, top, bottom = 0, width - 1, 0, height - 1")];
    loose_bound: HALVING, "", [("top = y + 1", "top = y")];

    warmer_as_direction: METHOD, "", [WARMER_AS_DIRECTION];
    diagonal_clue: METHOD, "", [DIAGONAL_CLUE];
    every_jump_is_diagonal: METHOD, "", [
        ("if searches_x:\n            left", "if left < right:\n            left"),
        ("else:\n            top", "if top < bottom:\n            top"),
        ("width - 1)\n    elif top", "width - 1)\n        y = aim(top, bottom, y, height - 1) if top < bottom else y\n    elif top"),
    ];
    stale_clue: METHOD, "", [("else:\n            top", "if left == right:\n            top")];
    wrong_cut: METHOD, "", WRONG_CUT;
    wrong_cut_on_same: METHOD, "--random 60 --size 21x21 --start 19,19 --seed 1", [("return (old + new) // 2, (old + new) // 2", "return (low + high) // 2, (low + high) // 2")];
    same_in_place: METHOD, "--random 10 --size 21x15 --start 10,3 --seed 1", [("new = old + 1", "pass")];
    ignores_same: METHOD, "", [IGNORES_SAME];
    never_lands: METHOD, "", [("x, y = left, top", "y = max(y - 1, 0)")];
    jumps_outside: METHOD, "", [(WALL_RULE, "pass"), NO_RULE_FROM_WALL];
    stops_at_wall: METHOD, "", [(WALL_RULE, "new = max(0, min(new, last))"), NO_RULE_FROM_WALL];
    own_rule_at_wall: METHOD, "", [(WALL_RULE, "new = high if new < 0 else low"), NO_RULE_FROM_WALL];
    mirrors_from_wall: METHOD, "", [NO_RULE_FROM_WALL];
    single_steps: METHOD, "", [("low + high - old", "old + (1 if old < high else -1)"), NO_RULE_FROM_WALL];
    no_mirror: METHOD, "", [NO_MIRROR];
}

#[test]
fn a_bot_that_jumps_before_the_first_clue_is_told_to_read_that() {
    if let Some(bot) = bot(
        "examples/first_try.py",
        &[("input()  # the first clue", "#")],
    ) {
        let ran = bot.run("test -e 2").exits(1);
        ran.says("To fix it: Before your first jump, read one more line.")
            .never_says("-->");
    }
}

#[test]
fn a_note_of_two_numbers_is_not_taken_for_such_a_jump() {
    let changes = [("input()  # the first clue", "print(*size); input() #")];
    if let Some(bot) = bot("examples/first_try.py", &changes) {
        let ran = bot.run("test -e 2").exits(1);
        ran.says("--> bot.py:6:").says("go on stderr");
    }
}

#[test]
fn a_bot_that_reads_same_rightly_and_never_goes_there_is_not_told_to_read_it() {
    let changes = [
        (
            "old_x, old_y, searches_x = x, y, True",
            "old_x, old_y, searches_x, stays = x, y, True, False",
        ),
        (
            "old_x, x, clue)",
            "old_x, x, clue)\n            stays = clue == \"SAME\"",
        ),
        ("x, y = left, top", "x, y = x if stays else left, top"),
    ];
    if let Some(bot) = bot(METHOD.0, &changes) {
        bot.run("test -e 2").exits(1).never_says("(old + new) / 2");
    }
}

#[test]
#[ignore = "slow; `.ci/full` runs it"]
fn the_lessons_of_episode_2_in_the_order_given_end_in_a_bot_that_passes() {
    let mut mistakes: Vec<(&str, &[Change])> = vec![
        ("warmer-as-direction", &[WARMER_AS_DIRECTION]),
        ("diagonal-clue", &[DIAGONAL_CLUE]),
        ("wrong-cut", &WRONG_CUT),
        ("ignores-same", &[IGNORES_SAME]),
        ("no-mirror", &[NO_MIRROR]),
    ];
    loop {
        let changes = Vec::from_iter(mistakes.iter().flat_map(|it| it.1).copied());
        let Some(bot) = bot(METHOD.0, &changes) else {
            return;
        };
        if mistakes.is_empty() {
            return drop(bot.run("verify -e 2 --seed 1 --seconds 900").exits(0));
        }
        let games = bot.run("test -e 2 --json").exits(1).json_lines();
        let first = games.iter().find_map(|it| it["diagnoses"].get(0)).unwrap();
        let named = mistakes.iter().position(|it| first["mistake"] == it.0);
        mistakes.remove(named.unwrap_or_else(|| panic!("{first:#} for {mistakes:?}")));
    }
}
