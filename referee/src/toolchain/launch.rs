//! A command that starts a bot.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;

use anyhow::{Context, Result};

use super::backup::Backups;
use super::sandbox::{Sandbox, SandboxPool};
use super::{environment, executable};

/// A program that was found, and its arguments. The default is how a command that the user gave runs:
/// where it was given, and with the user's variables.
#[derive(Clone, Default)]
pub(crate) struct Launch {
    pub program: PathBuf,
    pub args: Vec<OsString>,
    /// Whether its stdout is a plain pipe and no terminal, so that it has to flush each answer.
    pub on_pipe: bool,
    /// The `env` of its toolchain.
    pub(super) env: Option<BTreeMap<String, String>>,
    pub(super) backups: Option<Arc<Backups>>,
    pub sandboxes: Option<Arc<SandboxPool>>,
}

impl Launch {
    /// Another command that runs in the same way, such as the same bot's tracer.
    pub(crate) fn with_words(&self, words: &[OsString]) -> Result<Self> {
        let (program, args) = words.split_first().context("the command is empty")?;
        Ok(Self {
            program: executable::find(program)?,
            args: args.to_vec(),
            ..self.clone()
        })
    }

    pub(crate) fn with_pipe(&self, on_pipe: bool) -> Self {
        Self {
            on_pipe,
            ..self.clone()
        }
    }

    /// A sandbox for one process, unless this is a command that the user gave.
    pub(crate) fn sandbox(&self) -> io::Result<Option<Sandbox>> {
        self.sandboxes.as_ref().map(SandboxPool::take).transpose()
    }

    /// The command to spawn. If one of the bot's files has changed, it names the backups instead.
    pub(crate) fn command(&self) -> Command {
        let backups = self.backups.as_ref().filter(|it| it.are_in_use());
        let current = |word: &OsString| backups.map_or(word.clone(), |it| it.in_place_of(word));
        let mut command = Command::new(current(&self.program.clone().into()));
        command.args(self.args.iter().map(current));
        if let Some(env) = &self.env {
            environment::set_as_on_the_judge(&mut command, env);
        }
        command
    }

    /// Whether a file that the command names has changed since the run began. If it changed
    /// during a game, that game may have read the new file, or half of it.
    pub(crate) fn is_outdated(&self) -> bool {
        self.backups.as_ref().is_some_and(|it| it.are_in_use())
    }
}
