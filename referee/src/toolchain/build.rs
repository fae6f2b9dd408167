//! Compiles a submission or checks its syntax, unless the build cache has the result.

use std::fs;

use anyhow::{Result, bail};
use engine::format::SAVE_AS_UTF_8;
use engine::run::{Objections, SubmissionProblem};
use serde::{Deserialize, Serialize};

use super::cache::CacheKey;
use super::context::{BuildContext, SOURCE_MARKER};
use super::difference::Evidence;
use super::language::Step;
use super::template::Placeholders;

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
    /// A hash of the entry, its support files and the tool.
    key: CacheKey,
    pub warnings: Vec<String>,
    pub objections: Objections,
}

impl<'a> Build<'a> {
    /// Begins by copying the entry's `support` files.
    pub(super) fn new(context: &'a BuildContext, support: &[String]) -> Result<Self> {
        Ok(Self {
            context,
            key: context.add_support_files(support)?,
            warnings: Vec::new(),
            objections: Objections::default(),
        })
    }

    /// Makes all that the toolchain's `run` command needs.
    pub(super) fn run(context: &'a BuildContext) -> Result<Self> {
        let (toolchain, submission) = (&context.tool.toolchain, &context.submission);
        let mut build = Self::new(context, &context.language.support)?;
        build.check_differences(Evidence::Source(&submission.text))?;
        build.set_up(&toolchain.setup, "setup")?;
        let copy = &context.source_copy;
        let name = copy.file_name().unwrap_or_default().as_encoded_bytes();
        let key = build
            .key_of(&toolchain.build)
            .with(name)
            .with(fs::read(copy)?);
        // A build that may read other files too is never cached.
        let is_self_contained = context.language.is_self_contained(&submission.text);
        let log = build.cached(is_self_contained.then_some(key), "out", Self::compile)?;
        let retry = toolchain.retry.iter().filter(|_| log.retried);
        build.warnings.extend(retry.flat_map(|it| it.warn.clone()));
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
        let (context, name) = (self.context, &self.context.submission.name);
        self.cached(Some(self.key_of(steps)), folder, |_| {
            let output = context.run(steps)?;
            // Only a refusal counts here, since the text is not about the bot.
            Self::new(context, &[])?.check_differences(Evidence::CompilerOutput(&output.text))?;
            if let Some(program) = output.failed_program {
                let errors = excerpt(&output.text);
                bail!("cannot set up what {name} needs; `{program}` says:\n{errors}");
            }
            Ok(BuildLog::default())
        })?;
        Ok(())
    }

    /// Collects the warnings and the objections that `evidence` calls for, or fails if the entry refuses the bot.
    fn check_differences(&mut self, evidence: Evidence) -> Result<()> {
        let context = self.context;
        for difference in &context.language.differences {
            let message = |text| difference.message(text, evidence, &context.placeholders);
            if let Some(refusal) = message(&difference.refuse) {
                bail!("cannot start {}: {refusal}", context.submission.name);
            }
            self.warnings.extend(message(&difference.warn));
            self.objections.doubts.extend(message(&difference.doubt));
            let problem = message(&difference.cannot_submit).map(SubmissionProblem::InSource);
            self.objections.problems.extend(problem);
        }
        Ok(())
    }

    fn compile(&mut self) -> Result<BuildLog> {
        let (context, mut log) = (self.context, BuildLog::default());
        let mut steps = context.tool.toolchain.build.clone();
        let mut output = context.run(&steps)?;
        if let Some(retry) = &context.tool.toolchain.retry
            && output.failed_program.is_some()
            && retry.compiler_output.is_match(&output.text)
        {
            self.set_up(&retry.setup, "setup")?;
            steps[0] = Step::Required([&steps[0].template()[..], &retry.add].concat());
            (output, log.retried) = (context.run(&steps)?, true);
        }
        let Some(program) = output.failed_program else {
            log.compiler_output = output.text;
            return Ok(log);
        };
        let name = &context.submission.name;
        let errors = output.text.replace(SOURCE_MARKER, name);
        self.warnings.clear();
        self.check_differences(Evidence::CompilerOutput(&errors))?;
        if context.submission.is_broken_by_encoding(&output.text) {
            self.warnings.push(SAVE_AS_UTF_8.to_owned());
        }
        let notes = String::from_iter(self.warnings.iter().map(|it| format!("\nnote: {it}")));
        let errors = excerpt(&errors);
        bail!("{name} does not compile; `{program}` says:\n{errors}{notes}");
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
            self.warnings.extend(stored.err().map(|it| it.to_string()));
        }
        Ok(log)
    }

    /// Temporary paths differ in each run, so in the key they stay as placeholders.
    fn key_of(&self, steps: &[Step]) -> CacheKey {
        let context = self.context;
        let users_paths = Placeholders::default()
            .with("file", context.placeholders.expand("{file}"))
            .with("folder", context.placeholders.expand("{folder}"));
        let command = |step: &Step| users_paths.command(step.template(), &context.submission.text);
        let commands: Vec<_> = steps.iter().map(command).collect();
        self.key.clone().with(format!("{commands:?}"))
    }
}

fn excerpt(output: &str) -> String {
    let lines: Vec<_> = output.trim().lines().take(MAX_LINES).collect();
    lines.join("\n")
}
