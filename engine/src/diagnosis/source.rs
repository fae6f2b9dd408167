//! What a diagnosis knows of the bot's source, and of its language.

use serde::Deserialize;

#[derive(Clone, Debug, Default)]
pub struct BotSource {
    /// As the user named it.
    pub file: String,
    pub text: String,
    pub hints: Hints,
}

/// The `[hints]` table of a language's entry.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hints {
    /// How to print on stderr, such as `console.error(...)`.
    pub stderr: Option<String>,
    pub(super) ignores_clues: Option<ConditionalHint>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ConditionalHint {
    /// The hint applies only to a source that holds one of these, spaces aside.
    if_source_has: Vec<String>,
    fix: String,
}

impl BotSource {
    /// Lines count from 1.
    pub fn line(&self, number: u32) -> Option<&str> {
        self.text.lines().nth((number as usize).checked_sub(1)?)
    }

    /// The language's usual reason why a bot ignores its clues, if this source shows it.
    pub fn fix_for_ignored_clues(&self) -> Option<&str> {
        let hint = self.hints.ignores_clues.as_ref()?;
        let text = self.text.replace(' ', "");
        let is_in_source = |sign: &String| text.contains(&sign.replace(' ', ""));
        hint.if_source_has
            .iter()
            .any(is_in_source)
            .then_some(&hint.fix)
    }
}
