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
