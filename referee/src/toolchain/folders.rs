//! The user's own folders. The XDG variables count on every platform.

use std::env;
use std::path::PathBuf;

/// Where the user's own languages are.
pub(crate) fn own_languages() -> Option<PathBuf> {
    ours("XDG_CONFIG_HOME", dirs::config_dir()).map(|folder| folder.join("languages"))
}

pub(super) fn kept_builds() -> Option<PathBuf> {
    ours("XDG_CACHE_HOME", dirs::cache_dir()).map(|folder| folder.join("builds"))
}

fn ours(variable: &str, usual: Option<PathBuf>) -> Option<PathBuf> {
    // A relative path would lead into the bot's folder, which may be a stranger's.
    let chosen = env::var_os(variable).map(PathBuf::from);
    let base = chosen
        .into_iter()
        .chain(usual)
        .find(|path| path.is_absolute())?;
    Some(base.join("shadows"))
}
