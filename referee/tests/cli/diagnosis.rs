//! What a failed run says is wrong with the bot. Most bots here are sound ones with a planted fault.

use serde_json::{Value, json};

use crate::planted::{Bot, Diagnosis, PATIENT, changed};
use crate::submissions::halving;

const ROOMY: &str = "--size 90x60 --start 70,40 --bomb 11,7";
const ROOMY_2: &str = "-e 2 --size 90x60 --start 70,40 --bomb 11,7";

#[test]
fn a_failing_test_is_its_table_and_one_screen() {
    let Some(bot) = Bot::example("mirroring", &[("// 2 + 1)", "// 2 + 2)")]) else {
        return;
    };
    let ran = bot
        .run("test -e 2")
        .exits(1)
        .says(&format!("--> bot.py:{}:", bot.line_of("// 2 + 2)")));
    let (table, rest): (Vec<_>, Vec<_>) = ran.stdout.lines().partition(|it| it.starts_with("ep2/"));
    assert_eq!(table.len(), 16);
    assert!(rest.len() <= 40, "{}", ran.stdout);
    assert_eq!(ran.stdout.matches("referee ").count(), 1, "{}", ran.stdout);
    assert!(
        ran.stdout.matches("To fix it:").count() <= 1,
        "{}",
        ran.stdout
    );
}

#[test]
fn each_command_has_the_promised_keys() {
    let Some(bot) = Bot::example("buggy", &[]) else {
        return;
    };
    for command in [
        "play --size 9x9 --start 8,8 --bomb 0,3 --record lost.toml",
        "replay lost.toml",
        "verify --size 5x5 --start 4,4",
    ] {
        Diagnosis::first_of(bot.run(&format!("{command} --json")))
            .has("mistake", "misses-clue")
            .mentions("text", "the clue L.")
            .has("clues", json!(["L"]))
            .has("line", 16)
            .has("variable", "right")
            .mentions("fix", "Act on L");
    }
}

#[test]
fn a_bot_that_passes_or_meets_an_impossible_limit_gets_none() {
    let (Some(first), Some(second)) = (Bot::halving("py", &[]), Bot::example("mirroring", &[]))
    else {
        return;
    };
    for (bot, command, status) in [
        (&first, "play ep1/tower", 0),
        (&first, "verify --size 5x5", 0),
        (&first, "play ep1/tower --bomb 0,79", 1),
        (&first, &format!("play {ROOMY} --jumps 2"), 1),
        (&second, &format!("play {ROOMY_2} --jumps 4"), 1),
    ] {
        let result = bot.run(&format!("{command} --json")).exits(status).json();
        assert_eq!(result["diagnoses"], json!([]), "{command}");
    }
}

#[test]
fn a_bound_that_is_set_wrong() {
    let Some(bot) = Bot::halving("py", &[("right = x - 1", "right = y - 1")]) else {
        return;
    };
    bot.diagnose("--size 90x60 --start 70,10 --bomb 40,7")
        .mentions("text", "set `right` to ")
        .has("line", bot.line_of("right = y - 1"))
        .has("variable", "right");
}

#[test]
fn a_bound_that_is_not_set_names_its_case_and_not_the_declaration() {
    let Some(bot) = Bot::halving("py", &[("top = y + 1", "pass")]) else {
        return;
    };
    bot.diagnose("--size 90x60 --start 70,10 --bomb 40,50")
        .has("mistake", "misses-clue")
        .has("clues", json!(["DR", "D"]))
        .has("line", bot.line_of("\"D\""))
        .has("variable", "top");
}

#[test]
fn the_width_is_not_taken_for_a_bound_that_never_moves() {
    let changes = [("0, width - 1,", "0, width // 2,")];
    if let Some(bot) = Bot::example("halving", &changes).map(Bot::without_repair) {
        bot.diagnose("--size 90x60 --start 10,10 --bomb 80,7")
            .has("line", Value::Null);
    }
}

#[test]
fn a_bot_that_reads_only_one_clue_is_not_just_told_to_hide_its_notes() {
    let changes = [
        ("    clue = input()\n", ""),
        ("while True:", "clue = input()\nfor _ in range(200):"),
    ];
    let Some(bot) = Bot::example("halving", &changes) else {
        return;
    };
    bot.diagnose(ROOMY).mentions("fix", "read one clue");
}

#[test]
fn an_extra_line_leads_only_if_it_comes_before_the_wrong_turn() {
    // One write holds both lines, so that they surely arrive together.
    let twice = |when| format!("print(f'{{x}} {{y}}\\n' * (1 + ({when})), end='')");
    let (always, once_lost) = (twice("True"), twice("top > bottom"));
    if let Some(bot) = Bot::example("halving", &[("print(x, y)", &always)]) {
        bot.diagnose(ROOMY).mentions("text", "more than one line");
    }
    let changes = [("print(x, y)", &*once_lost), ("y - 1", "y - 2")];
    if let Some(bot) = Bot::example("halving", &changes) {
        let ran = bot.run("verify --size 1x30 --start 0,20 --json");
        Diagnosis::first_of(ran).never_mentions("more than one line");
    }
}

#[test]
fn a_wrong_answer() {
    let Some(bot) = Bot::halving("py", &[("(top + bottom) // 2", "(top + right) // 2")]) else {
        return;
    };
    bot.diagnose(ROOMY)
        .mentions("text", "when the clues left rows 0 to 24")
        .has("line", bot.line_of("(top + right)"));
}

#[test]
fn a_missing_number_is_not_blamed_on_the_print() {
    if let Some(bot) = Bot::halving("js", &[("(top + bottom) >> 1", "clue / 2")]) {
        bot.diagnose(ROOMY)
            .mentions("text", "prints a bad answer")
            .has("line", Value::Null);
    }
}

#[test]
fn a_position_that_is_never_stored() {
    let changes = [("  [x, y] = [", "  const to = ["), ("(x, y)", "(...to)")];
    let Some(bot) = Bot::halving("js", &changes) else {
        return;
    };
    bot.diagnose(ROOMY)
        .has("mistake", "wrong-position")
        .has("line", bot.line_of("(...to)"))
        .mentions("fix", "store the window that you printed");
}

#[test]
#[ignore = "slow; `.ci/full` runs it"]
fn strings_compared_by_identity_in_java() {
    let changes = [("clue.contains(", "(clue == ")];
    let Some(bot) = Bot::halving("java", &changes) else {
        return;
    };
    bot.diagnose(ROOMY)
        .mentions("text", "answers are the same whatever the clue")
        .mentions("fix", "`equals`");
}

#[test]
fn a_note_on_stdout_before_the_first_clue() {
    let changes = [("let [left", "console.log(width, height);\nlet [left")];
    let Some(bot) = Bot::halving("js", &changes) else {
        return;
    };
    bot.diagnose(ROOMY)
        .mentions("text", "before reading a clue")
        .mentions("fix", "console.error");
    bot.run(&format!("play {ROOMY}")).never_says("count from 0");
}

#[test]
fn a_read_that_gets_only_the_end_of_a_line_is_not_blamed_on_the_print() {
    let changes = [("in.hasNext()", "true"), ("in.next()", "in.nextLine()")];
    if let Some(bot) = Bot::halving("java", &changes) {
        bot.diagnose(ROOMY)
            .has("line", Value::Null)
            .mentions("fix", "the empty rest of the line");
    }
}

#[test]
fn a_bot_that_keeps_no_bounds() {
    let source = "\
steps = [int(side) for side in input().split()]
input()
here = [int(at) for at in input().split()]
while clue := input():
    for axis, (back, forth) in enumerate(['LR', 'UD']):
        steps[axis] //= 2
        here[axis] += steps[axis] * (clue.count(forth) - clue.count(back))
    print(*here)
";
    let Some(bot) = Bot::new("py", source) else {
        return;
    };
    bot.diagnose("--size 90x60 --start 70,40 --bomb 80,50")
        .has("mistake", "no-bounds")
        .has("line", 7);
}

#[test]
#[ignore = "slow; `.ci/full` runs it"]
fn a_bot_that_visits_every_window() {
    let count = "sum(1 for _ in range(width) for _ in range(height))";
    let changes = [("while True:", &*format!("{count}\nwhile True:"))];
    let Some(bot) = Bot::halving("py", &changes) else {
        return;
    };
    Diagnosis::first_of(bot.room.run("play ep1/not-there --json --bot bot.py"))
        .has("mistake", "every-window")
        .has("line", bot.line_of(count));
}

#[test]
fn a_crash_after_same_comes_before_the_jumps_wasted_at_walls() {
    let changes = [("low[axis] = high[axis] = twice_the_cut // 2", "{}[axis]")];
    let Some(bot) = Bot::example("clamping", &changes) else {
        return;
    };
    bot.run("test -e 2")
        .exits(1)
        .says("Your bot crashes or exits after the clue SAME.")
        .says(&format!("--> bot.py:{}:", bot.line_of("{}[axis]")))
        .never_says("wall");
}

/// Without an area there is no centroid, and this bot then goes to 0,0.
fn polygon_without_centroid() -> Option<Bot> {
    let mean = "2 * sum(corners) / max(len(corners), 1) - here";
    Bot::fixture("polygon", &[(mean, "0j"), ("x = abs(x - 1)", "pass")])
}

#[test]
fn a_fault_that_is_in_no_catalogue_gets_its_wrong_turn_and_no_guess() {
    let Some(bot) = polygon_without_centroid() else {
        return;
    };
    bot.run("test -e 2")
        .exits(1)
        .says("it answers 0 0, when the clues leave")
        .never_says("To fix it:")
        .never_says("-->")
        .never_says("bound ")
        .never_says("at most 0 windows");
}

#[test]
fn a_better_jump_is_not_followed_by_advice_to_make_another() {
    let Some(bot) = polygon_without_centroid() else {
        return;
    };
    bot.run("play -e 2 --size 1x100 --start 0,1 --jumps 12 --bomb 0,50")
        .exits(1)
        .says("Best found on turn 1, from 0,1: ")
        .never_says("jump to the mirror image")
        .never_says("low + high - here");
}

#[test]
fn no_wasted_jumps_are_shown_under_a_crash_or_a_jump_outside() {
    for (ending, verdict) in [("1 // 0", "exited"), ("x = -1", "out-of-bounds")] {
        let creep = format!("x, y = right, bottom\n    if x == 66:\n        {ending}");
        let changes = [("x, y = (left + right) // 2, (top + bottom) // 2", &*creep)];
        let Some(bot) = Bot::halving("py", &changes) else {
            return;
        };
        bot.run(&format!("play {ROOMY}"))
            .exits(1)
            .says(&format!("{verdict} on turn 4"))
            .never_says("uneven: ")
            .never_says("Jump to the middle");
    }
}

#[test]
fn play_shows_a_cycle_once() {
    let source = "import itertools\nfor _ in range(3): input()\n\
                  for x in itertools.cycle([1, 2]):\n    input()\n    print(x, 0)\n";
    let Some(bot) = Bot::new("py", source) else {
        return;
    };
    let ran = bot
        .run("play --size 9x1 --start 0,0 --bomb 8,0 --jumps 75")
        .exits(1)
        .says(" to 75 repeat the last 2 answers");
    let text = ran.steady();
    assert!(text.matches("[time]").count() <= 4, "{text}");
}

#[test]
fn no_experiment_waits_for_a_bot_that_sleeps() {
    let source =
        "import os, time\nprint(9, 4)\ntime.sleep(8)\nopen(os.environ['ROOM'] + '/woke', 'w')\n";
    let Some(bot) = Bot::new("py", source).map(Bot::without_landlock) else {
        return;
    };
    let ran = bot.room.run("play --size 9x9 --seed 1 --bot bot.py");
    ran.exits(1).says("out-of-bounds on turn 1");
    assert!(!bot.room.path("woke").exists());
}

#[test]
fn a_clumsy_and_a_random_bot_are_told_only_that_they_need_too_many_jumps() {
    for mistake in ["third", "random"] {
        let Some(bot) = Bot::mistaken(mistake) else {
            return;
        };
        let ran = bot.run("verify --size 31x15 --start 0,0 --samples 40 --seed 1 --json");
        Diagnosis::first_of(ran)
            .has("mistake", Value::Null)
            .mentions("text", "Your bot needs too many jumps")
            .never_mentions("does not reach")
            .never_mentions("where the clues call for");
    }
}

#[test]
fn a_crash_in_an_experiment_changes_no_result() {
    let crash = "assert width < 20\nwhile True:";
    let changes = [("left = x + 1", "left = x"), ("while True:", crash)];
    let Some(bot) = Bot::halving("py", &changes) else {
        return;
    };
    let verify = |timeout: u32| {
        let command = format!("verify --size 6x5 --seed 1 --json --timeout {timeout} --bot bot.py");
        let result = bot.room.run(&command).exits(1).json();
        let kinds = result["counterexamples"].as_array().unwrap().iter();
        let kinds: Vec<_> = kinds.map(|game| &game["kind"]).collect();
        let totals = ["bombs", "lost", "worst", "exhaustive"].map(|key| &result[key]);
        (json!([kinds, totals]), result["diagnoses"].to_string())
    };
    // Without a time limit, no experiment is played.
    let ((with, diagnoses), (without, _)) = (verify(5000), verify(0));
    assert!(diagnoses.contains("Your bot crashes"), "{diagnoses}");
    assert_eq!(with, without);
}

#[test]
fn each_row_of_a_comparison_has_its_diagnosis() {
    let Some(Bot { room, .. }) = Bot::example("buggy", &[]) else {
        return;
    };
    room.write("sound.py", halving("py"));
    let crash = [("top = bottom = y", "1 // 0")];
    room.write("crash.py", changed(halving("py"), &crash));
    let command = format!("compare sound.py bot.py crash.py --random 20 {PATIENT}");
    let text = room.run(&command).exits(0).stdout;
    for (bot, words) in [
        ("bot.py", "misses-clue (line 16)"),
        ("crash.py", "crashes or exits after the clues "),
    ] {
        let row = text.lines().find(|it| it.contains(bot)).unwrap();
        assert!(row.contains(words), "{text}");
    }
    let rows = room.run(&format!("{command} --json")).json_lines();
    assert_eq!(rows[0]["diagnoses"], json!([]));
    assert_eq!(rows[1]["diagnoses"][0]["line"], 16);
    assert_eq!(rows[2]["diagnoses"][0]["line"], 17);
}
