//! Laying out a workspace for a submission, and running a language's steps in it.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::{MAIN_SEPARATOR_STR, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};

use super::cache::Key;
use super::difference::Difference;
use super::language::{Language, Step, Way};
use super::shell::command_line;
use super::spare::stamp;
use super::submission::Submission;
use super::template::Names;
use super::tool::{self, Missing, Tool};
use super::workspace::{self, Workspace};

/// All that the steps of a build need.
pub(super) struct Site<'a> {
    pub language: &'a Language,
    pub way: &'a Way,
    pub submission: &'a Submission,
    pub workspace: &'a Workspace,
    pub names: Names,
    /// Stands for the entry, its support files and the tool.
    pub tools_key: Key,
    /// The same with the source. `None` if the build may depend on other files too.
    pub source_key: Option<Key>,
    pub tool: Tool,
    pub copy: PathBuf,
}

/// What some steps printed, and the program that failed, if one did.
#[derive(Default)]
pub(super) struct Outcome {
    pub said: String,
    pub failed: Option<String>,
}

impl<'a> Site<'a> {
    pub(super) fn new(
        language: &'a Language,
        (way, tool): (&'a Way, Tool),
        submission: &'a Submission,
        differences: &[Difference],
        workspace: &'a Workspace,
    ) -> Result<Self> {
        let real_tool = fs::canonicalize(&tool.path).unwrap_or_default();
        let identity = format!("{real_tool:?} {:?} {}", stamp(&real_tool), tool.said);
        let mut tools_key = Key::default().with(&language.text).with(identity);
        for name in &language.support {
            let bytes = language.file(name)?;
            workspace.add_support_file(name, &bytes)?;
            tools_key = tools_key.with(bytes);
        }

        let file = &submission.path;
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let usual_name = format!("{stem}.{}", language.endings[0]);
        let copy_name = language.file_name.clone().unwrap_or(usual_name);
        let copy = workspace.folder("source")?.join(&copy_name);
        let rewrite = |text, difference: &Difference| difference.rewrite(text, file);
        let text = differences.iter().fold(submission.text.clone(), rewrite);
        workspace.write(&copy, text.as_bytes())?;

        let stands_alone = language.stands_alone(&submission.text);
        let in_place = !stands_alone && submission.is_utf8 && language.has_ending_of(file);
        let out = workspace.folder("out")?;
        let names = Names::default()
            .with("tool", &tool.path)
            .with("typed_tool", command_line([&tool.path]))
            .with("file", file)
            .with("folder", file.parent().unwrap_or(file))
            .with("stem", &*stem)
            .with("source", if in_place { file } else { &copy })
            .with("dir", workspace.path())
            .with("setup", workspace.folder("setup")?)
            .with("warm", workspace.folder("warm")?)
            .with("exe", out.join(format!("bot{EXE_SUFFIX}")))
            .with("out", out)
            .with(":", if cfg!(windows) { ";" } else { ":" })
            .with("/", MAIN_SEPARATOR_STR);
        Ok(Self {
            source_key: stands_alone.then(|| tools_key.clone().with(copy_name).with(text)),
            language,
            way,
            submission,
            workspace,
            names,
            tools_key,
            tool,
            copy,
        })
    }

    /// Runs the steps until one fails.
    pub(super) fn run(&self, steps: &[Step]) -> Result<Outcome> {
        let mut outcome = Outcome::default();
        for step in steps {
            let words = self.names.command(step.template(), &self.submission.text);
            let Some((program, args)) = words.split_first() else {
                continue;
            };
            let (succeeded, said) = self.run_one(program, args)?;
            if !succeeded && matches!(step, Step::Needed(_)) {
                if said.contains("No space left on device") {
                    return Err(workspace::unusable("no space is left on its disk"));
                }
                let is_tool = *program == self.tool.path;
                let other = program.display().to_string();
                let failed = Some(if is_tool {
                    self.tool.name.clone()
                } else {
                    other
                });
                return Ok(Outcome { said, failed });
            }
            outcome.said += &said;
        }
        Ok(outcome)
    }

    fn run_one(&self, program: &OsString, args: &[OsString]) -> Result<(bool, String)> {
        let Some(found) = tool::on_path(program) else {
            let wanted = vec![program.display().to_string()];
            let lack = self.language.lacks(&Missing {
                wanted,
                broken: None,
            });
            bail!("cannot run {}: {lack}", self.submission.name);
        };
        tracing::debug!("building: {program:?} {args:?}");
        let mut command = Command::new(found);
        command.args(args).envs(&self.way.env).stdin(Stdio::null());
        if self.way.isolated {
            command.current_dir(self.workspace.path());
        }
        let output = command.output();
        let output = output.with_context(|| format!("cannot run `{}`", program.display()))?;
        let said = [output.stdout, output.stderr].concat();
        let said = self.without_our_paths(&String::from_utf8_lossy(&said));
        Ok((output.status.success(), said))
    }

    fn without_our_paths(&self, said: &str) -> String {
        let workspace = format!("{}{MAIN_SEPARATOR_STR}", self.workspace.path().display());
        let copy = self.copy.to_string_lossy().replace(&workspace, "");
        said.replace(&*self.submission.path.to_string_lossy(), SOURCE)
            .replace(&workspace, "")
            .replace(&copy, SOURCE)
            // As part of a URL.
            .replace(&copy.replace(' ', "%20"), SOURCE)
    }
}

/// Stands for the user's file in what a step said, which is kept for files of other names too.
pub(super) const SOURCE: &str = "\0source\0";
