//! Copies of the bot's files that a command names, for when the user saves or rebuilds one
//! during a run.
//!
//! Until then the originals run, since a program may look for other files from where it stands.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::SystemTime;

use super::workspace::Workspace;

pub(super) struct Spares {
    files: Vec<Spare>,
    /// Set once an original has changed.
    in_use: OnceLock<()>,
    _workspace: Workspace,
}

pub(super) struct Spare {
    pub original: PathBuf,
    pub copy: PathBuf,
    stamp: Stamp,
}

/// A file's length, and when it was written.
pub(super) type Stamp = (u64, SystemTime);

pub(super) fn stamp(file: &Path) -> Option<Stamp> {
    let facts = fs::metadata(file).ok()?;
    Some((facts.len(), facts.modified().ok()?))
}

impl Spares {
    /// `None` if there are no files, or no copy can be made or run. The bot needs none to play.
    pub(super) fn of(originals: &[&Path]) -> Option<Self> {
        originals.first()?;
        let workspace = Workspace::new().ok()?;
        workspace.check_runs_programs().ok()?;
        let spare = |(number, original): (usize, &&Path)| {
            let folder = workspace.folder(&format!("spare-{number}")).ok()?;
            let spare = Spare {
                original: original.into(),
                copy: folder.join(original.file_name()?),
                stamp: stamp(original)?,
            };
            fs::copy(original, &spare.copy).ok().and(Some(spare))
        };
        Some(Self {
            files: originals.iter().enumerate().filter_map(spare).collect(),
            in_use: OnceLock::new(),
            _workspace: workspace,
        })
    }

    /// None of them until an original has changed, and from then on all.
    pub(super) fn needed(&self) -> &[Spare] {
        let has_changed = |spare: &Spare| stamp(&spare.original) != Some(spare.stamp);
        if self.files.iter().any(has_changed) {
            (self.in_use).get_or_init(|| self.files.iter().for_each(Spare::link_neighbours));
        }
        self.in_use.get().map_or(&[], |()| &self.files)
    }
}

impl Spare {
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
