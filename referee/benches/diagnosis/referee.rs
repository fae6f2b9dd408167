//! Runs a referee program on a bot, and reads its JSON.
//!
//! The referee bounds a copy that spins or grows: it ends a bot whose turn or memory runs out.

use std::fmt;
use std::path::Path;
use std::process::{Command, Output};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::Value;

pub(crate) struct Referee<'a> {
    pub program: &'a Path,
    pub seconds: u32,
    pub jobs: Option<u32>,
}

/// What `verify` found.
pub(crate) struct Hunt {
    pub failed: bool,
    /// The first, which is the one to fix first.
    pub diagnosis: Option<Diagnosis>,
    pub time: Duration,
    pub json: Value,
}

#[derive(Deserialize)]
pub(crate) struct Diagnosis {
    pub line: Option<usize>,
    pub variable: Option<String>,
    text: String,
}

impl Referee<'_> {
    /// `None` if the bot does not compile, or ends before it reads its input.
    pub(crate) fn hunt(&self, bot: &Path, episode: u8) -> Result<Option<Hunt>> {
        let seconds = self.seconds.to_string();
        let started = Instant::now();
        let output = self.run(&["verify", "--seconds", &seconds], bot, episode)?;
        let time = started.elapsed();
        if output.status.code() == Some(2) && output.stdout.is_empty() {
            return Ok(None);
        }
        let json: Value = serde_json::from_slice(&output.stdout)
            .with_context(|| format!("no report on {}: {output:?}", bot.display()))?;
        let diagnosis = match json.get("diagnoses") {
            Some(diagnoses) => &diagnoses[0],
            // Older referees name a line only in the review of one game.
            None => &json["counterexample"]["review"]["source"],
        };
        Ok(Some(Hunt {
            failed: output.status.code() == Some(1),
            diagnosis: Option::deserialize(diagnosis)?,
            time,
            json,
        }))
    }

    /// The hunt of a bot that fails, but neither crashes nor times out.
    pub(crate) fn loss_without_crash(&self, bot: &Path, episode: u8) -> Result<Option<Hunt>> {
        let Some(hunt) = self.hunt(bot, episode)? else {
            return Ok(None);
        };
        let losses = hunt.json["counterexamples"].as_array();
        let crashes = losses.into_iter().flatten().any(crashed_or_timed_out);
        Ok((hunt.failed && !crashes).then_some(hunt))
    }

    fn run(&self, args: &[&str], bot: &Path, episode: u8) -> Result<Output> {
        Command::new(self.program)
            .args(args)
            .args(["--json", "--seed", "1", "--episode", &episode.to_string()])
            .args(self.jobs.map(|jobs| format!("--jobs={jobs}")))
            .arg("--bot")
            .arg(bot)
            .output()
            .with_context(|| format!("cannot run {}", self.program.display()))
    }
}

fn crashed_or_timed_out(game: &Value) -> bool {
    game["verdict"] == "exited" || game["verdict"] == "timeout"
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}, ")?;
        }
        if let Some(variable) = &self.variable {
            write!(f, "`{variable}`, ")?;
        }
        write!(f, "{:?}", self.text)
    }
}
