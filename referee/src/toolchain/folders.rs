//! The user's configuration and cache folders. The XDG variables override them on every platform.

use std::env;
use std::path::PathBuf;

/// The folder of the user's own language entries.
pub(crate) fn user_languages() -> Option<PathBuf> {
    project_folder("XDG_CONFIG_HOME", dirs::config_dir()).map(|folder| folder.join("languages"))
}

pub(super) fn build_cache() -> Option<PathBuf> {
    project_folder("XDG_CACHE_HOME", dirs::cache_dir()).map(|folder| folder.join("builds"))
}

fn project_folder(variable: &str, default: Option<PathBuf>) -> Option<PathBuf> {
    // A relative path could lead into the bot's folder, whose files may not be trusted.
    let chosen = env::var_os(variable).map(PathBuf::from);
    let base = chosen
        .into_iter()
        .chain(default)
        .find(|path| path.is_absolute())?;
    Some(base.join("shadows"))
}
