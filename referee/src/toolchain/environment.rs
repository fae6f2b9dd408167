//! The variables of an entry's commands: the user's own, less those that would change a game.

use std::collections::BTreeMap;
use std::env::{self, consts::OS};
use std::path::Path;
use std::process::Command;

const RUNTIME_SETTINGS: &str = include_str!("runtime-settings.txt");

/// The variables to set, and as `None` those to remove. The default changes nothing.
#[derive(Clone, Default)]
pub(super) struct Environment(BTreeMap<String, Option<String>>);

impl Environment {
    /// `of_entry` is a toolchain's `env`, which has the last word.
    pub(super) fn as_on_the_judge(of_entry: &BTreeMap<String, String>) -> Self {
        let lines = RUNTIME_SETTINGS.lines().filter(|it| !it.starts_with('#'));
        let is_set = |name: &&str| env::var_os(name).is_some();
        let removed = lines
            .flat_map(str::split_whitespace)
            .filter(is_set)
            .map(|it| (it, None));
        // English messages, plain digits and UTF-8.
        let locale = if OS == "macos" {
            "en_US.UTF-8"
        } else {
            "C.UTF-8"
        };
        let set = of_entry
            .iter()
            .map(|(name, value)| (&**name, Some(&**value)));
        let all = removed.chain([("LC_ALL", Some(locale))]).chain(set);
        Self(
            all.map(|(name, value)| (name.to_owned(), value.map(str::to_owned)))
                .collect(),
        )
    }

    pub(super) fn apply_to(&self, command: &mut Command) {
        for (name, value) in &self.0 {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
    }
}

/// Makes the command keep its temporary files in `folder`, so that they are removed with it.
pub(super) fn set_temporary_folder(command: &mut Command, folder: &Path) {
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
}
