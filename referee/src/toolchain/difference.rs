//! Where a language's tools here differ from the judge's, and what we do about it.

use std::path::Path;

use anyhow::{Result, ensure};
use serde::Deserialize;

use super::pattern::Pattern;
use super::template::Names;

/// One sign (`source`, `said`, `missing` or `crash`) and what follows from it.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Difference {
    /// Found in the source.
    source: Option<Pattern>,
    /// Found in what the build printed.
    said: Option<Pattern>,
    /// A file that a good build would have made.
    missing: Option<String>,
    /// Found in the stderr of a bot that has exited.
    crash: Option<Pattern>,
    /// The difference does not count for a source that has this.
    unless: Option<Pattern>,

    /// What each match of `source` becomes in the copy that is built.
    replace: Option<String>,
    warn: Option<String>,
    refuse: Option<String>,
}

/// What can be seen at one stage of preparing or running a bot.
#[derive(Clone, Copy)]
pub(super) enum Sign<'a> {
    Source(&'a str),
    Said(&'a str),
    Built,
    Crash(&'a str),
}

impl Difference {
    pub(super) fn validate(&self) -> Result<()> {
        let patterns = [&self.source, &self.said, &self.crash]
            .into_iter()
            .flatten();
        ensure!(
            patterns.count() + self.missing.iter().count() == 1,
            "a `[[difference]]` needs one of `source`, `said`, `missing` and `crash`"
        );
        ensure!(
            self.replace.is_none() || self.source.is_some(),
            "`replace` needs `source`"
        );
        Ok(())
    }

    pub(super) fn counts_for(&self, source: &str) -> bool {
        !self
            .unless
            .as_ref()
            .is_some_and(|unless| unless.is_in(source))
    }

    /// `$1` is the pattern's first group, and `{file}` is `file`, fit to stand in quotes.
    pub(super) fn rewrite(&self, source: String, file: &Path) -> String {
        let (Some(pattern), Some(new)) = (&self.source, &self.replace) else {
            return source;
        };
        let file = file.to_string_lossy().replace(['"', '\n'], "_");
        let new = new.replace("{file}", &file.replace('\\', "/").replace('$', "$$"));
        pattern.0.replace_all(&source, new).into_owned()
    }

    pub(super) fn warning(&self, sign: Sign, names: &Names) -> Option<String> {
        self.word(self.warn.as_ref()?, sign, names)
    }

    pub(super) fn refusal(&self, sign: Sign, names: &Names) -> Option<String> {
        self.word(self.refuse.as_ref()?, sign, names)
    }

    /// `message`, if the sign shows this difference.
    fn word(&self, message: &str, sign: Sign, names: &Names) -> Option<String> {
        let found = match sign {
            Sign::Source(text) => *self.source.as_ref()?.found(text).first()?,
            Sign::Said(text) => self.said.as_ref()?.found(text).first()?,
            Sign::Crash(text) => self.crash.as_ref()?.found(text).first()?,
            Sign::Built if Path::new(&names.fill(self.missing.as_ref()?)).exists() => return None,
            Sign::Built => "",
        };
        Some(names.clone().with("found", found).text(message))
    }
}
