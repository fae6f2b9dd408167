//! A bot that is ready to start.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::build::Build;
use super::executable;
use super::language::Language;

/// A program that was found, and its arguments.
#[derive(Clone)]
pub(crate) struct Launch {
    pub program: PathBuf,
    pub args: Vec<OsString>,
}

impl Launch {
    fn new(words: &[OsString]) -> Result<Self> {
        let (program, args) = words.split_first().context("no command after `--`")?;
        Ok(Self {
            program: executable::find(program)?,
            args: args.to_vec(),
        })
    }
}

pub(crate) struct Program {
    /// Starts the bot for one game.
    pub launch: Launch,
    /// Starts an interpreter that forks for each game.
    pub fork_server: Option<Launch>,
    /// Kept because dropping it removes the built files.
    _build: Option<Build>,
}

impl Program {
    /// A command, run as given.
    pub(crate) fn command(words: &[OsString]) -> Result<Self> {
        Ok(Self {
            launch: Launch::new(words)?,
            fork_server: None,
            _build: None,
        })
    }

    /// A submission in one of the known languages, or else an executable.
    pub(crate) fn file(file: &Path) -> Result<Self> {
        let name = file.display();
        ensure!(
            file.exists(),
            "cannot start {name}: no such file; check the path, or put a command after `--`"
        );
        let Some(language) = Language::of(file).filter(|_| file.is_file()) else {
            // A bare name would be looked up on the PATH.
            let bare = file.parent() == Some(Path::new("")) && file.is_file();
            return Self::command(&[Path::new(if bare { "." } else { "" }).join(file).into()]);
        };
        let build = Build::new(file, language)?;
        let launch = |template| Launch::new(&build.command(template));
        Ok(Self {
            launch: launch(language.run)?,
            fork_server: language.fork_server.map(launch).transpose()?,
            _build: Some(build),
        })
    }
}
