//! Kept builds: one archive each, in the user's cache folder.
//!
//! An archive appears whole, by a rename, and a bot runs from its own unpacked copy. So two
//! referees need no lock, and removing an archive never harms a run.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use sha2::{Digest, Sha256};
use tempfile::NamedTempFile;

use super::folders;
use super::warning::Warning;

/// Beyond this, the builds that have gone unused longest are removed.
const MAX_BYTES: u64 = 256 << 20;
/// The last file of an archive, so one that has it is whole.
const NOTES: &str = "build-notes";

/// A hash of all that a build depends on.
#[derive(Clone, Default)]
pub(super) struct Key(Sha256);

impl Key {
    pub(super) fn with(mut self, part: impl AsRef<[u8]>) -> Self {
        self.0.update(part.as_ref().len().to_le_bytes());
        self.0.update(part);
        self
    }

    fn archive(&self) -> Option<PathBuf> {
        let name = format!("{:x}.tar", self.0.clone().finalize());
        Some(folders::kept_builds()?.join(name))
    }

    /// Unpacks the build into `folder`, and returns the notes that were kept with it.
    pub(super) fn restore(&self, folder: &Path) -> Option<String> {
        let path = self.archive()?;
        let mut archive = tar::Archive::new(File::open(&path).ok()?);
        archive.unpack(folder).ok()?;
        let file = File::options().write(true).open(&path);
        let _ = file.and_then(|file| file.set_modified(SystemTime::now()));
        tracing::debug!("using the kept build {}", path.display());
        fs::read_to_string(folder.join(NOTES)).ok()
    }

    pub(super) fn keep(&self, built: &Path, notes: &str) -> Result<(), Warning> {
        let Some(path) = self.archive() else {
            return Ok(());
        };
        let folder = path.with_file_name("");
        let kept = pack(built, notes, &folder).and_then(|file| Ok(file.persist(&path)?));
        trim(&folder);
        // If the archive is there, another referee has just kept the same.
        match kept {
            Err(error) if !path.exists() => Err(Warning::NotKept { folder, error }),
            _ => Ok(()),
        }
    }
}

fn pack(built: &Path, notes: &str, folder: &Path) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder)?;
    let file = NamedTempFile::new_in(folder)?;
    let mut archive = tar::Builder::new(BufWriter::new(file.as_file()));
    archive.append_dir_all("", built)?;
    let mut header = tar::Header::new_gnu();
    header.set_size(notes.len() as u64);
    header.set_mode(0o600);
    archive.append_data(&mut header, NOTES, notes.as_bytes())?;
    archive.into_inner()?.flush()?;
    Ok(file)
}

fn trim(folder: &Path) {
    let describe = |item: fs::DirEntry| {
        let facts = item.metadata().ok()?;
        Some((Reverse(facts.modified().ok()?), facts.len(), item.path()))
    };
    let items = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut newest_first: Vec<_> = items.filter_map(describe).collect();
    newest_first.sort();
    let mut total = 0;
    for (_, bytes, path) in newest_first {
        total += bytes;
        if total > MAX_BYTES {
            let _ = fs::remove_file(path);
        }
    }
}
