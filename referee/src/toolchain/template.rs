//! The commands in a language's entry, and filling in their `{names}`.

use std::collections::BTreeMap;
use std::env::consts::OS;
use std::ffi::OsString;

use serde::Deserialize;

use super::pattern::Pattern;

#[derive(Clone, Copy, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "lowercase")]
pub(super) enum Platform {
    Linux,
    Macos,
    Windows,
    Other,
}

impl Platform {
    pub(super) fn here() -> Self {
        match OS {
            "linux" => Self::Linux,
            "macos" => Self::Macos,
            "windows" => Self::Windows,
            _ => Self::Other,
        }
    }

    /// An empty list stands for every platform.
    pub(super) fn is_among(platforms: &[Self]) -> bool {
        platforms.is_empty() || platforms.contains(&Self::here())
    }
}

/// A list of arguments. No shell sees them, so a path may hold spaces.
pub(super) type Template = Vec<Word>;

#[derive(Clone, Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "expected a string, or a table of `words` with `on` (platforms) or `when` (a pattern)"
)]
pub(super) enum Word {
    Always(String),
    Sometimes {
        #[serde(default)]
        on: Vec<Platform>,
        /// The words stand once for each thing that this finds in the source, as `{found}`.
        when: Option<Pattern>,
        words: Vec<String>,
    },
}

/// What each `{name}` stands for. Braces around any other word stay as they are.
#[derive(Clone, Default)]
pub(super) struct Names(BTreeMap<&'static str, OsString>);

impl Names {
    pub(super) fn with(mut self, name: &'static str, value: impl Into<OsString>) -> Self {
        self.0.insert(name, value.into());
        self
    }

    pub(super) fn fill(&self, text: &str) -> OsString {
        let mut pieces = text.split('{');
        let mut filled = OsString::from(pieces.next().unwrap_or_default());
        for piece in pieces {
            let (value, rest) = piece
                .split_once('}')
                .and_then(|(name, rest)| Some((self.0.get(name)?.as_os_str(), rest)))
                .unwrap_or(("{".as_ref(), piece));
            filled.extend([value, rest.as_ref()]);
        }
        filled
    }

    pub(super) fn text(&self, text: &str) -> String {
        self.fill(text).to_string_lossy().into_owned()
    }

    /// The arguments for this platform, and for a bot with this `source`.
    pub(super) fn command(&self, template: &[Word], source: &str) -> Vec<OsString> {
        let mut command = Vec::new();
        for word in template {
            match word {
                Word::Always(word) => command.push(self.fill(word)),
                Word::Sometimes { on, when, words } if Platform::is_among(on) => {
                    for found in when.as_ref().map_or(vec![""], |when| when.found(source)) {
                        let names = self.clone().with("found", found);
                        command.extend(words.iter().map(|word| names.fill(word)));
                    }
                }
                Word::Sometimes { .. } => {}
            }
        }
        command
    }
}
