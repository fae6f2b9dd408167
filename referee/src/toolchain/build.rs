//! Compiles a submission or checks its syntax, unless the build cache has the result.

use std::{fs, slice};

use anyhow::{Result, bail};
use engine::run::{Objections, SubmissionProblem};
use serde::{Deserialize, Serialize};

use super::cache::CacheKey;
use super::context::{BuildContext, SOURCE_MARKER, StepsOutput};
use super::difference::Evidence;
use super::language::Step;
use super::template::Placeholders;
use super::warning::Warning;

/// An error message shows at most this many lines of the compiler's output.
const MAX_LINES: usize = 60;

/// Stored with a build, so that a cached build gives the same warnings as a fresh one.
#[derive(Default, Serialize, Deserialize)]
struct BuildLog {
    compiler_output: String,
    retried: bool,
}

pub(super) struct Build<'a> {
    context: &'a BuildContext,
    pub warnings: Vec<Warning>,
    pub objections: Objections,
}

impl<'a> Build<'a> {
    pub(super) fn new(context: &'a BuildContext) -> Self {
        Self {
            context,
            warnings: Vec::new(),
            objections: Objections::default(),
        }
    }

    /// Makes all that the toolchain's `run` command needs.
    pub(super) fn run(context: &'a BuildContext) -> Result<Self> {
        let mut build = Self::new(context);
        let (toolchain, submission) = (&context.toolchain, &context.submission);
        build.check_differences(Evidence::Source(&submission.text))?;
        build.set_up(&toolchain.setup, "setup")?;
        let key = context.source_key.clone();
        let key = key.map(|key| build.with_commands(key, &toolchain.build));
        let log = build.cached(key, "out", Self::compile)?;
        if log.retried {
            let warn = toolchain
                .retry
                .as_ref()
                .and_then(|retry| retry.warn.clone());
            build.warnings.extend(warn.map(Warning::Difference));
        }
        let output = log.compiler_output.replace(SOURCE_MARKER, &submission.name);
        build.check_differences(Evidence::CompilerOutput(&output))?;
        build.check_differences(Evidence::BuiltFiles)?;
        Ok(build)
    }

    /// Fills the workspace's `folder` by running `steps`, whose result all bots can share.
    pub(super) fn set_up(&mut self, steps: &[Step], folder: &str) -> Result<()> {
        if steps.is_empty() {
            return Ok(());
        }
        let context = self.context;
        let key = self.with_commands(context.toolchain_key.clone(), steps);
        self.cached(Some(key), folder, |_| {
            for step in steps {
                let StepsOutput {
                    text,
                    failed_program,
                } = context.run(slice::from_ref(step))?;
                // Only a refusal counts here, since the text is not about the bot.
                Self::new(context).check_differences(Evidence::CompilerOutput(&text))?;
                if let Some(program) = failed_program {
                    context.workspace.check_can_execute()?;
                    let name = &context.submission.name;
                    bail!(
                        "cannot set up what {name} needs; `{program}` says:\n{}",
                        excerpt(&text)
                    );
                }
            }
            Ok(BuildLog::default())
        })?;
        Ok(())
    }

    /// Collects the warnings and the objections that `evidence` calls for, or fails if the entry refuses the bot.
    fn check_differences(&mut self, evidence: Evidence) -> Result<()> {
        let context = self.context;
        for difference in &context.differences {
            let message = |text| difference.message(text, evidence, &context.placeholders);
            if let Some(refusal) = message(&difference.refuse) {
                bail!("cannot start {}: {refusal}", context.submission.name);
            }
            self.warnings
                .extend(message(&difference.warn).map(Warning::Difference));
            self.objections.doubts.extend(message(&difference.doubt));
            let problem = message(&difference.cannot_submit).map(SubmissionProblem::InSource);
            self.objections.problems.extend(problem);
        }
        Ok(())
    }

    fn compile(&mut self) -> Result<BuildLog> {
        let (context, mut retried) = (self.context, false);
        let mut output = context.run(&context.toolchain.build)?;
        if let Some(retry) = &context.toolchain.retry
            && output.failed_program.is_some()
            && retry.compiler_output.is_match(&output.text)
        {
            self.set_up(&retry.setup, "setup")?;
            let mut steps = context.toolchain.build.clone();
            steps[0] = Step::Required([&steps[0].template()[..], &retry.add].concat());
            (output, retried) = (context.run(&steps)?, true);
        }
        let Some(program) = output.failed_program else {
            let compiler_output = output.text;
            return Ok(BuildLog {
                compiler_output,
                retried,
            });
        };
        let name = &context.submission.name;
        let errors = output.text.replace(SOURCE_MARKER, name);
        self.warnings.clear();
        self.check_differences(Evidence::CompilerOutput(&errors))?;
        let names_lost_character =
            errors.contains('\u{FFFD}') || errors.to_uppercase().contains("FFFD");
        if names_lost_character && !context.submission.is_utf8 {
            self.warnings.push(Warning::NotUtf8);
        }
        let hints: String = self
            .warnings
            .iter()
            .map(|hint| format!("\nnote: {hint}"))
            .collect();
        bail!(
            "{name} does not compile; `{program}` says:\n{}{hints}",
            excerpt(&errors)
        );
    }

    /// Fills the workspace's `folder` from the cache, or else by calling `make`.
    fn cached(
        &mut self,
        key: Option<CacheKey>,
        folder: &str,
        make: impl FnOnce(&mut Self) -> Result<BuildLog>,
    ) -> Result<BuildLog> {
        let path = self.context.workspace.empty_folder(folder)?;
        let restored = key.as_ref().and_then(|key| key.restore(&path));
        if let Some(log) = restored.and_then(|log| serde_json::from_str(&log).ok()) {
            return Ok(log);
        }
        // A damaged archive may have been unpacked in part.
        self.context.workspace.empty_folder(folder)?;
        let log = make(self)?;
        // A syntax check makes no files. It is not cached, as its result depends on what is installed.
        let made_files = fs::read_dir(&path)?.next().is_some();
        if let Some(key) = key.filter(|_| made_files) {
            let stored = key.store(&path, &serde_json::to_string(&log)?);
            self.warnings.extend(stored.err());
        }
        Ok(log)
    }

    /// Adds the commands to `key`. Temporary paths differ in each run, so they stay as placeholders.
    fn with_commands(&self, key: CacheKey, steps: &[Step]) -> CacheKey {
        let context = self.context;
        let users_paths = Placeholders::default()
            .with("file", context.placeholders.expand("{file}"))
            .with("folder", context.placeholders.expand("{folder}"));
        let command = |step: &Step| users_paths.command(step.template(), &context.submission.text);
        let commands: Vec<_> = steps.iter().map(command).collect();
        key.with(format!("{commands:?}"))
    }
}

fn excerpt(output: &str) -> String {
    let lines: Vec<_> = output.trim().lines().take(MAX_LINES).collect();
    lines.join("\n")
}
