//! A copy of an executable, for when the user saves or rebuilds it during a run.
//!
//! Until then the original runs, since a program may look for other files from where it stands.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::SystemTime;

use super::workspace::Workspace;

pub(super) struct Spare {
    original: PathBuf,
    stamp: Stamp,
    copy: PathBuf,
    /// Set once the original has changed.
    in_use: OnceLock<()>,
    _workspace: Workspace,
}

/// A file's length, and when it was written.
pub(super) type Stamp = (u64, SystemTime);

pub(super) fn stamp(file: &Path) -> Option<Stamp> {
    let facts = fs::metadata(file).ok()?;
    Some((facts.len(), facts.modified().ok()?))
}

impl Spare {
    /// `None` if no copy can be made or run. The bot does not need one to play.
    pub(super) fn of(original: &Path) -> Option<Self> {
        let workspace = Workspace::new().ok()?;
        workspace.check_runs_programs().ok()?;
        let copy = workspace.folder("spare").ok()?.join(original.file_name()?);
        let stamp = stamp(original)?;
        fs::copy(original, &copy).ok()?;
        Some(Self {
            original: original.to_owned(),
            stamp,
            copy,
            in_use: OnceLock::new(),
            _workspace: workspace,
        })
    }

    /// The copy, if the original has changed.
    pub(super) fn if_needed(&self) -> Option<&Path> {
        if stamp(&self.original) != Some(self.stamp) {
            self.in_use.get_or_init(|| self.link_neighbours());
        }
        self.in_use.get().map(|()| self.copy.as_path())
    }

    /// Lets the copy find the files that are beside the original.
    fn link_neighbours(&self) {
        #[cfg(not(unix))]
        use std::fs::hard_link as link;
        #[cfg(unix)]
        use std::os::unix::fs::symlink as link;

        let folder = fs::canonicalize(self.original.with_file_name("."));
        for item in folder
            .and_then(fs::read_dir)
            .into_iter()
            .flatten()
            .flatten()
        {
            // The copy's own name is taken, so it stays.
            let _ = link(item.path(), self.copy.with_file_name(item.file_name()));
        }
    }
}
