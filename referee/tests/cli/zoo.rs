//! Bots in several styles, each with one planted fault, which the review must find.

use std::fs;

use serde_json::Value;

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

fn source(room: &Room, game: &str) -> Value {
    let game = room
        .run(&format!("play {game} --json --timeout 5000 --bot bot.py"))
        .exits(1)
        .json();
    game["review"]["source"].clone()
}

#[test]
fn the_planted_line_is_named() {
    if !installed("python3") {
        return;
    }
    let from_the_middle = "-e 2 --size 100x60 --start 40,30";
    let cases = [
        (
            "arrays",
            "lost-bomb",
            from_the_middle,
            "50,7",
            "turn 2: `low[0]` became 51 on line LINE, which shuts out the bomb at x 50",
        ),
        (
            "arrays",
            "stuck",
            from_the_middle,
            "99,7",
            "turn 2: `low[0]` became 49 on line LINE, though the clue ruled out column 49",
        ),
        (
            "objects",
            "stuck",
            from_the_middle,
            "0,7",
            "turn 2: `across.end` became 51 on line LINE, though the clue ruled out column 51",
        ),
        (
            "lists",
            "ignored-same",
            "-e 2 --size 101x60 --start 40,30",
            "50,7",
            "turn 2: `columns` lost 50 on line LINE, which shuts out the bomb at x 50",
        ),
        (
            "rectangle",
            "stuck",
            "--size 5x1 --start 0,0",
            "4,0",
            "turn 1: `box['left']` became 0 on line LINE, though the clue ruled out column 0",
        ),
    ];
    for (bot, fault, game, bomb, text) in cases {
        let room = planted(bot, fault);
        let line = 1 + room
            .read("bot.py")
            .lines()
            .position(|line| line.ends_with("# planted"))
            .unwrap();
        let fact = source(&room, &format!("{game} --bomb {bomb}"));
        assert_eq!(
            fact["text"],
            text.replace("LINE", &line.to_string()),
            "{bot} {fault}"
        );
        assert_eq!(fact["line"], line);
    }
}

#[test]
fn no_line_is_named_where_the_bounds_are_right() {
    if !installed("python3") {
        return;
    }
    for (bot, fault) in [
        ("arrays", "wall"),
        ("objects", "uneven"),
        ("lists", "stuck"),
        ("arrays", "late-landing"),
    ] {
        let fact = source(
            &planted(bot, fault),
            "-e 2 --size 900x700 --start 300,200 --bomb 1,697 --jumps 24",
        );
        assert_eq!(fact, Value::Null, "{bot} {fault}");
    }
    assert_eq!(
        source(
            &planted("rectangle", "uneven"),
            "--size 100x100 --start 0,0 --bomb 99,99"
        ),
        Value::Null
    );
}
