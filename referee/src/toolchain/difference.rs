//! The known differences between a language's local tools and the judge's, and how each is handled.

use std::path::Path;

use anyhow::{Result, ensure};
use serde::Deserialize;

use super::pattern::Pattern;
use super::template::{Placeholders, Platform};

/// A `[[difference]]` table: one condition, and what to do when it holds.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Difference {
    /// A pattern in the source.
    source: Option<Pattern>,
    /// A pattern in what the build printed.
    compiler_output: Option<Pattern>,
    /// A file that a good build would have made.
    missing: Option<String>,
    /// A pattern in the stderr of a bot that has exited.
    crash: Option<Pattern>,
    /// A pattern in the stderr of any turn.
    stderr: Option<Pattern>,
    /// The bot has timed out on a pipe, and its answer may be stuck in a buffer.
    unflushed: bool,
    /// What the condition's pattern has found does not count if it matches this.
    except: Option<Pattern>,
    /// The difference does not apply to a source that matches this.
    unless: Option<Pattern>,
    /// Nor to one that does not match this.
    only_if: Option<Pattern>,
    /// The platforms on which it applies. An empty list means all of them.
    on: Vec<Platform>,

    /// What each match of `source` becomes in the copy that is built.
    replace: Option<String>,
    pub warn: Option<String>,
    /// The bot plays here, but the judge may refuse it.
    pub doubt: Option<String>,
    /// The bot plays here, but the judge is sure to refuse it.
    pub cannot_submit: Option<String>,
    /// The bot cannot play here.
    pub refuse: Option<String>,
}

/// What the conditions are tested against, at one stage of building or running a bot.
#[derive(Clone, Copy)]
pub(super) enum Evidence<'a> {
    Source(&'a str),
    CompilerOutput(&'a str),
    BuiltFiles,
    CrashOutput(&'a str),
    Stderr(&'a str),
    Unflushed,
}

impl Difference {
    pub(super) fn validate(&self) -> Result<()> {
        let patterns = [
            &self.source,
            &self.compiler_output,
            &self.crash,
            &self.stderr,
        ]
        .into_iter()
        .flatten();
        ensure!(
            patterns.count() + self.missing.iter().count() + usize::from(self.unflushed) == 1,
            "a `[[difference]]` needs one of `source`, `compiler_output`, `missing`, `crash`, `stderr` and `unflushed`"
        );
        ensure!(
            self.replace.is_none() || self.source.is_some(),
            "`replace` needs `source`"
        );
        Ok(())
    }

    pub(super) fn applies_to(&self, source: &str) -> bool {
        Platform::is_among(&self.on)
            && !self.unless.iter().any(|it| it.is_match(source))
            && self.only_if.iter().all(|it| it.is_match(source))
    }

    /// Applies `replace` to `source`. In it, `$1` is the pattern's first group, and `{file}` is
    /// the path of `file`, made safe to put between double quotes.
    pub(super) fn rewrite(&self, source: String, file: &Path) -> String {
        let (Some(pattern), Some(new)) = (&self.source, &self.replace) else {
            return source;
        };
        let file = file.to_string_lossy().replace(['"', '\n'], "_");
        let new = new.replace("{file}", &file.replace('\\', "/").replace('$', "$$"));
        pattern.0.replace_all(&source, new).into_owned()
    }

    /// Fills in one of this difference's messages, if it has that one and `evidence` meets its condition.
    pub(super) fn message(
        &self,
        message: &Option<String>,
        evidence: Evidence,
        placeholders: &Placeholders,
    ) -> Option<String> {
        let message = message.as_ref()?;
        let found = self.find(evidence, placeholders)?;
        let placeholders = placeholders.clone().with("found", found);
        Some(placeholders.expand(message).display().to_string())
    }

    fn find<'a>(&self, evidence: Evidence<'a>, placeholders: &Placeholders) -> Option<&'a str> {
        let (pattern, text) = match evidence {
            Evidence::Source(text) => (&self.source, text),
            Evidence::CompilerOutput(text) => (&self.compiler_output, text),
            Evidence::CrashOutput(text) => (&self.crash, text),
            Evidence::Stderr(text) => (&self.stderr, text),
            Evidence::Unflushed => return self.unflushed.then_some(""),
            Evidence::BuiltFiles => {
                let file = placeholders.expand(self.missing.as_ref()?);
                return (!Path::new(&file).exists()).then_some("");
            }
        };
        let counts = |found: &&str| !self.except.iter().any(|it| it.is_match(found));
        pattern.as_ref()?.find_all(text).into_iter().find(counts)
    }
}
