//! The scenarios and records that are compiled in.

use shared::Episode;

use super::Source;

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

pub fn visible_tests(episode: Episode) -> impl Iterator<Item = Source> {
    built_in(match episode {
        Episode::One => "ep1/",
        Episode::Two => "ep2/",
    })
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
