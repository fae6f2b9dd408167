//! A command that starts a bot.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;

use anyhow::{Context, Result};

use super::executable;
use super::spare::Spare;

/// A program that was found, and its arguments.
#[derive(Clone)]
pub(crate) struct Launch {
    pub program: PathBuf,
    pub args: Vec<OsString>,
    pub(super) env: BTreeMap<String, String>,
    pub(super) spare: Option<Arc<Spare>>,
}

impl Launch {
    pub(super) fn new(words: &[OsString]) -> Result<Self> {
        let (program, args) = words.split_first().context("no command after `--`")?;
        Ok(Self {
            program: executable::find(program)?,
            args: args.to_vec(),
            env: BTreeMap::new(),
            spare: None,
        })
    }

    pub(crate) fn command(&self) -> Command {
        let spare = self.spare.as_ref().and_then(|spare| spare.if_needed());
        let mut command = Command::new(spare.unwrap_or(&self.program));
        command.args(&self.args).envs(&self.env);
        command
    }

    /// Whether the user's executable has changed since the run began. If it did so during a
    /// game, that game may have read the new one, or half of it.
    pub(crate) fn is_outdated(&self) -> bool {
        (self.spare.as_ref()).is_some_and(|spare| spare.if_needed().is_some())
    }
}
