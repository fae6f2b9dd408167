//! The variables of an entry's commands: the user's own, less those that would change a game.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;

const RUNTIME_SETTINGS: &str = include_str!("runtime-settings.txt");
/// English messages, plain digits and UTF-8.
const LOCALE: &str = if cfg!(target_os = "macos") {
    "en_US.UTF-8"
} else {
    "C.UTF-8"
};

/// `of_entry` is a toolchain's `env`, which has the last word.
pub(super) fn set_as_on_the_judge(command: &mut Command, of_entry: &BTreeMap<String, String>) {
    let lines = RUNTIME_SETTINGS.lines().filter(|it| !it.starts_with('#'));
    for name in lines.flat_map(str::split_whitespace) {
        command.env_remove(name);
    }
    command.env("LC_ALL", LOCALE).envs(of_entry);
}

/// Makes the command keep its temporary files in `folder`, so that they are removed with it.
pub(super) fn set_temporary_folder(command: &mut Command, folder: &Path) {
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
}
