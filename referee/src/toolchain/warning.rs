//! Problems that the user should know about, but that do not stop the bot from running.

use std::io;
use std::path::PathBuf;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Warning {
    #[error(
        "the commands for {0} are untried; if they fail, `referee languages` says how to change them"
    )]
    Untried(String),
    #[error(
        "cannot cache the build in {}: {error}; set XDG_CACHE_HOME to another folder",
        folder.display()
    )]
    NotCached { folder: PathBuf, error: io::Error },
    #[error("each game starts afresh, which is slower: {0}")]
    NoWarmStart(String),
    #[error("the file is in an older encoding, so its accents were lost; save it as UTF-8")]
    NotUtf8,
    /// A message from the language's entry.
    #[error("{0}")]
    Difference(String),
}
