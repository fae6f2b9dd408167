//! The options of the commands that play many games.

use std::num::NonZero;
use std::path::PathBuf;
use std::thread;

use anyhow::Result;
use clap::ValueHint;

use super::terminal::note;
use crate::process::max_jobs;
use crate::store::RecordFolder;

#[derive(clap::Args)]
pub(super) struct BatchOptions {
    /// Games to play at once [default: one a core]
    #[arg(short, long, value_name = "N")]
    pub jobs: Option<NonZero<usize>>,
    /// Keep the lost games in this folder
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub record: Option<PathBuf>,
    /// After a loss, print everything that was found, and not only what to fix first
    #[arg(long)]
    pub details: bool,
    /// Start the bot afresh for each game, instead of reusing its runtime
    #[arg(long)]
    pub no_warm_start: bool,
}

impl BatchOptions {
    pub(super) fn jobs(&self) -> usize {
        jobs(self.jobs)
    }

    pub(super) fn folder(&self, inputs: Vec<PathBuf>) -> Result<Option<RecordFolder>> {
        self.record
            .as_deref()
            .map(|path| RecordFolder::new(path, inputs))
            .transpose()
    }
}

/// How many games to play at once, given the number that the user asked for.
pub(super) fn jobs(requested: Option<NonZero<usize>>) -> usize {
    let wanted = requested
        .or(thread::available_parallelism().ok())
        .map_or(1, NonZero::get);
    let jobs = wanted.min(max_jobs());
    if requested.is_some() && jobs < wanted {
        note(format_args!(
            "playing {jobs} games at once, as more could run out of open files"
        ));
    }
    jobs
}
