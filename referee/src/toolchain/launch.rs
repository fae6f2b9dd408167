//! A command that starts a bot.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;

use anyhow::{Context, Result};

use super::executable;
use super::spare::{Spare, Spares};

/// A program that was found, and its arguments.
#[derive(Clone)]
pub(crate) struct Launch {
    pub program: PathBuf,
    pub args: Vec<OsString>,
    pub(super) env: BTreeMap<String, String>,
    pub(super) spares: Option<Arc<Spares>>,
}

impl Launch {
    pub(super) fn new(words: &[OsString]) -> Result<Self> {
        let (program, args) = words.split_first().context("no command after `--`")?;
        Ok(Self {
            program: executable::find(program)?,
            args: args.to_vec(),
            env: BTreeMap::new(),
            spares: None,
        })
    }

    pub(crate) fn command(&self) -> Command {
        let spares = self.needed_spares();
        let as_it_was = |word: &OsStr| {
            let spare = spares.iter().find(|spare| spare.original == word);
            spare.map_or(word, |spare| spare.copy.as_ref()).to_owned()
        };
        let mut command = Command::new(as_it_was(self.program.as_ref()));
        let args = self.args.iter().map(|arg| as_it_was(arg));
        command.args(args).envs(&self.env);
        command
    }

    /// Whether a file that the command names has changed since the run began. If it did so
    /// during a game, that game may have read the new one, or half of it.
    pub(crate) fn is_outdated(&self) -> bool {
        !self.needed_spares().is_empty()
    }

    fn needed_spares(&self) -> &[Spare] {
        self.spares.as_ref().map_or(&[], |spares| spares.needed())
    }
}
