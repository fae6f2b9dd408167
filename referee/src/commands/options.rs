//! What the options that the commands share come to.

use std::ffi::OsStr;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, Result};

use crate::cli::{BatchOptions, BotOptions, GameOptions};
use crate::draft::{Draft, Given};
use crate::files::{self, Destination, Inputs, RecordFolder};
use crate::game::Record;
use crate::player::{Bot, max_jobs, shell_quote};
use crate::toolchain::Program;
use crate::{report, stop};

/// The judge's limit for a turn after the first.
const TURN_MS: u64 = 150;

impl GameOptions {
    pub(super) fn draft(&self) -> Draft {
        Draft {
            name: None,
            episode: self.episode,
            size: self.size,
            jumps: self.jumps,
            start: self.start.map(|value| Given {
                value,
                place: "--start".to_owned(),
            }),
            bomb: self.bomb.map(|value| Given {
                value,
                place: "--bomb".to_owned(),
            }),
        }
    }

    /// The options, over the scenario if there is one.
    pub(super) fn over(&self, scenario: Option<&Path>) -> Result<Draft> {
        let base = scenario
            .map(|path| files::open(path)?.draft())
            .transpose()?;
        Ok(self.draft().over(base.unwrap_or_default()))
    }

    /// A new seed is short enough to type.
    pub(super) fn seed(&self) -> u64 {
        self.seed
            .unwrap_or_else(|| rand::random_range(0..1_000_000))
    }
}

impl BotOptions {
    pub(super) fn is_ours(&self) -> bool {
        self.file.is_none() && self.command.is_empty()
    }

    /// Builds the bot, as a child process even if it is ours.
    pub(super) fn prepare(&self, fork: bool) -> Result<Bot> {
        stop::watch()?;
        let program = match &self.file {
            Some(file) => Program::file(file)?,
            None if self.is_ours() => {
                let referee = env::current_exe().context("cannot find the referee's own file")?;
                Program::command(&[referee.into(), "bot".into()])?
            }
            None => Program::command(&self.command)?,
        };
        let timeout =
            NonZero::new(self.timeout.unwrap_or(TURN_MS)).map(|ms| Duration::from_millis(ms.get()));
        Ok(Bot::new(program, timeout, self.pipe, fork))
    }

    /// The given files, and any word of the bot's that names one.
    pub(super) fn inputs<'a>(&'a self, files: impl IntoIterator<Item = &'a PathBuf>) -> Inputs {
        let named = files.into_iter().chain(&self.file).cloned();
        Inputs(
            named
                .chain(self.command.iter().map(PathBuf::from))
                .collect(),
        )
    }

    /// A command to paste, which plays the same game with the same bot.
    pub(super) fn again(&self, record: &Record) -> String {
        let quote = |word: &OsStr| shell_quote(&word.to_string_lossy());
        let (episode, setup, bomb) = (
            record.game.episode.number(),
            record.game.setup,
            record.bomb.window(),
        );
        let referee = quote(&env::args_os().next().unwrap_or_else(|| "referee".into()));
        let mut words = vec![format!(
            "{referee} play -e {episode} --size {} --start {} --jumps {} --bomb {bomb}",
            setup.grid, setup.start, setup.jumps
        )];
        words.extend(self.timeout.map(|ms| format!("--timeout {ms}")));
        words.extend(self.pipe.then(|| "--pipe".to_owned()));
        words.extend(
            self.file
                .as_ref()
                .map(|file| format!("--bot {}", quote(file.as_os_str()))),
        );
        words.extend(self.command.first().map(|_| "--".to_owned()));
        words.extend(self.command.iter().map(|word| quote(word)));
        words.join(" ")
    }
}

impl BatchOptions {
    pub(super) fn jobs(&self) -> usize {
        let wanted = self
            .jobs
            .or(thread::available_parallelism().ok())
            .map_or(1, NonZero::get);
        let jobs = wanted.min(max_jobs());
        if self.jobs.is_some() && jobs < wanted {
            report::note(format_args!(
                "playing {jobs} games at once, as more could run out of open files"
            ));
        }
        jobs
    }

    pub(super) fn folder(&self, inputs: Inputs) -> Result<Option<RecordFolder>> {
        self.record
            .as_deref()
            .map(|path| RecordFolder::new(path, inputs))
            .transpose()
    }
}

pub(super) fn destination(path: Option<&Path>, inputs: &Inputs) -> Result<Option<Destination>> {
    path.map(|path| Destination::new(path, inputs)).transpose()
}
