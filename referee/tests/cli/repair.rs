//! The search for one small edit that makes a failing Python bot win.

use crate::planted::{Bot, Diagnosis};

const VERIFY: &str = "verify --size 12x9 --start 8,5 --seed 1";
const WRONG_CLUE: (&str, &str) = ("if \"U\" in clue", "if \"D\" in clue");

fn diagnose(bot: &Bot) -> Diagnosis {
    Diagnosis::first_of(bot.run(&format!("{VERIFY} --json")))
}

#[test]
fn a_slip_is_undone_in_a_copy_and_the_file_stays_as_it_is() {
    let Some(bot) = Bot::example("halving", &[("right = x - 1", "right = x - 2")]) else {
        return;
    };
    let source = bot.room.read("bot.py");
    diagnose(&bot)
        .has("line", 19)
        .has("variable", "right")
        .mentions("fix", "Change line 19 to `right = x - 1`.")
        .mentions("fix", "won all ");
    assert_eq!(bot.room.read("bot.py"), source);
    assert_eq!(bot.room.list("."), ["bot.py"]);
}

#[test]
fn a_wrong_condition_is_named_and_not_the_line_that_it_guards() {
    let Some(bot) = Bot::example("halving", &[WRONG_CLUE]) else {
        return;
    };
    bot.run(VERIFY)
        .exits(1)
        .says("--> bot.py:12:")
        .says("has `\"D\"`, where `\"U\"` makes the bot win")
        .says("To fix it: Change line 12 to `if \"U\" in clue:`.");
}

#[test]
fn a_slip_that_only_costs_jumps_is_undone_too() {
    let thirds = ("(left + right) // 2", "left + (right - left) // 3");
    let Some(bot) = Bot::example("halving", &[thirds]) else {
        return;
    };
    let ran = bot.run("verify --size 70x45 --start 52,31 --samples 16 --seed 1 --json");
    Diagnosis::first_of(ran).mentions("fix", "to `x, y = left + (right - left) // 2,");
}

#[test]
fn a_slip_in_episode_2() {
    let Some(bot) = Bot::example("mirroring", &[("// 2 + 1)", "// 2 + 2)")]) else {
        return;
    };
    let line = bot.line_of("// 2 + 2)");
    Diagnosis::first_of(bot.run(&format!("{VERIFY} -e 2 --json")))
        .has("line", line)
        .mentions("fix", &format!("Change line {line} to `"))
        .mentions("fix", "// 2 + 1)");
}

#[test]
fn a_file_from_windows_with_accents_before_the_slip() {
    let changes = [
        ("\"\"\"A small", "\u{feff}\"\"\"A small\u{c}\u{2028}"),
        ("right = x - 1", "côté = 0; right = x - 2  # à gauche"),
        ("\n", "\r\n"),
    ];
    let Some(bot) = Bot::example("halving", &changes) else {
        return;
    };
    let fix = "Change line 19 to `côté = 0; right = x - 1  # à gauche`.";
    diagnose(&bot).mentions("fix", fix);
}

#[test]
fn switching_a_sound_line_off_is_no_repair() {
    // Without the first of the two lines that settle the column, the second does harm.
    let source = "width, height = map(int, input().split())
jumps = input()
x, y = map(int, input().split())
left, columns, top, rows = 0, width, 0, height
while True:
    clue = input()
    if 'L' in clue:
        columns = x - left
    elif 'R' in clue:
        left, columns = x + 1, left + columns - x - 1
    else:
        columns = 1
    if 'U' in clue:
        rows = y - top
    elif 'D' in clue:
        top, rows = y + 1, top + rows - y - 1
    x, y = left + columns // 2, top + rows // 2
    print(x, y)
";
    let Some(bot) = Bot::new("py", source) else {
        return;
    };
    diagnose(&bot)
        .never_mentions("Change line 12")
        .never_mentions("`width`");
}

#[test]
#[ignore = "slow; `.ci/full` runs it"]
fn edits_that_hang_the_bot_do_not_end_the_search() {
    let countdown = "wait = 1\nwhile wait != 0:\n    wait -= 1\nwhile True:";
    let Some(bot) = Bot::example("halving", &[("while True:", countdown), WRONG_CLUE]) else {
        return;
    };
    diagnose(&bot).mentions("fix", "to `if \"U\" in clue:`.");
}

/// `y = right = x` on line 21 would reach every bomb, though not always in time.
#[test]
fn an_edit_that_only_hides_a_missing_branch_is_not_advised() {
    let Some(bot) = Bot::example("buggy", &[]) else {
        return;
    };
    diagnose(&bot).has("line", 16).never_mentions("Change line");
}

/// Many bots make no use of a clue of one letter on the other axis, and so are sometimes a jump late.
#[test]
fn a_bot_that_was_never_the_fastest_is_repaired_too() {
    let changes = [
        ("top = bottom = y", "pass"),
        ("left = right = x", "pass"),
        WRONG_CLUE,
    ];
    let Some(bot) = Bot::example("halving", &changes) else {
        return;
    };
    diagnose(&bot)
        .has("line", 12)
        .mentions("fix", "to `if \"U\" in clue:`.");
}

#[test]
fn two_slips_get_no_edit() {
    let changes = [("right = x - 1", "right = x - 2"), WRONG_CLUE];
    let Some(bot) = Bot::example("halving", &changes) else {
        return;
    };
    diagnose(&bot).never_mentions("Change line");
}

#[test]
fn a_crash_gets_the_line_of_its_repair() {
    let check = "assert bottom < height\nwhile True:";
    let changes = [("height - 1", "height + 1"), ("while True:", check)];
    let Some(bot) = Bot::example("halving", &changes) else {
        return;
    };
    diagnose(&bot)
        .has("line", 8)
        .mentions("fix", "Change line 8 to `");
}

/// With `x - 1` it wins every game of the diagnosis, and still crashes in the largest test.
#[test]
fn an_edit_that_loses_a_visible_test_is_no_repair() {
    let changes = [
        ("x, y = (left", "assert width < 5000\n    x, y = (left"),
        ("right = x - 1", "right = x - 2"),
    ];
    let Some(bot) = Bot::example("halving", &changes) else {
        return;
    };
    diagnose(&bot).has("line", 19).never_mentions("Change line");
}
