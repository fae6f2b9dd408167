//! Backups of the bot's files that a command names. If the user saves or rebuilds one of those
//! files during a run, the rest of the run uses the backups.
//!
//! Until then the originals run, because a program may look for other files in its own folder.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::SystemTime;

use super::workspace::Workspace;

pub(super) struct Backups {
    files: Vec<Backup>,
    /// This is set once an original has changed.
    in_use: OnceLock<()>,
    _workspace: Workspace,
}

struct Backup {
    original: PathBuf,
    copy: PathBuf,
    stamp: Option<(u64, SystemTime)>,
}

/// A file's length and modification time.
pub(super) fn file_stamp(file: &Path) -> Option<(u64, SystemTime)> {
    let metadata = fs::metadata(file).ok()?;
    Some((metadata.len(), metadata.modified().ok()?))
}

impl Backups {
    /// Returns `None` if the temporary folder is unusable, since the bot can play without backups.
    pub(super) fn of(originals: &[&Path]) -> Option<Self> {
        let (workspace, mut files) = (Workspace::new().ok()?, Vec::new());
        for (number, &original) in originals.iter().enumerate() {
            let folder = workspace.empty_folder(&number.to_string()).ok()?;
            let (copy, stamp) = (folder.join(original.file_name()?), file_stamp(original));
            fs::copy(original, &copy).ok()?;
            // On a disk that is mounted `noexec`, the copy of a program cannot run.
            if which::which(original).is_err() || which::which(&copy).is_ok() {
                let original = original.to_owned();
                files.push(Backup {
                    original,
                    copy,
                    stamp,
                });
            }
        }
        Some(Self {
            files,
            in_use: OnceLock::new(),
            _workspace: workspace,
        })
    }

    /// False until an original has changed, and true from then on.
    pub(super) fn are_in_use(&self) -> bool {
        if self
            .files
            .iter()
            .any(|it| file_stamp(&it.original) != it.stamp)
        {
            (self.in_use).get_or_init(|| self.files.iter().for_each(Backup::link_siblings));
        }
        self.in_use.get().is_some()
    }

    /// The backup if this word of the command names an original, and otherwise the word.
    pub(super) fn in_place_of(&self, word: &OsString) -> OsString {
        let backup = self.files.iter().find(|it| it.original == *word);
        backup.map_or(word.clone(), |it| it.copy.clone().into())
    }
}

impl Backup {
    /// Links each file in the original's folder into the copy's, so that the copy can find it.
    fn link_siblings(&self) {
        #[cfg(not(unix))]
        use std::fs::hard_link as link;
        #[cfg(unix)]
        use std::os::unix::fs::symlink as link;

        let listing = fs::canonicalize(self.original.with_file_name(".")).and_then(fs::read_dir);
        for sibling in listing.into_iter().flatten().flatten() {
            // This fails for the original itself, whose name the copy has taken.
            let _ = link(
                sibling.path(),
                self.copy.with_file_name(sibling.file_name()),
            );
        }
    }
}
