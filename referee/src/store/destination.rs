//! Writes output files. A write is atomic, and never overwrites one of the command's inputs.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use engine::game::Record;
use same_file::{Handle, is_same_file};
use tempfile::NamedTempFile;

/// The files that a command reads. `-` is stdin.
pub(crate) struct Inputs(pub Vec<PathBuf>);

impl Inputs {
    fn contain(&self, path: &Path) -> bool {
        let is_stdin = || Ok::<_, io::Error>(Handle::stdin()? == Handle::from_path(path)?);
        // Comparing two files opens both, which would block on a named pipe.
        path.is_file()
            && self.0.iter().any(|input| match input.to_str() {
                Some("-") => is_stdin().unwrap_or(false),
                _ => input.is_file() && is_same_file(input, path).unwrap_or(false),
            })
    }
}

/// A file to write, checked before the work that fills it.
#[derive(PartialEq)]
pub(crate) struct Destination(PathBuf);

impl Destination {
    pub(crate) fn new(path: &Path, inputs: &Inputs) -> Result<Self> {
        let name = path.display();
        ensure!(
            !inputs.contain(path),
            "{name} is an input of this command, and would be overwritten; choose another name"
        );
        ensure!(
            !path.is_dir(),
            "cannot write {name}: it is a folder; name a file"
        );
        let as_given = Self(std::path::absolute(path)?);
        if as_given.is_stream() {
            return Ok(as_given);
        }
        // If the path is a symbolic link, its target is replaced and the link stays.
        let destination = fs::canonicalize(path).map_or(as_given, Self);

        let problem = || format!("cannot write {name} (its folder must exist, and be writable)");
        destination
            .temporary()
            .map_err(|error| error.kind())
            .map_err(io::Error::from)
            .with_context(problem)?;
        Ok(destination)
    }

    pub(crate) fn optional(path: Option<&Path>, inputs: &Inputs) -> Result<Option<Self>> {
        path.map(|path| Self::new(path, inputs)).transpose()
    }

    pub(crate) fn write(&self, text: &str) -> Result<()> {
        let replace = || {
            let mut file = self.temporary()?;
            if let Ok(old) = fs::metadata(&self.0) {
                // Some file systems have no permissions to set.
                let _ = file.as_file().set_permissions(old.permissions());
            }
            file.as_file_mut().write_all(text.as_bytes())?;
            file.as_file().sync_all()?;
            file.persist(&self.0)?;
            Ok(())
        };
        let written = if self.is_stream() {
            self.open_stream()
                .and_then(|mut stream| stream.write_all(text.as_bytes()))
        } else {
            replace()
        };
        written.with_context(|| format!("cannot write {}", self.0.display()))
    }

    /// Whether this is a stream such as `/dev/stdout`. A stream is appended to and never replaced,
    /// even when it is redirected to a file.
    fn is_stream(&self) -> bool {
        let is_open_already = self.0.starts_with("/dev/fd")
            || self.0.starts_with("/proc")
            || self.our_own_stream().is_some();
        self.0.exists() && (!self.0.is_file() || is_open_already)
    }

    fn open_stream(&self) -> io::Result<File> {
        match self.our_own_stream() {
            // Opening it again would give a separate offset, and later output would overwrite ours.
            Some(stream) => stream.as_file().try_clone(),
            None => File::options().append(true).open(&self.0),
        }
    }

    /// Stdout or stderr, if it is redirected to this file.
    fn our_own_stream(&self) -> Option<Handle> {
        let file = Handle::from_path(Some(&self.0).filter(|path| path.is_file())?).ok()?;
        [Handle::stdout(), Handle::stderr()]
            .into_iter()
            .flatten()
            .find(|stream| *stream == file)
    }

    fn temporary(&self) -> io::Result<NamedTempFile> {
        // `File::create_new` gives the usual permissions, where `tempfile` would make it private.
        tempfile::Builder::new().make_in(self.0.parent().unwrap_or(&self.0), |path| {
            File::create_new(path)
        })
    }
}

/// A folder in which lost games are saved, each in a file that is named after the game.
pub(crate) struct RecordFolder {
    pub path: PathBuf,
    inputs: Inputs,
}

impl RecordFolder {
    pub(crate) fn new(path: &Path, inputs: Inputs) -> Result<Self> {
        let problem = || {
            format!(
                "cannot keep records in {}; name a folder that can be written",
                path.display()
            )
        };
        fs::create_dir_all(path).with_context(problem)?;
        tempfile::tempfile_in(path).with_context(problem)?;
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
        if self.inputs.contain(&path) {
            // This same game was read from that file.
            return Ok(());
        }
        Destination(path).write(&report::record_file(record))
    }
}
