//! From what the user named to a command that starts the bot.

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use super::build::Build;
use super::executable;
use super::language::Language;
use super::os::{self, Launch, Process};

pub(crate) struct Program {
    launch: Launch,
    fork_server: Option<Launch>,
    _build: Option<Build>,
}

impl Program {
    /// A command, run as given. With `pipe`, its stdout is a pipe and not a terminal.
    pub(crate) fn command(words: &[OsString], pipe: bool) -> Result<Self> {
        Ok(Self {
            launch: launch(words, pipe)?,
            fork_server: None,
            _build: None,
        })
    }

    /// A submission in one of the known languages, or else an executable.
    pub(crate) fn file(file: &Path, pipe: bool) -> Result<Self> {
        let name = file.display();
        ensure!(
            file.exists(),
            "cannot start {name}: no such file; check the path, or put a command after `--`"
        );
        let Some(language) = Language::of(file).filter(|_| file.is_file()) else {
            // A bare name would be looked up on the PATH.
            let bare = file.parent() == Some(Path::new("")) && file.is_file();
            return Self::command(
                &[Path::new(if bare { "." } else { "" }).join(file).into()],
                pipe,
            );
        };
        let build = Build::new(file, language)?;
        let launch = |template| launch(&build.command(template), pipe);
        Ok(Self {
            launch: launch(language.run)?,
            fork_server: language.fork_server.map(launch).transpose()?,
            _build: Some(build),
        })
    }

    /// With `pipe`, stdout is a pipe even if the user did not ask for one.
    pub(super) fn spawn(&self, pipe: bool) -> Result<Process<'static>> {
        let mut launch = self.launch.clone();
        launch.pipe |= pipe;
        Process::spawn(&launch).map_err(|error| {
            let program = launch.program.file_name().unwrap_or_default().display();
            let fix = if os::is_not_a_program(&error) {
                "; a script needs a #! line, and a binary must be built for this system"
            } else {
                ""
            };
            anyhow!("cannot start {program}: {error}{fix}")
        })
    }

    pub(super) fn fork_server(&self) -> Option<Launch> {
        self.fork_server.clone()
    }

    pub(super) fn flush_hint(&self) -> &'static str {
        if self.launch.pipe || !os::HAS_TERMINAL {
            ".\nIts stdout is a plain pipe: check that it flushes each answer"
        } else {
            ""
        }
    }
}

fn launch(words: &[OsString], pipe: bool) -> Result<Launch> {
    let (program, args) = words.split_first().context("no command after `--`")?;
    Ok(Launch {
        program: executable::find(program)?,
        args: args.to_vec(),
        pipe,
    })
}
