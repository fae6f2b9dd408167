//! A regular expression in a language's entry.

use regex_lite::{Regex, RegexBuilder};
use serde::Deserialize;

/// In a pattern, `^` and `$` match at the start and the end of each line.
#[derive(Clone, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Pattern(pub Regex);

impl TryFrom<String> for Pattern {
    type Error = regex_lite::Error;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        RegexBuilder::new(&text).multi_line(true).build().map(Self)
    }
}

impl Pattern {
    pub(super) fn is_match(&self, text: &str) -> bool {
        self.0.is_match(text)
    }

    /// The first group of each match, or else the whole match, without repeats.
    pub(super) fn find_all<'a>(&self, text: &'a str) -> Vec<&'a str> {
        let mut all = Vec::new();
        for groups in self.0.captures_iter(text) {
            let found = groups.get(1).or(groups.get(0)).map(|part| part.as_str());
            all.extend(found.filter(|found| !all.contains(found)));
        }
        all
    }
}
