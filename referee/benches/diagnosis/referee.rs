//! Runs a referee program on a bot, and reads its JSON.
//!
//! The referee bounds a copy that spins or grows: it ends a bot whose turn or memory runs out.

use std::fmt;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::Value;

const CANNOT_RUN: &str = "cannot run the referee";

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

/// A hunt, up to its first loss.
#[derive(Debug)]
pub(crate) enum Search {
    CannotStart,
    Found { games: u64 },
    Passed { grade: String },
}

#[derive(Deserialize)]
pub(crate) struct Diagnosis {
    pub mistake: Option<String>,
    pub line: Option<usize>,
    pub variable: Option<String>,
    text: String,
}

impl Referee<'_> {
    /// `None` if the bot does not compile, or ends before it reads its input.
    pub(crate) fn hunt(&self, bot: &Path, episode: u8) -> Result<Option<Hunt>> {
        let started = Instant::now();
        let output = self.verify(bot, episode).output().context(CANNOT_RUN)?;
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

    /// Ends the referee as soon as its log tells of a loss, which saves the time of a diagnosis.
    pub(crate) fn search(&self, bot: &Path, episode: u8) -> Result<Search> {
        let mut command = self.verify(bot, episode);
        command.env("RUST_LOG", "referee::cli=debug");
        let command = command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut referee = command.spawn().context(CANNOT_RUN)?;
        for line in BufReader::new(referee.stderr.take().unwrap()).lines() {
            if let Some((_, games)) = line?.split_once("first loss, within game ") {
                referee.kill()?;
                referee.wait()?;
                return Ok(Search::Found {
                    games: games.parse()?,
                });
            }
        }
        let output = referee.wait_with_output()?;
        if output.stdout.is_empty() {
            return Ok(Search::CannotStart);
        }
        let json: Value = serde_json::from_slice(&output.stdout)?;
        let grade = json["grade"].as_str().unwrap_or_default().to_owned();
        Ok(Search::Passed { grade })
    }

    fn verify(&self, bot: &Path, episode: u8) -> Command {
        let mut command = Command::new(self.program);
        command
            .args(["verify", "--seconds", &self.seconds.to_string()])
            .args(["--json", "--seed", "1", "--episode", &episode.to_string()])
            .args(self.jobs.map(|jobs| format!("--jobs={jobs}")))
            .arg("--bot")
            .arg(bot);
        command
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
