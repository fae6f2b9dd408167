//! Noticing that a file was saved.
//!
//! The file is looked up by its name ten times a second. Unlike the system's notices of change,
//! that also works when an editor saves by renaming, and on disks shared with Windows or Docker.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

pub(crate) const LOOK_EVERY: Duration = Duration::from_millis(100);
/// More than any source that the judge takes.
const BYTES_COMPARED: u64 = 1 << 19;

/// Some files, as they were at one moment. `None` for one that was missing.
#[derive(PartialEq)]
pub(crate) struct Snapshot(Vec<Option<Version>>);

#[derive(PartialEq)]
struct Version {
    written: Option<SystemTime>,
    length: u64,
    /// Some disks keep the time only to a second or two.
    start: Vec<u8>,
}

impl Snapshot {
    pub(crate) fn of(files: &[PathBuf]) -> Self {
        Self(files.iter().map(|file| Version::of(file)).collect())
    }

    pub(crate) fn is_whole(&self) -> bool {
        self.0.iter().all(Option::is_some)
    }
}

impl Version {
    fn of(file: &Path) -> Option<Self> {
        let facts = fs::metadata(file).ok().filter(|facts| facts.is_file())?;
        let mut start = Vec::new();
        // Why a file cannot be read is for the run to say.
        let _ = File::open(file).and_then(|file| file.take(BYTES_COMPARED).read_to_end(&mut start));
        Some(Self {
            written: facts.modified().ok(),
            length: facts.len(),
            start,
        })
    }
}
