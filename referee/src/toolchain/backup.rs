//! Backups of the bot's files that a command names. If the user saves or rebuilds one of those
//! files during a run, the rest of the run uses the backups.
//!
//! Until then the originals run, because a program may look for other files in its own folder.

use std::fs;
use std::path::{self, Path, PathBuf};
use std::sync::OnceLock;
use std::time::SystemTime;

use super::workspace::Workspace;

pub(super) struct BotFileBackups {
    files: Vec<Backup>,
    /// This is set once an original has changed.
    in_use: OnceLock<()>,
    _workspace: Workspace,
}

pub(super) struct Backup {
    /// An absolute path.
    original: PathBuf,
    pub copy: PathBuf,
    stamp: FileStamp,
}

/// A file's length and modification time.
pub(super) type FileStamp = (u64, SystemTime);

pub(super) fn file_stamp(file: &Path) -> Option<FileStamp> {
    let metadata = fs::metadata(file).ok()?;
    Some((metadata.len(), metadata.modified().ok()?))
}

impl BotFileBackups {
    /// Returns `None` if there are no files, or if the temporary folder is unusable. That is not
    /// an error, since the bot can play without backups.
    pub(super) fn of(originals: &[&Path]) -> Option<Self> {
        originals.first()?;
        let workspace = Workspace::new().ok()?;
        workspace.check_can_execute().ok()?;
        let back_up = |(number, original): (usize, &&Path)| {
            let folder = workspace.empty_folder(&format!("backup-{number}")).ok()?;
            let backup = Backup {
                original: path::absolute(original).ok()?,
                copy: folder.join(original.file_name()?),
                stamp: file_stamp(original)?,
            };
            fs::copy(original, &backup.copy).ok().and(Some(backup))
        };
        Some(Self {
            files: originals.iter().enumerate().filter_map(back_up).collect(),
            in_use: OnceLock::new(),
            _workspace: workspace,
        })
    }

    /// The backups to run: none until an original has changed, and all of them from then on.
    pub(super) fn active(&self) -> &[Backup] {
        let has_changed = |backup: &Backup| file_stamp(&backup.original) != Some(backup.stamp);
        if self.files.iter().any(has_changed) {
            (self.in_use).get_or_init(|| self.files.iter().for_each(Backup::link_siblings));
        }
        self.in_use.get().map_or(&[], |()| &self.files)
    }
}

impl Backup {
    pub(super) fn is_of(&self, file: &Path) -> bool {
        path::absolute(file).is_ok_and(|file| file == self.original)
    }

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
