//! Writes output files. A write is atomic. It never replaces a file that is not of its own kind.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use engine::game::Record;
use same_file::{Handle, is_same_file};
use tempfile::NamedTempFile;

use super::Output;
use super::catalog::{entries, is_toml};

/// A file to write, checked before the work that fills it.
pub(crate) struct Destination {
    path: PathBuf,
    output: Output,
}

/// Two destinations are equal if they are one file, whatever each would write to it.
impl PartialEq for Destination {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path
    }
}

impl Destination {
    pub(crate) fn new(path: &Path, output: Output) -> Result<Self> {
        let name = path.display();
        ensure!(
            !path.is_dir(),
            "cannot write {name}: it is a folder; name a file"
        );
        let as_given = Self {
            path: std::path::absolute(path)?,
            output,
        };
        if as_given.is_stream() {
            return Ok(as_given);
        }
        output.check_may_replace(path)?;
        // If the path is a symbolic link, its target is replaced and the link stays.
        let destination = fs::canonicalize(path).map_or(as_given, |path| Self { path, output });

        let problem = || format!("cannot write {name} (its folder must exist, and be writable)");
        destination
            .temporary()
            .map_err(|error| error.kind())
            .map_err(io::Error::from)
            .with_context(problem)?;
        Ok(destination)
    }

    pub(crate) fn optional(path: Option<&Path>, output: Output) -> Result<Option<Self>> {
        path.map(|path| Self::new(path, output)).transpose()
    }

    pub(crate) fn write(&self, text: &str) -> Result<()> {
        let replace = || {
            let mut file = self.temporary()?;
            if let Ok(old) = fs::metadata(&self.path) {
                // Some file systems have no permissions to set.
                let _ = file.as_file().set_permissions(old.permissions());
            }
            file.as_file_mut().write_all(text.as_bytes())?;
            file.as_file().sync_all()?;
            file.persist(&self.path)?;
            Ok(())
        };
        let written = if self.is_stream() {
            self.open_stream()
                .and_then(|mut stream| stream.write_all(text.as_bytes()))
        } else {
            // The file may have appeared while the games were played.
            self.output.check_may_replace(&self.path)?;
            replace()
        };
        written.with_context(|| format!("cannot write {}", self.path.display()))
    }

    /// Whether this is a stream such as `/dev/stdout`. A stream is appended to and never replaced,
    /// even when it is redirected to a file.
    fn is_stream(&self) -> bool {
        let is_open_already = self.path.starts_with("/dev/fd")
            || self.path.starts_with("/proc")
            || self.our_own_stream().is_some();
        self.path.exists() && (!self.path.is_file() || is_open_already)
    }

    fn open_stream(&self) -> io::Result<File> {
        match self.our_own_stream() {
            // Opening it again would give a separate offset, and later output would overwrite ours.
            Some(stream) => stream.as_file().try_clone(),
            None => File::options().append(true).open(&self.path),
        }
    }

    /// Stdout or stderr, if it is redirected to this file.
    fn our_own_stream(&self) -> Option<Handle> {
        let file = Handle::from_path(Some(&self.path).filter(|path| path.is_file())?).ok()?;
        [Handle::stdout(), Handle::stderr()]
            .into_iter()
            .flatten()
            .find(|stream| *stream == file)
    }

    fn temporary(&self) -> io::Result<NamedTempFile> {
        // `File::create_new` gives the usual permissions, where `tempfile` would make it private.
        tempfile::Builder::new().make_in(self.path.parent().unwrap_or(&self.path), |path| {
            File::create_new(path)
        })
    }
}

/// A folder in which lost games are saved, each in a file that is named after the game.
pub(crate) struct RecordFolder {
    pub path: PathBuf,
    /// The scenarios that are being played, which are never replaced.
    inputs: Vec<PathBuf>,
}

impl RecordFolder {
    pub(crate) fn new(path: &Path, inputs: Vec<PathBuf>) -> Result<Self> {
        let problem = || {
            format!(
                "cannot keep records in {}; name a folder that can be written",
                path.display()
            )
        };
        fs::create_dir_all(path).with_context(problem)?;
        tempfile::tempfile_in(path).with_context(problem)?;
        // It is not yet known which games will be lost, so every name that one could get is checked.
        for file in entries(path).with_context(problem)? {
            if is_named_after_a_game(&file) && file.is_file() && !is_among(&file, &inputs) {
                Output::Record.check_may_replace(&file)?;
            }
        }
        let path = path.to_owned();
        Ok(Self { path, inputs })
    }

    pub(crate) fn keep(&self, record: &Record) -> Result<()> {
        let (episode, setup) = (record.game.episode().number(), record.game.setup());
        let (grid, start, bomb, jumps) =
            (setup.grid, setup.start, record.bomb.window(), setup.jumps);
        let name =
            format!("ep{episode}-{grid}-from-{start}-to-{bomb}-in-{jumps}.toml").replace(',', "_");
        let path = self.path.join(name);
        if is_among(&path, &self.inputs) {
            // This same game was read from that file.
            return Ok(());
        }
        let output = Output::Record;
        Destination { path, output }.write(&report::record_file(record))
    }
}

pub(crate) fn is_among(path: &Path, inputs: &[PathBuf]) -> bool {
    // Comparing two files opens both, which would block on a named pipe.
    let is_same = |it: &PathBuf| it.is_file() && is_same_file(it, path).unwrap_or(false);
    path.is_file() && inputs.iter().any(is_same)
}

fn is_named_after_a_game(path: &Path) -> bool {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let words: Vec<_> = name.split('-').collect();
    is_toml(path) && matches!(words[..], ["ep1" | "ep2", _, "from", _, "to", _, "in", _])
}
