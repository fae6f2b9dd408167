//! The temporary folder of one bot, for one run.

use std::fmt::Display;
use std::fs::{self, File};
use std::path::{self, Component, Path, PathBuf};
use std::{env, io};

use anyhow::{Result, anyhow};
use tempfile::TempDir;

const PREFIX: &str = "shadows-";
/// This file is locked while the referee runs. The system unlocks it even if the referee is killed.
const LOCK: &str = "referee.lock";
const VARIABLE: &str = if cfg!(windows) { "TMP" } else { "TMPDIR" };

/// Dropping it removes the folder.
pub(super) struct Workspace {
    // This is dropped first, as Windows cannot remove a folder with an open file in it.
    _lock: File,
    dir: TempDir,
}

impl Workspace {
    pub(super) fn new() -> Result<Self> {
        let make = || -> io::Result<Self> {
            let dir = TempDir::with_prefix_in(PREFIX, path::absolute(env::temp_dir())?)?;
            // The file gets its name only once it is locked, or another referee could take the
            // folder for an abandoned one.
            let unnamed = dir.path().join("unlocked");
            let lock = File::create(&unnamed)?;
            if lock.try_lock().is_ok() {
                fs::rename(unnamed, dir.path().join(LOCK))?;
            }
            Ok(Self { _lock: lock, dir })
        };
        make().map_err(unusable)
    }

    pub(super) fn path(&self) -> &Path {
        self.dir.path()
    }

    /// Creates the subfolder `name`, or empties it if it exists.
    pub(super) fn empty_folder(&self, name: &str) -> Result<PathBuf> {
        let folder = self.path().join(name);
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir(&folder).map_err(unusable)?;
        Ok(folder)
    }

    pub(super) fn write(&self, name: impl AsRef<Path>, bytes: &[u8]) -> Result<()> {
        fs::write(self.path().join(name), bytes).map_err(unusable)
    }

    /// Writes one of an entry's `support` files, without the folders or the `.in` of its name. A file from
    /// a subfolder of the entry's is in such a subfolder too, since a header is found by its path.
    pub(super) fn add_support_file(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let name = Path::new(name.strip_suffix(".in").unwrap_or(name));
        if name
            .components()
            .all(|it| matches!(it, Component::Normal(_)))
        {
            fs::create_dir_all(self.path().join(name.with_file_name(""))).map_err(unusable)?;
            self.write(name, bytes)?;
        }
        self.write(name.file_name().unwrap_or_default(), bytes)
    }

    /// Fails on a disk that is mounted `noexec`.
    pub(super) fn check_can_execute(&self) -> Result<()> {
        #[cfg(unix)]
        {
            use std::os::unix::fs::OpenOptionsExt;

            let probe = self.path().join("probe");
            let made = File::options()
                .append(true)
                .create(true)
                .mode(0o700)
                .open(&probe);
            made.map_err(unusable)?;
            which::which(probe).map_err(|_| unusable("programs may not run there (noexec)"))?;
        }
        Ok(())
    }
}

/// The error for a temporary folder that cannot be used.
pub(super) fn unusable(cause: impl Display) -> anyhow::Error {
    anyhow!(
        "cannot use the temporary folder {}: {cause}; set {VARIABLE} to another folder",
        env::temp_dir().display()
    )
}

/// Removes the folders of referees that were killed.
pub(super) fn clear_abandoned() {
    for item in fs::read_dir(env::temp_dir())
        .into_iter()
        .flatten()
        .flatten()
    {
        let is_ours = item.file_name().to_string_lossy().starts_with(PREFIX)
            && item.file_type().is_ok_and(|kind| kind.is_dir());
        let lock = item.path().join(LOCK);
        let is_free = |lock| File::open(lock).is_ok_and(|file| file.try_lock().is_ok());
        if is_ours && lock.is_file() && is_free(lock) {
            let _ = fs::remove_dir_all(item.path());
        }
    }
}
