//! The scenarios and records that are compiled in.

use shared::Episode;

use super::Source;
use crate::game::{Bomb, Record, Scenario};

/// Every built-in file whose name starts with `prefix`.
pub fn built_in(prefix: &str) -> impl Iterator<Item = Source> {
    let files = scenarios::FILES
        .iter()
        .filter(move |(name, _)| name.starts_with(prefix));
    files.map(|&(name, text)| Source {
        name: name.to_owned(),
        text: text.to_owned(),
    })
}

/// With those of ours that `test` plays beside them.
pub fn visible_tests(episode: Episode) -> impl Iterator<Item = Source> {
    built_in(match episode {
        Episode::One => "ep1/",
        Episode::Two => "ep2/",
    })
}

/// Where a start or a bomb is not known, a hidden test is a family of games.
pub fn hidden_tests(episode: Episode) -> impl Iterator<Item = Source> {
    built_in(match episode {
        Episode::One => "ep1-hidden/",
        Episode::Two => "ep2-hidden/",
    })
}

/// The judge's own visible tests, each with its name.
pub fn judges_tests(episode: Episode) -> impl Iterator<Item = (String, Scenario)> {
    let tests = visible_tests(episode).filter(|test| !scenarios::OUR_TESTS.contains(&&*test.name));
    tests.map(|test| {
        let scenario = test.draft().and_then(|it| Ok(it.resolve(0, 0)?));
        (test.name, scenario.expect("a built-in test is valid"))
    })
}

/// The name of the judge's visible test that has this very building, limit and bomb.
pub fn judges_test(record: &Record) -> Option<String> {
    let fixed_bomb =
        Some(record.bomb.window()).filter(|_| !matches!(record.bomb, Bomb::Evasive(_)));
    let is_this_game =
        |(_, test): &(_, Scenario)| test.game() == record.game && test.fixed_bomb() == fixed_bomb;
    Some(judges_tests(record.game.episode()).find(is_this_game)?.0)
}
