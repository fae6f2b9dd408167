//! Lays out the temporary folder for a submission, and runs a language's build steps in it.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::fs;
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};
use engine::run::Cancel;

use super::backup::file_stamp;
use super::cache::CacheKey;
use super::difference::Difference;
use super::environment::set_temporary_folder;
use super::interruptible;
use super::language::{Language, Step, Toolchain};
use super::launch::Launch;
use super::sandbox::SandboxPool;
use super::shell::command_line;
use super::submission::Submission;
use super::template::{Placeholders, Template};
use super::tool::{self, MissingTools, Tool};
use super::workspace::{self, Workspace};

/// Replaces the source's path in a compiler's output. A cached output may be shown for another file.
pub(super) const SOURCE_MARKER: &str = "\0source\0";

/// All that the steps of a build need.
pub(super) struct BuildContext {
    pub language: Language,
    pub toolchain: Toolchain,
    pub tool: Tool,
    pub submission: Submission,
    /// The entry's differences that apply to this submission.
    pub differences: Vec<Difference>,
    pub workspace: Workspace,
    sandboxes: Arc<SandboxPool>,
    /// For the compilers' own temporary files.
    scratch: PathBuf,
    pub source_copy: PathBuf,
    pub placeholders: Placeholders,
    /// A hash of the entry, its support files and the tool.
    pub toolchain_key: CacheKey,
    /// A hash of those and of the source. `None` if the build may read other files too.
    pub source_key: Option<CacheKey>,
    cancel: Cancel,
}

/// What some steps printed. If one failed, `text` is that step's output alone.
#[derive(Default)]
pub(super) struct StepsOutput {
    pub text: String,
    pub failed_program: Option<String>,
}

impl BuildContext {
    pub(super) fn new(
        language: &Language,
        submission: Submission,
        cancel: &Cancel,
    ) -> Result<Self> {
        let (toolchain, tool) = language.find_toolchain(false).map_err(|missing| {
            anyhow!(
                "cannot run {}: {}",
                submission.name,
                missing.explain(language)
            )
        })?;
        let workspace = Workspace::new()?;
        let real_tool = fs::canonicalize(&tool.path).unwrap_or_default();
        let (stamp, version) = (file_stamp(&real_tool), &tool.version_output);
        let mut toolchain_key = CacheKey::default()
            .with(&language.text)
            .with(format!("{real_tool:?} {stamp:?} {version}"));
        for name in &language.support {
            let bytes = language.read_file(name)?;
            workspace.add_support_file(name, &bytes)?;
            toolchain_key = toolchain_key.with(bytes);
        }
        for name in language.tracer.iter().flat_map(|tracer| &tracer.support) {
            toolchain_key = toolchain_key.with(language.read_file(name)?);
        }

        let file = &submission.path;
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let usual_name = format!("{stem}.{}", language.extensions[0]);
        let copy_name = language.file_name.clone().unwrap_or(usual_name);
        let source_copy = workspace.empty_folder("source")?.join(&copy_name);
        let mut differences = language.differences.clone();
        differences.retain(|difference| difference.applies_to(&submission.text));
        let rewrite = |text, difference: &Difference| difference.rewrite(text, file);
        let text = differences.iter().fold(submission.text.clone(), rewrite);
        workspace.write(&source_copy, text.as_bytes())?;

        // A source that includes other files is built in its own folder, where it can find them.
        let is_self_contained = language.is_self_contained(&submission.text);
        let in_place = !is_self_contained && submission.is_utf8 && language.has_extension_of(file);
        let out = workspace.empty_folder("out")?;
        let mut placeholders = Placeholders::default()
            .with("tool", &tool.path)
            .with("typed_tool", command_line([&tool.path]))
            .with("referee", env::current_exe().unwrap_or_default())
            .with("file", file)
            .with("folder", file.parent().unwrap_or(file))
            .with("stem", &*stem)
            .with("source", if in_place { file } else { &source_copy })
            .with("dir", workspace.path())
            .with("setup", workspace.empty_folder("setup")?)
            .with("warm", workspace.empty_folder("warm")?)
            .with("tracer", workspace.empty_folder("tracer")?)
            .with("exe", out.join(format!("bot{EXE_SUFFIX}")))
            .with("out", out)
            .with(":", if cfg!(windows) { ";" } else { ":" })
            .with("/", MAIN_SEPARATOR_STR);
        placeholders.version = tool.version_output.clone();
        let companion = |name: &String| Some((name.into(), tool.companion(name)?.into()));
        placeholders.programs = toolchain.needs.iter().filter_map(companion).collect();
        Ok(Self {
            cancel: cancel.clone(),
            source_key: is_self_contained.then(|| toolchain_key.clone().with(copy_name).with(text)),
            language: language.clone(),
            toolchain: toolchain.clone(),
            tool,
            submission,
            differences,
            sandboxes: SandboxPool::new(None)?,
            scratch: workspace.empty_folder("scratch")?,
            workspace,
            source_copy,
            placeholders,
            toolchain_key,
        })
    }

    /// Turns one of the entry's `run` commands into a command that can be started.
    pub(super) fn launch(&self, template: &Template) -> Result<Launch> {
        let words = self.placeholders.command(template, &self.submission.text);
        let is_built = |program: &OsString| Path::new(program).starts_with(self.workspace.path());
        if words.first().is_some_and(is_built) {
            self.workspace.check_can_execute()?;
        }
        Ok(Launch {
            env: self.toolchain.environment(),
            sandboxes: Some(self.sandboxes.clone()),
            ..Launch::new(&words)?
        })
    }

    /// Runs the steps in order, until a required one fails.
    pub(super) fn run(&self, steps: &[Step]) -> Result<StepsOutput> {
        let mut output = StepsOutput::default();
        for step in steps {
            let words = self
                .placeholders
                .command(step.template(), &self.submission.text);
            let Some((program, args)) = words.split_first() else {
                continue;
            };
            let (succeeded, text) = self.run_one(step, program, args)?;
            if !succeeded && !matches!(step, Step::Optional { .. }) {
                if text.contains("No space left on device") {
                    return Err(workspace::unusable("no space is left on its disk"));
                }
                let failed_program = Some(if *program == self.tool.path {
                    self.tool.name.clone()
                } else {
                    let name = Path::new(program).file_stem();
                    name.unwrap_or(program).display().to_string()
                });
                return Ok(StepsOutput {
                    text,
                    failed_program,
                });
            }
            output.text += &text;
        }
        Ok(output)
    }

    /// Returns whether the program succeeded, and what it printed.
    fn run_one(
        &self,
        step: &Step,
        program: &OsString,
        args: &[OsString],
    ) -> Result<(bool, String)> {
        let Some(path) = tool::find_on_path(program) else {
            let wanted = vec![program.display().to_string()];
            let missing = MissingTools {
                wanted,
                broken: None,
            };
            bail!(
                "cannot run {}: {}",
                self.submission.name,
                missing.explain(&self.language)
            );
        };
        tracing::debug!("building: {program:?} {args:?}");
        let mut command = Command::new(path);
        command.args(args).stdin(Stdio::null());
        set_temporary_folder(&mut command, &self.scratch);
        self.toolchain.environment().apply_to(&mut command);
        if self.toolchain.isolated {
            command.current_dir(self.workspace.path());
        }
        let runs_bot = matches!(step, Step::RunsBot { .. });
        let sandbox = runs_bot.then(|| self.sandboxes.take()).transpose()?;
        let output = interruptible::output_of(command, sandbox.as_ref(), &self.cancel);
        self.cancel.check()?;
        let output = output.with_context(|| format!("cannot run `{}`", program.display()))?;
        let bytes = [output.stdout, output.stderr].concat();
        let text = self.without_paths(&String::from_utf8_lossy(&bytes));
        Ok((output.status.success(), text))
    }

    /// Removes the temporary folder from `output`, and puts `SOURCE_MARKER` for the source's path.
    fn without_paths(&self, output: &str) -> String {
        let workspace = format!("{}{MAIN_SEPARATOR_STR}", self.workspace.path().display());
        let copy = self.source_copy.to_string_lossy().replace(&workspace, "");
        output
            .replace(&*self.submission.path.to_string_lossy(), SOURCE_MARKER)
            .replace(&workspace, "")
            .replace(&copy, SOURCE_MARKER)
            // Some compilers print the path as a URL.
            .replace(&copy.replace(' ', "%20"), SOURCE_MARKER)
    }
}
