//! A command that starts a bot.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;

use anyhow::{Context, Result};

use super::backup::{Backup, BotFileBackups};
use super::environment::Environment;
use super::executable;
use super::sandbox::{Sandbox, SandboxPool};

/// A program that was found, and its arguments.
#[derive(Clone)]
pub(crate) struct Launch {
    pub program: PathBuf,
    pub args: Vec<OsString>,
    pub(super) env: Environment,
    pub(super) backups: Option<Arc<BotFileBackups>>,
    /// `None` for a command that the user gave, which runs where it was given.
    pub sandboxes: Option<Arc<SandboxPool>>,
}

impl Launch {
    pub(super) fn new(words: &[OsString]) -> Result<Self> {
        let (program, args) = words.split_first().context("no command after `--`")?;
        Ok(Self {
            program: executable::find(program)?,
            args: args.to_vec(),
            env: Environment::default(),
            backups: None,
            sandboxes: None,
        })
    }

    /// Another command for the same bot, such as its tracer's.
    pub(crate) fn with_words(&self, words: &[OsString]) -> Result<Self> {
        let Self { program, args, .. } = Self::new(words)?;
        Ok(Self {
            program,
            args,
            ..self.clone()
        })
    }

    /// A sandbox for one process, unless this is a command that the user gave.
    pub(crate) fn sandbox(&self) -> io::Result<Option<Sandbox>> {
        self.sandboxes.as_ref().map(SandboxPool::take).transpose()
    }

    /// The command to spawn. If one of the bot's files has changed, it names the backups instead.
    pub(crate) fn command(&self) -> Command {
        let backups = self.active_backups();
        let original_or_backup = |word: &OsStr| {
            let backup = backups.iter().find(|backup| backup.is_of(word.as_ref()));
            backup
                .map_or(word, |backup| backup.copy.as_ref())
                .to_owned()
        };
        let mut command = Command::new(original_or_backup(self.program.as_ref()));
        let args = self.args.iter().map(|arg| original_or_backup(arg));
        self.env.apply_to(command.args(args));
        command
    }

    /// Whether a file that the command names has changed since the run began. If it changed
    /// during a game, that game may have read the new file, or half of it.
    pub(crate) fn is_outdated(&self) -> bool {
        !self.active_backups().is_empty()
    }

    fn active_backups(&self) -> &[Backup] {
        self.backups
            .as_ref()
            .map_or(&[], |backups| backups.active())
    }
}
