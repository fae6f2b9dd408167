//! Lays out the temporary folder for a submission, and runs a language's build steps in it.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::fs;
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use engine::run::Cancel;

use super::backup::file_stamp;
use super::cache::CacheKey;
use super::language::{Language, Step};
use super::launch::Launch;
use super::sandbox::SandboxPool;
use super::shell::command_line;
use super::submission::Submission;
use super::template::{Placeholders, Template};
use super::tool::{self, MissingTools, Tool};
use super::workspace::{self, Workspace};
use super::{environment, interruptible};

/// Replaces the source's path in a compiler's output. A cached output may be shown for another file.
pub(super) const SOURCE_MARKER: &str = "\0source\0";

/// All that the steps of a build need.
pub(super) struct BuildContext {
    /// It has only the differences that apply to this submission.
    pub language: Language,
    pub tool: Tool,
    pub submission: Submission,
    pub workspace: Workspace,
    /// For the compilers' own temporary files.
    scratch: PathBuf,
    pub source_copy: PathBuf,
    pub placeholders: Placeholders,
    cancel: Cancel,
}

/// What some steps printed, and the name of the program that ended them by failing, if one did.
#[derive(Default)]
pub(super) struct StepsOutput {
    pub text: String,
    pub failed_program: Option<String>,
}

impl BuildContext {
    pub(super) fn new(
        mut language: Language,
        tool: Tool,
        submission: Submission,
        cancel: &Cancel,
    ) -> Result<Self> {
        let (workspace, file, text) = (Workspace::new()?, &submission.path, &submission.text);
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let usual_name = format!("{stem}.{}", language.extensions[0]);
        let copy_name = language.file_name.clone().unwrap_or(usual_name);
        let source_copy = workspace.path().join("source").join(copy_name);
        language.differences.retain(|it| it.applies_to(text));
        let copy =
            (language.differences.iter()).fold(text.clone(), |text, it| it.rewrite(text, file));
        workspace.write(&source_copy, copy.as_bytes())?;

        // A source that includes other files is built in its own folder, where it can find them.
        let in_place = !language.is_self_contained(text)
            && submission.is_utf8
            && language.has_extension_of(file);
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
        placeholders.programs = tool.toolchain.needs.iter().filter_map(companion).collect();
        Ok(Self {
            cancel: cancel.clone(),
            language,
            tool,
            submission,
            scratch: workspace.empty_folder("scratch")?,
            workspace,
            source_copy,
            placeholders,
        })
    }

    /// Copies these files of the entry to `{dir}`. Returns a hash of them, of the entry and of the tool.
    pub(super) fn add_support_files(&self, names: &[String]) -> Result<CacheKey> {
        let real_tool = fs::canonicalize(&self.tool.path).unwrap_or_default();
        let (stamp, version) = (file_stamp(&real_tool), &self.tool.version_output);
        let tool = format!("{real_tool:?} {stamp:?} {version}");
        let mut key = CacheKey::default().with(&self.language.text).with(tool);
        for name in names {
            let bytes = self.language.read_file(name)?;
            self.workspace.add_support_file(name, &bytes)?;
            key = key.with(bytes);
        }
        Ok(key)
    }

    /// Turns one of the entry's `run` commands into a command that can be started, in the way of `like`.
    pub(super) fn launch(&self, template: &Template, like: &Launch) -> Result<Launch> {
        let words = self.placeholders.command(template, &self.submission.text);
        let is_built = |it: &&Path| it.starts_with(self.workspace.path()) && it.is_file();
        let built = words.first().map(Path::new).filter(is_built);
        if built.is_some_and(|it| which::which(it).is_err()) {
            return Err(workspace::unusable("programs may not run there (noexec)"));
        }
        like.with_words(&words)
    }

    /// Runs the steps in order, until a required one fails.
    pub(super) fn run(&self, steps: &[Step]) -> Result<StepsOutput> {
        let mut output = StepsOutput::default();
        for step in steps {
            let words = (self.placeholders).command(step.template(), &self.submission.text);
            let Some((program, args)) = words.split_first() else {
                continue;
            };
            let (succeeded, text) = self.run_one(step, program, args)?;
            output.text += &text;
            if !succeeded && !matches!(step, Step::Optional { .. }) {
                if text.contains("No space left on device") {
                    return Err(workspace::unusable("no space is left on its disk"));
                }
                let stem = Path::new(program).file_stem().unwrap_or(program);
                output.failed_program = Some(match *program == self.tool.path {
                    true => self.tool.name.clone(),
                    false => stem.display().to_string(),
                });
                break;
            }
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
        let missing = MissingTools {
            wanted: vec![program.display().to_string()],
            broken: None,
        };
        let path = tool::find_on_path(program);
        let path = path.ok_or_else(|| missing.explain(&self.submission.name, &self.language))?;
        tracing::debug!("building: {program:?} {args:?}");
        let mut command = Command::new(path);
        command.args(args).stdin(Stdio::null());
        environment::set_temporary_folder(&mut command, &self.scratch);
        environment::set_as_on_the_judge(&mut command, &self.tool.toolchain.env);
        if self.tool.toolchain.isolated {
            command.current_dir(self.workspace.path());
        }
        let sandbox = match step {
            Step::RunsBot { .. } => Some(SandboxPool::new(None)?.take()?),
            _ => None,
        };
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
