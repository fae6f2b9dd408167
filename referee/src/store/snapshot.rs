//! Detects that a file was saved, by comparing snapshots of it.
//!
//! The file is polled by its name ten times a second. Unlike the system's change notifications,
//! that also works when an editor saves by renaming, and on disks shared with Windows or Docker.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

pub(crate) const POLL_INTERVAL: Duration = Duration::from_millis(100);
/// This is more than the longest source that the judge accepts.
const BYTES_COMPARED: u64 = 1 << 19;

/// The state of some files at one moment. A file that was missing is `None`.
#[derive(PartialEq)]
pub(crate) struct FileSnapshot(Vec<Option<FileState>>);

#[derive(PartialEq)]
struct FileState {
    modified: Option<SystemTime>,
    length: u64,
    /// The contents are compared too, since some file systems store times only to a second or two.
    start: Vec<u8>,
}

impl FileSnapshot {
    pub(crate) fn of(files: &[PathBuf]) -> Self {
        Self(files.iter().map(|file| FileState::of(file)).collect())
    }

    pub(crate) fn all_exist(&self) -> bool {
        self.0.iter().all(Option::is_some)
    }
}

impl FileState {
    fn of(file: &Path) -> Option<Self> {
        let metadata = fs::metadata(file)
            .ok()
            .filter(|metadata| metadata.is_file())?;
        let mut start = Vec::new();
        // If the file cannot be read, the run that uses it will report that.
        let _ = File::open(file).and_then(|file| file.take(BYTES_COMPARED).read_to_end(&mut start));
        Some(Self {
            modified: metadata.modified().ok(),
            length: metadata.len(),
            start,
        })
    }
}
