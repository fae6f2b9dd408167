//! Compiling a submission or checking its syntax, unless the result was kept.

use std::fs;

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};

use super::cache::Key;
use super::difference::{Difference, Sign};
use super::language::{Step, Warm};
use super::site::{Outcome, SOURCE, Site};
use super::template::Names;
use super::warning::Warning;

/// The most that is shown of a compiler's complaint.
const MAX_LINES: usize = 60;

/// Kept with a build, so that it gives the same warnings each time.
#[derive(Default, Serialize, Deserialize)]
struct Notes {
    said: String,
    retried: bool,
}

pub(super) struct Build<'a> {
    site: &'a Site<'a>,
    differences: &'a [Difference],
    warnings: Vec<Warning>,
}

impl<'a> Build<'a> {
    fn new(site: &'a Site, differences: &'a [Difference]) -> Self {
        Self {
            site,
            differences,
            warnings: Vec::new(),
        }
    }

    /// Leaves the site ready for the language's `run` command.
    pub(super) fn run(site: &'a Site, differences: &'a [Difference]) -> Result<Vec<Warning>> {
        let mut build = Self::new(site, differences);
        build.look_at(Sign::Source(&site.submission.text))?;
        build.set_up(&site.way.setup, "setup")?;
        let key = site.source_key.clone();
        let key = key.map(|key| build.with_commands(key, &site.way.build));
        let notes = build.kept(key, "out", Self::compile)?;
        if notes.retried {
            let warn = site.way.retry.as_ref().and_then(|retry| retry.warn.clone());
            build.warnings.extend(warn.map(Warning::Difference));
        }
        build.look_at(Sign::Said(
            &notes.said.replace(SOURCE, &site.submission.name),
        ))?;
        build.look_at(Sign::Built)?;
        Ok(build.warnings)
    }

    /// Leaves the site ready for the warm runtime's `run` command.
    pub(super) fn set_up_warm(site: &'a Site, warm: &Warm) -> Result<()> {
        Self::new(site, &[]).set_up(&warm.setup, "warm")
    }

    fn look_at(&mut self, sign: Sign) -> Result<()> {
        for difference in self.differences {
            if let Some(refusal) = difference.refusal(sign, &self.site.names) {
                bail!("cannot start {}: {refusal}", self.site.submission.name);
            }
            let warning = difference.warning(sign, &self.site.names);
            self.warnings.extend(warning.map(Warning::Difference));
        }
        Ok(())
    }

    fn set_up(&mut self, steps: &[Step], folder: &str) -> Result<()> {
        if steps.is_empty() {
            return Ok(());
        }
        let key = self.with_commands(self.site.tools_key.clone(), steps);
        self.kept(Some(key), folder, |build| {
            let Outcome { said, failed } = build.site.run(steps)?;
            if let Some(program) = failed {
                build.site.workspace.check_runs_programs()?;
                let name = &build.site.submission.name;
                bail!(
                    "cannot set up what {name} needs; `{program}` says:\n{}",
                    excerpt(&said)
                );
            }
            Ok(Notes::default())
        })?;
        Ok(())
    }

    fn compile(&mut self) -> Result<Notes> {
        let (site, mut retried) = (self.site, false);
        let mut outcome = site.run(&site.way.build)?;
        if let Some(retry) = &site.way.retry
            && outcome.failed.is_some()
            && retry.said.is_in(&outcome.said)
        {
            self.set_up(&retry.setup, "setup")?;
            let mut steps = site.way.build.clone();
            steps[0] = Step::Needed([&steps[0].template()[..], &retry.add].concat());
            (outcome, retried) = (site.run(&steps)?, true);
        }
        let Outcome { said, failed } = outcome;
        let Some(program) = failed else {
            return Ok(Notes { said, retried });
        };
        let name = &site.submission.name;
        let said = said.replace(SOURCE, name);
        self.warnings.clear();
        self.look_at(Sign::Said(&said))?;
        let hints: String = self
            .warnings
            .iter()
            .map(|hint| format!("\nnote: {hint}"))
            .collect();
        bail!(
            "{name} does not compile; `{program}` says:\n{}{hints}",
            excerpt(&said)
        );
    }

    /// Fills the workspace's `folder` from the cache, or else by `make`.
    fn kept(
        &mut self,
        key: Option<Key>,
        folder: &str,
        make: impl FnOnce(&mut Self) -> Result<Notes>,
    ) -> Result<Notes> {
        let path = self.site.workspace.folder(folder)?;
        let kept = key.as_ref().and_then(|key| key.restore(&path));
        if let Some(notes) = kept.and_then(|notes| serde_json::from_str(&notes).ok()) {
            return Ok(notes);
        }
        // A damaged archive may have left a part.
        self.site.workspace.folder(folder)?;
        let notes = make(self)?;
        // A check makes nothing, and its answer may change with what is installed.
        let made_something = fs::read_dir(&path)?.next().is_some();
        if let Some(key) = key.filter(|_| made_something) {
            let kept = key.keep(&path, &serde_json::to_string(&notes)?);
            self.warnings.extend(kept.err());
        }
        Ok(notes)
    }

    /// Of the paths in a command, only the user's stay the same from run to run.
    fn with_commands(&self, key: Key, steps: &[Step]) -> Key {
        let names = Names::default()
            .with("file", self.site.names.fill("{file}"))
            .with("folder", self.site.names.fill("{folder}"));
        let command = |step: &Step| names.command(step.template(), &self.site.submission.text);
        key.with(format!(
            "{:?}",
            steps.iter().map(command).collect::<Vec<_>>()
        ))
    }
}

fn excerpt(said: &str) -> String {
    let lines: Vec<_> = said.trim().lines().take(MAX_LINES).collect();
    lines.join("\n")
}
