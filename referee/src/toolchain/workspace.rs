//! The temporary folder of one bot, for one run.

use std::fmt::Display;
use std::path::{self, Component, Path, PathBuf};
use std::{env, fs};

use anyhow::{Result, anyhow};
use tempfile::TempDir;

const VARIABLE: &str = if cfg!(windows) { "TMP" } else { "TMPDIR" };

/// Dropping it removes the folder.
pub(super) struct Workspace(TempDir);

impl Workspace {
    pub(super) fn new() -> Result<Self> {
        let folder = TempDir::with_prefix_in("shadows-", path::absolute(env::temp_dir())?);
        folder.map(Self).map_err(unusable)
    }

    pub(super) fn path(&self) -> &Path {
        self.0.path()
    }

    /// Creates the subfolder `name`, or empties it if it exists.
    pub(super) fn empty_folder(&self, name: &str) -> Result<PathBuf> {
        let folder = self.path().join(name);
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir(&folder).map_err(unusable)?;
        Ok(folder)
    }

    /// A file that is there already is left alone, since a game may be reading it.
    pub(super) fn write(&self, name: impl AsRef<Path>, bytes: &[u8]) -> Result<()> {
        let file = self.path().join(name);
        if !file.exists() {
            fs::create_dir_all(file.with_file_name("")).map_err(unusable)?;
            fs::write(file, bytes).map_err(unusable)?;
        }
        Ok(())
    }

    /// Writes one of an entry's `support` files, without the folders or the `.in` of its name. A file from
    /// a subfolder of the entry's is in such a subfolder too, since a header is found by its path.
    pub(super) fn add_support_file(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let name = Path::new(name.strip_suffix(".in").unwrap_or(name));
        if name.components().all(|it| it != Component::ParentDir) && name.is_relative() {
            self.write(name, bytes)?;
        }
        self.write(name.file_name().unwrap_or_default(), bytes)
    }
}

/// The error for a temporary folder that cannot be used.
pub(super) fn unusable(cause: impl Display) -> anyhow::Error {
    anyhow!(
        "cannot use the temporary folder {}: {cause}; set {VARIABLE} to another folder",
        env::temp_dir().display()
    )
}
