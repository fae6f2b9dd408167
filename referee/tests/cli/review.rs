//! The review as a user meets it: in each command, in JSON, and under a debugger.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::room::{Room, installed};

/// The machine may be busy, and a late bot is not looked into.
const BOT: &str = "--timeout 5000 --bot bot.py";

fn example(name: &str) -> Option<Room> {
    Room::with_bot(&format!("../../../examples/{name}"))
}

fn python(source: &str) -> Option<Room> {
    let room = Room::new();
    room.write("bot.py", source);
    installed("python3").then_some(room)
}

#[test]
fn the_wall_is_named_with_a_better_jump_along_the_axis() {
    let Some(room) = example("clamping") else {
        return;
    };
    let game = format!("play -e 2 --size 1x100 --start 0,0 --bomb 0,2 --jumps 8 {BOT}");
    assert_snapshot!(room.run(&game).exits(1).steady());

    let game = room
        .run(&format!("play ep2/8000x8000 --json {BOT}"))
        .exits(1)
        .json();
    let review = &game["review"];
    assert_eq!(review["causes"][0]["cause"], "wall");
    assert!(review["wasted"].as_f64().unwrap() > 10.0);
    // The bounds are right, so only the choice of the next stop can be to blame.
    let line = review["source"]["line"].as_u64();
    assert!(
        line.is_none_or(|line| (14..=16).contains(&line)),
        "{line:?}"
    );
    let jumps = review["jumps"].as_array().unwrap();
    assert_eq!(
        (jumps.len(), &jumps[0]["possible"], &jumps[0]["better"]),
        (31, &json!(63_999_999), &Value::Null)
    );
    assert_eq!(
        (&jumps[2]["turn"], &jumps[2]["better"]),
        (&json!(3), &json!([1199, 2100]))
    );
}

#[test]
fn a_won_game_is_reviewed_too() {
    let Some(room) = Room::mistaken("one-step") else {
        return;
    };
    room.run(&format!("play ep1/lesser-jumps {BOT}"))
        .exits(0)
        .says("  uneven: 30 jumps wasted");
}

#[test]
fn an_impossible_limit_hides_no_mistake_and_makes_none() {
    let (Some(slow), Some(right)) = (Room::mistaken("one-step"), example("halving")) else {
        return;
    };
    let tower = format!("play ep1/tower --bomb 0,79 {BOT}");
    slow.run(&tower)
        .exits(1)
        .says("No bot wins every bomb")
        .says("uneven: 5 jumps wasted");
    right.run(&tower).exits(1).says("No jump was wasted.");
}

#[test]
fn the_details_of_many_lost_games_say_each_fix_once() {
    let Some(room) = Room::mistaken("one-step") else {
        return;
    };
    let ran = room.run(&format!(
        "test --random 25 --seed 1 --size 200x200 --bomb evasive --details {BOT}"
    ));
    let ran = ran.exits(1);
    assert_eq!(ran.stdout.matches("To fix it:").count(), 1);
}

#[test]
#[ignore = "slow; `.ci/full` runs it"]
fn a_bot_for_the_other_episode_is_told_so_by_every_command() {
    let (Some(first), Some(second)) = (example("halving"), example("mirroring")) else {
        return;
    };
    for command in [
        "test",
        "play ep1/evasive",
        "replay records/ep1-tower",
        "verify --size 6x6",
    ] {
        second
            .run(&format!("{command} {BOT}"))
            .exits(1)
            .says("Try `-e 2`.")
            .says("To fix it: Play it in episode 2.")
            .never_says("-->");
    }
    let game = first
        .run(&format!("play ep2/50x50 --json {BOT}"))
        .exits(1)
        .json();
    assert_eq!(game["review"]["likely_episode"], 1);
}

#[test]
fn bounds_that_serve_one_axis_and_then_the_other_are_followed() {
    let Some(room) = Room::with_bot("axes") else {
        return;
    };
    room.write(
        "bot.py",
        room.read("bot.py")
            .replace("(old + new) // 2 + 1", "(old + new) // 2 + 2"),
    );
    room.run(&format!(
        "play -e 2 --size 100x60 --start 40,20 --bomb 0,30 --jumps 30 {BOT}"
    ))
    .exits(1)
    .says("--> bot.py:32:");
}

#[test]
fn a_bound_that_a_function_returns_is_traced_into_it() {
    let Some(room) = python(
        "def narrow(low, high, at, clue, less, more):\n    if less in clue: high = at - 2\n    elif more in clue: low = at + 1\n    \
         else: low = high = at\n    return low, high\n\
         w, h = map(int, input().split())\ninput()\nx, y = map(int, input().split())\nlow, high = 0, w - 1\ntop, end = 0, h - 1\n\
         while True:\n    clue = input()\n    low, high = narrow(low, high, x, clue, 'L', 'R')\n    \
         top, end = narrow(top, end, y, clue, 'U', 'D')\n    x, y = (low + high) // 2, (top + end) // 2\n    print(x, y)\n",
    ) else {
        return;
    };
    room.run(&format!(
        "play --size 60x1 --start 40,0 --bomb 39,0 --jumps 9 {BOT}"
    ))
    .exits(1)
    .says("--> bot.py:2:");
}

#[test]
fn a_list_of_windows_that_runs_empty_is_traced_back_from_the_crash() {
    let Some(room) = python(
        "w, h = map(int, input().split())\ninput()\nx, y = map(int, input().split())\n\
         left = [(a, b) for a in range(w) for b in range(h)]\n\
         while True:\n    clue = input()\n    way = ('R' in clue) - ('L' in clue), ('D' in clue) - ('U' in clue)\n    \
         left = [(a, b) for a, b in left if a and ((a > x) - (a < x), (b > y) - (b < y)) == way]\n    \
         x, y = (left[0][0] + left[-1][0]) // 2, (left[0][1] + left[-1][1]) // 2\n    print(x, y)\n",
    ) else {
        return;
    };
    room.run(&format!(
        "play --size 9x9 --start 5,5 --bomb 0,2 --jumps 9 {BOT}"
    ))
    .exits(1)
    .says("IndexError")
    .says("--> bot.py:8:");
}

#[test]
fn pdb_stops_at_the_blamed_turn_with_the_terminal_free() {
    let Some(room) = example("buggy").filter(|_| installed("bash")) else {
        return;
    };
    room.run(&format!(
        "play --size 9x9 --start 8,8 --bomb 0,3 --record lost.toml {BOT}"
    ))
    .exits(1);
    let debug = |typed: &str, more: &str| {
        room.shell(&format!(
            "printf '{typed}' | referee replay lost.toml --debug {more} {BOT}"
        ))
    };
    debug("p clue, x, y\\nc\\n", "")
        .exits(0)
        .says("the clue of turn 2, when the clues left x 0..2, y 3..3.")
        .says("--> bot.py:16:")
        .says("bot.py(10)<module>()")
        .says("(Pdb) ('L', 3, 3)")
        .says("The game has no more clues.");
    let quit = debug("p clue\\nq\\n", "--turn 1")
        .exits(0)
        .says("(Pdb) 'UL'");
    assert_eq!(quit.stderr, "");
    debug("", "--turn 9").refused().says("has turns 1 to 4");
    room.run("replay lost.toml --debug")
        .refused()
        .says("--bot FILE.py");
}

#[test]
fn pdb_opens_a_crash_where_it_happened() {
    let Some(room) = python("for _ in range(3): input()\nclue = input()\nprint({}[clue])\n")
        .filter(|_| installed("bash"))
    else {
        return;
    };
    room.shell(&format!(
        "printf 'c\\np clue\\nq\\n' | referee replay records/ep1-tower --debug {BOT}"
    ))
    .notes("KeyError")
    .says("bot.py(3)<module>()\n-> print({}[clue])\n(Pdb) 'D'");
}

#[cfg(target_os = "linux")]
#[test]
fn a_crash_in_a_compiled_bot_names_its_line() {
    let crashes = [
        (
            "gcc",
            "a.c",
            "int main(void) { int w; scanf(\"%d\", &w);\nreturn *(volatile int *)0;\n}",
        ),
        (
            "gcc",
            "deep.c",
            "int down(int n);\nint down(int n) { return down(n + 1) + 1; }\nint main(void) { getchar(); return down(0); }",
        ),
        (
            "g++",
            "a.cpp",
            "#include <vector>\nint main() { std::vector<int> none; getchar(); none.at(3);\n}",
        ),
        (
            "rustc",
            "a.rs",
            "fn main() { let mut line = String::new(); std::io::stdin().read_line(&mut line).unwrap();\n\nline.parse::<i32>().unwrap();\n}",
        ),
    ];
    for (compiler, file, source) in crashes {
        if !installed(compiler) || !installed("addr2line") {
            continue;
        }
        let room = Room::new();
        room.write(
            file,
            if compiler == "rustc" {
                ""
            } else {
                "#include <stdio.h>\n"
            }
            .to_owned()
                + source,
        );
        room.run(&format!("play ep1/tower --timeout 5000 --bot {file}"))
            .exits(1)
            .says(&format!("--> {file}:3:"))
            .says("^ crashed after ");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_findings_come_before_the_error_of_a_full_disk() {
    for command in [
        "play ep1/tower --record",
        "play ep1/tower --html",
        "replay records/ep1-tower --html",
    ] {
        Room::new()
            .run(&format!("{command} /dev/full"))
            .exits(2)
            .says("won in ")
            .notes("/dev/full");
    }
}

#[test]
fn one_past_the_edge_is_said_before_swapped() {
    let Some(room) = python("input()\nprint(4, 3)\n") else {
        return;
    };
    room.run(&format!("play ep1/a-lot-of-jumps {BOT}"))
        .exits(1)
        .says("one past the last window: they count from 0. Or X and Y are swapped");
}

#[test]
fn the_bomb_in_a_picture_stands_apart_from_its_neighbours() {
    let text = Room::new().run("play ep2/8000x8000").exits(0).stdout;
    assert!(
        text.contains(" *") && !text.replace(" *", "").contains('*'),
        "{text}"
    );
}
