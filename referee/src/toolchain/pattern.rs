//! A regular expression in a language's entry.

use std::path::Path;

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

/// A pattern for the stderr of a crash. Its first group is the line, and `{file}` stands for the
/// name of the bot's file. That may have another extension, as the source's copy does.
#[derive(Clone, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct CrashLine(String);

impl TryFrom<String> for CrashLine {
    type Error = regex_lite::Error;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let crash_line = Self(text);
        crash_line.pattern(Path::new("bot")).map(|_| crash_line)
    }
}

impl CrashLine {
    /// A stack trace begins with the innermost call, so the first match counts.
    pub(super) fn find(&self, file: &Path, stderr: &str) -> Option<u32> {
        let pattern = self.pattern(file).ok()?;
        pattern.find_all(stderr).first()?.parse().ok()
    }

    fn pattern(&self, file: &Path) -> Result<Pattern, regex_lite::Error> {
        let stem = regex_lite::escape(&file.file_stem().unwrap_or_default().to_string_lossy());
        let name = format!(r"(?:^|[\s(/\\]){stem}(?:\.\w+)?");
        self.0.replace("{file}", &name).try_into()
    }
}
