//! `verify`, with one building and hunting.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::room::{Room, with_mistakes};

fn totals(result: &Value) -> Value {
    json!([
        result["bombs"],
        result["exhaustive"],
        result["worst"],
        result["mean"],
        result["lost"]
    ])
}

#[test]
fn one_game_settles_several_bombs() {
    Room::new()
        .run("verify --size 64x1 -- referee bot")
        .exits(0)
        .says("all 63 bombs covered, in 32 games");
}

#[test]
fn a_large_building_is_sampled_and_says_so() {
    let room = Room::new();
    let args = "verify --size 10000x10000 --samples 40 --seed 1";
    room.run(&format!("{args} -- referee bot"))
        .exits(0)
        .says("Sampled, so no proof: 40 of 99999999 bombs");
    let result = room.run(&format!("{args} --json")).exits(0).json();
    assert_eq!(
        json!([result["bombs"], result["exhaustive"], result["worst"]]),
        json!([40, false, 14])
    );
    room.run("verify --size 1500x1000")
        .exits(0)
        .says("Exhaustive: all 1499999 bombs");
}

#[test]
fn tower_is_verified_at_a_limit_that_can_be_met() {
    let ran = Room::new()
        .run("verify ep1/tower --json")
        .exits(0)
        .notes("raised to 7");
    assert_eq!(
        json!([
            ran.json()["jumps_allowed"],
            ran.json()["worst"],
            ran.json()["bombs"]
        ]),
        json!([7, 7, 79])
    );
}

#[test]
fn a_limit_that_is_met_is_not_put_in_doubt() {
    let ran = Room::new().run("verify -e 2 --size 5x16 --start 1,5 --jumps 6");
    assert_eq!(ran.exits(0).stderr, "");
}

#[test]
fn a_building_takes_a_time_limit() {
    let room = Room::new();
    room.run("verify --seconds 900 --size 3x4")
        .exits(0)
        .says("Exhaustive: all 11 bombs");
    room.run("verify --seconds 1 -e 2 --size 1000x1000")
        .exits(2)
        .says("Time ran out");
}

#[test]
fn our_own_bot_can_lose_too() {
    let result = Room::new()
        .run("verify -e 2 --size 30x30 --jumps 7 --json")
        .exits(1)
        .notes("may be that no bot")
        .json();
    assert_eq!(
        (
            &result["counterexample"]["verdict"],
            &result["counterexample"]["kind"]
        ),
        (&json!("out-of-jumps"), &json!("slow"))
    );
}

#[test]
fn a_slow_bot_is_told_by_how_much() {
    let Some(room) = Room::mistaken("one-step") else {
        return;
    };
    assert_snapshot!(
        room.run("verify --size 12x5 --seed 1 --details --bot bot.py")
            .exits(1)
            .outline()
    );
    let result = room
        .run("verify --size 150x1 --bot bot.py --json")
        .exits(1)
        .json();
    assert_eq!(totals(&result), json!([149, true, 149, 75.0, 141]));
}

#[test]
fn a_bot_that_never_arrives_is_at_fault() {
    let Some(room) = Room::mistaken("keeps-current") else {
        return;
    };
    assert_snapshot!(
        room.run("verify --size 6x5 --start 2,2 --seed 1 --details --bot bot.py")
            .exits(1)
            .outline()
    );
}

#[test]
fn a_bot_that_is_not_deterministic_is_never_called_exhaustive() {
    let Some(room) = Room::mistaken("random") else {
        return;
    };
    let args = "verify --size 12x12 --jumps 100 --bot bot.py";
    room.run(args)
        .exits(0)
        .says("does not always play alike")
        .says("Not exhaustive");
    let result = room.run(&format!("{args} --json")).json();
    assert_eq!(
        json!([result["exhaustive"], result["deterministic"]]),
        json!([false, false])
    );
}

/// Hunts, and checks that each counterexample is fair and is lost again when played.
fn hunt(room: &Room, episode: u8) -> Value {
    let ran = room.run(&format!(
        "verify -e {episode} --seed 1 --seconds 900 --record lost --bot bot.py --json"
    ));
    let result = ran.exits(1).json();
    assert_eq!(result["exhaustive"], false);
    room.run("test lost").exits(0);
    room.run("test lost --bot bot.py").exits(1).says("\n0 of ");
    result
}

fn smallest<'a>(result: &'a Value, kind: &str) -> &'a Value {
    let found = result["counterexamples"]
        .as_array()
        .unwrap()
        .iter()
        .find(|game| game["kind"] == kind);
    found.unwrap_or_else(|| panic!("no {kind} loss in {result}"))
}

/// Each mistake is found, in a building of the smallest area that shows it.
macro_rules! hunts {
    ($($(#[$slow:meta])? $test:ident: $episode:literal, $bot:literal, $mistake:literal => $kind:literal in $area:literal;)*) => {$(
        #[test]
        $(#[$slow])?
        fn $test() {
            let Some(room) = Room::with_bot($bot) else { return };
            room.write("bot.py", with_mistakes(&room.read("bot.py"), $mistake));
            let result = hunt(&room, $episode);
            let size = &smallest(&result, $kind)["size"];
            assert_eq!(size[0].as_u64().unwrap() * size[1].as_u64().unwrap(), $area, "{size}");
        }
    )*};
}

hunts! {
    #[ignore = "slow; `.ci/full` runs it"]
    finds_the_current_row_kept: 1, "mistakes", "keeps-current" => "never-arrives" in 2;
    #[ignore = "slow; `.ci/full` runs it"]
    finds_rounding_that_sticks: 1, "mistakes", "sticky" => "never-arrives" in 2;
    #[ignore = "slow; `.ci/full` runs it"]
    finds_width_and_height_swapped: 1, "mistakes", "swapped" => "out-of-bounds" in 8;
    #[ignore = "slow; `.ci/full` runs it"]
    finds_an_exclusive_bound: 1, "mistakes", "exclusive-bound" => "out-of-bounds" in 2;
    #[ignore = "slow; `.ci/full` runs it"]
    finds_up_taken_as_down: 1, "mistakes", "up-is-down" => "out-of-bounds" in 2;
    #[ignore = "slow; `.ci/full` runs it"]
    finds_a_float: 1, "mistakes", "float" => "bad-output" in 2;
    #[ignore = "slow; `.ci/full` runs it"]
    finds_same_ignored: 2, "axes", "ignores-same" => "never-arrives" in 5;
    #[ignore = "slow; `.ci/full` runs it"]
    finds_a_mirror_image_outside_the_wall: 2, "axes", "outside-wall" => "out-of-bounds" in 5;
}

#[test]
#[ignore = "slow; `.ci/full` runs it"]
fn finds_both_of_two_bugs_and_the_lost_variants() {
    let Some(room) = Room::mistaken("keeps-current crashes-when-wide") else {
        return;
    };
    let result = hunt(&room, 1);
    assert_eq!(smallest(&result, "exited")["size"], json!([301, 1]));
    assert_eq!(
        &result["counterexample"],
        smallest(&result, "never-arrives")
    );
    assert!(
        result["lost_variants"]
            .as_array()
            .unwrap()
            .iter()
            .any(|game| game["name"] == "ep1/not-there")
    );
}

#[test]
#[ignore = "slow; `.ci/full` runs it"]
fn a_correct_bot_passes_though_it_rounds_up() {
    let Some(room) = Room::mistaken("rounds-up") else {
        return;
    };
    let result = room
        .run("verify --strict --seed 1 --seconds 900 --bot bot.py --json")
        .exits(0)
        .json();
    assert_eq!(
        json!([result["grade"], result["complete"], result["advice"]]),
        json!(["clean", true, []])
    );
    room.run("verify ep1/tower --bot bot.py")
        .exits(0)
        .says("Exhaustive");
}

#[test]
fn our_bot_passes_the_whole_hunt() {
    assert_snapshot!(
        Room::new()
            .run("verify --seed 1 --seconds 600 --details")
            .exits(0)
            .stdout
    );
    let first_screen = Room::new().run("verify --seconds 600").exits(0).stdout;
    assert_snapshot!("a_pass_reads_as_a_pass", first_screen);
    Room::new()
        .run("verify -e 2 --size 300x200 --samples 60")
        .exits(0)
        .says("60 of 59999 bombs tried")
        .says("No game lost");
}
