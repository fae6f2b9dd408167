//! The build cache: one tar archive for each build, in the user's cache folder.
//!
//! An archive is renamed into place once it is complete, and a bot runs from its own unpacked
//! copy. So two referees need no lock, and removing an archive never harms a run.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Result, bail};
use sha2::{Digest, Sha256};
use tempfile::NamedTempFile;

use super::folders;

/// When the cache is larger than this, the least recently used builds are removed.
const MAX_BYTES: u64 = 256 << 20;
/// The build's log is the last file in an archive, so an archive that has it is complete.
const LOG_FILE: &str = "build-log";

/// A hash of all that a build depends on.
#[derive(Clone, Default)]
pub(super) struct CacheKey(Sha256);

impl CacheKey {
    pub(super) fn with(mut self, part: impl AsRef<[u8]>) -> Self {
        self.0.update(part.as_ref().len().to_le_bytes());
        self.0.update(part);
        self
    }

    fn archive(&self) -> Option<PathBuf> {
        let name = format!("{:x}.tar", self.0.clone().finalize());
        Some(folders::build_cache()?.join(name))
    }

    /// Unpacks the build into `folder`, and returns the log that was stored with it.
    pub(super) fn restore(&self, folder: &Path) -> Option<String> {
        let path = self.archive()?;
        let mut archive = tar::Archive::new(File::open(&path).ok()?);
        archive.unpack(folder).ok()?;
        let file = File::options().write(true).open(&path);
        let _ = file.and_then(|file| file.set_modified(SystemTime::now()));
        tracing::debug!("using the cached build {}", path.display());
        fs::read_to_string(folder.join(LOG_FILE)).ok()
    }

    /// Adds the folder `built` and its `log` to the cache.
    pub(super) fn store(&self, built: &Path, log: &str) -> Result<()> {
        let Some(path) = self.archive() else {
            return Ok(());
        };
        let folder = path.with_file_name("");
        let stored = pack(built, log, &folder).and_then(|file| Ok(file.persist(&path)?));
        evict(&folder);
        // If the archive exists despite an error, another referee has just stored the same build.
        match stored {
            Err(error) if !path.exists() => bail!(
                "cannot cache the build in {}: {error}; set XDG_CACHE_HOME to another folder",
                folder.display()
            ),
            _ => Ok(()),
        }
    }
}

fn pack(built: &Path, log: &str, folder: &Path) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder)?;
    let file = NamedTempFile::new_in(folder)?;
    let mut archive = tar::Builder::new(BufWriter::new(file.as_file()));
    archive.append_dir_all("", built)?;
    let mut header = tar::Header::new_gnu();
    header.set_size(log.len() as u64);
    header.set_mode(0o600);
    archive.append_data(&mut header, LOG_FILE, log.as_bytes())?;
    archive.into_inner()?.flush()?;
    Ok(file)
}

fn evict(folder: &Path) {
    let items = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files = Vec::from_iter(items.filter_map(|it| Some((it.metadata().ok()?, it.path()))));
    files.sort_by_key(|(metadata, _)| Reverse(metadata.modified().ok()));
    let mut total = 0;
    for (metadata, path) in files {
        // A build that does not fit takes no room from the older ones.
        if total + metadata.len() > MAX_BYTES {
            let _ = fs::remove_file(path);
        } else {
            total += metadata.len();
        }
    }
}
