//! Bots in several styles, each with one planted fault, which the review must find.

use std::fs;

use crate::room::{Room, fixture, installed};

const AXES: &str = "-e 2 --size 300x200";
const ALL_BUT_LANDING: &str = "uneven ignored-same stuck lost-bomb";

/// The bot, its games, and the faults to plant in turn.
const ZOO: [(&str, &str, &str); 9] = [
    ("arrays", AXES, ALL_BUT_LANDING),
    ("lists", AXES, ALL_BUT_LANDING),
    ("objects", AXES, ALL_BUT_LANDING),
    ("arrays", "-e 2 --size 300x200 --bomb evasive", "wall"),
    ("lists", "-e 2 --size 300x200 --bomb evasive", "wall"),
    ("objects", "-e 2 --size 900x700 --bomb 2,698", "wall"),
    ("arrays", AXES, "late-landing"),
    (
        "windows",
        "-e 2 --size 20x15",
        "uneven stuck lost-bomb late-landing",
    ),
    (
        "rectangle",
        "--size 300x200",
        "uneven stuck lost-bomb ignored-clue",
    ),
];

fn planted(bot: &str, fault: &str) -> Room {
    let room = Room::new().env("FAULT", fault);
    fs::copy(fixture(&format!("zoo/{bot}.py")), room.path("bot.py")).unwrap();
    room
}

/// `ZOO_GAMES=100 cargo test zoo:: -- --nocapture` prints a larger sample.
#[test]
#[ignore = "slow; `.ci/full` runs it"]
fn the_planted_cause_comes_first_in_nine_lost_games_of_ten() {
    if !installed("python3") {
        return;
    }
    let games = std::env::var("ZOO_GAMES").unwrap_or("8".to_owned());
    let (mut all_found, mut all_lost) = (0, 0);
    for (bot, options, faults) in ZOO {
        for fault in faults.split(' ') {
            let command =
                format!("test --random {games} --seed 2 {options} --json --timeout 0 --bot bot.py");
            let mut lost = planted(bot, fault).run(&command).json_lines();
            lost.retain(|game| game["verdict"] != "won");
            let found = lost
                .iter()
                .filter(|game| game["review"]["causes"][0]["cause"] == fault)
                .count();
            println!(
                "{bot:10} {fault:13} first in {found} of {} lost games",
                lost.len()
            );
            assert!(found > 0, "{bot} {fault}");
            (all_found, all_lost) = (all_found + found, all_lost + lost.len());
        }
    }
    println!("in all: {all_found} of {all_lost}");
    assert!(10 * all_found >= 9 * all_lost);
}
