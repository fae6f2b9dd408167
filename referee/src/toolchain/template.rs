//! The commands in a language's entry, and the expansion of their `{placeholders}`.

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

    /// Whether this platform is in the list. An empty list means every platform.
    pub(super) fn is_among(platforms: &[Self]) -> bool {
        platforms.is_empty() || platforms.contains(&Self::here())
    }
}

/// A list of arguments. No shell sees them, so a path may hold spaces.
pub(super) type Template = Vec<Argument>;

#[derive(Clone, Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "expected a string, or a table of `args` with `on` (platforms), `when` or `if_version` (patterns)"
)]
pub(super) enum Argument {
    Plain(String),
    Conditional {
        #[serde(default)]
        on: Vec<Platform>,
        /// `args` is repeated for each distinct match of this in the source, which is `{found}`.
        when: Option<Pattern>,
        /// A pattern for what the tool prints as its version.
        if_version: Option<Pattern>,
        args: Vec<String>,
    },
}

/// The value of each `{placeholder}`. Braces around any other word stay as they are.
#[derive(Clone, Default)]
pub(super) struct Placeholders {
    values: BTreeMap<&'static str, OsString>,
    /// What the tool has printed as its version.
    pub version: String,
    /// The path that stands for a command's first word, if that is not to be looked up on the PATH.
    pub programs: BTreeMap<OsString, OsString>,
}

impl Placeholders {
    pub(super) fn with(mut self, name: &'static str, value: impl Into<OsString>) -> Self {
        self.values.insert(name, value.into());
        self
    }

    pub(super) fn expand(&self, text: &str) -> OsString {
        let mut pieces = text.split('{');
        let mut expanded = OsString::from(pieces.next().unwrap_or_default());
        for piece in pieces {
            let (value, rest) = piece
                .split_once('}')
                .and_then(|(name, rest)| Some((self.values.get(name)?.as_os_str(), rest)))
                .unwrap_or(("{".as_ref(), piece));
            expanded.extend([value, rest.as_ref()]);
        }
        expanded
    }

    /// The arguments for this platform, and for a bot with this `source`.
    pub(super) fn command(&self, template: &[Argument], source: &str) -> Vec<OsString> {
        let mut command = Vec::new();
        for argument in template {
            match argument {
                Argument::Plain(word) => command.push(self.expand(word)),
                Argument::Conditional {
                    on,
                    when,
                    if_version,
                    args,
                } if Platform::is_among(on)
                    && if_version.iter().all(|it| it.is_match(&self.version)) =>
                {
                    for found in when.as_ref().map_or(vec![""], |when| when.find_all(source)) {
                        let placeholders = self.clone().with("found", found);
                        command.extend(args.iter().map(|arg| placeholders.expand(arg)));
                    }
                }
                Argument::Conditional { .. } => {}
            }
        }
        if let Some(path) = command.first().and_then(|it| self.programs.get(it)) {
            command[0] = path.clone();
        }
        command
    }
}
