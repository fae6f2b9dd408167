//! The scenarios and records that are compiled in.

use shared::Episode;

use super::Source;
use crate::game::{Bomb, Record};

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

/// The name of the judge's visible test that has this very building, limit and bomb.
pub fn judges_test(record: &Record) -> Option<String> {
    let fixed_bomb =
        Some(record.bomb.window()).filter(|_| !matches!(record.bomb, Bomb::Evasive(_)));
    let is_this_game = |test: &Source| {
        let scenario = test.draft().ok().and_then(|it| it.resolve(0, 0).ok());
        scenario.is_some_and(|it| it.game() == record.game && it.fixed_bomb() == fixed_bomb)
            && !scenarios::OUR_TESTS.contains(&&*test.name)
    };
    Some(
        visible_tests(record.game.episode())
            .find(is_this_game)?
            .name,
    )
}

/// Who set a test that `test` plays by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TestOrigin {
    Judge,
    /// One of the judge's episode 2 buildings, with our evasive bomb.
    Ours,
}

impl TestOrigin {
    /// `None` for any other scenario.
    pub fn of(name: &str) -> Option<Self> {
        let mut tests = visible_tests(Episode::One).chain(visible_tests(Episode::Two));
        if scenarios::OUR_TESTS.contains(&name) {
            Some(Self::Ours)
        } else {
            tests.any(|test| test.name == name).then_some(Self::Judge)
        }
    }
}
