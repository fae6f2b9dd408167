//! A bot that is ready to start.

use std::ffi::OsString;
use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Result, bail, ensure};
use engine::diagnosis::BotSource;
use engine::run::{Cancel, Objections, SubmissionProblem};

use super::backup::Backups;
use super::build::Build;
use super::context::BuildContext;
use super::difference::{Difference, Evidence};
use super::executable;
use super::inspection::{Debugger, Tracer};
use super::language::{Language, TracerEntry};
use super::launch::Launch;
use super::registry::LanguageRegistry;
use super::sandbox::SandboxPool;
use super::submission::Submission;
use super::template::Platform;
use super::tool::Tool;

/// The file extensions of compiled programs that a command may pass to a runtime.
const COMPILED_EXTENSIONS: [&str; 3] = ["jar", "dll", "exe"];

#[derive(Default)]
pub(crate) struct Program {
    /// Starts the bot for one game.
    pub launch: Launch,
    /// Starts a runtime that stays alive for many games. The error says why the entry's cannot be used.
    pub warm: Option<Result<Launch>>,
    /// Whether a turn may be faster in that runtime than in a fresh one.
    pub warm_speeds_up: bool,
    tracer: OnceLock<Result<Tracer>>,
    pub debugger: Option<Debugger>,
    /// `None` for an executable, and for a command that is more than an interpreter and a file.
    pub source: Option<BotSource>,
    /// What the user should know about, though it does not stop the bot from running.
    pub warnings: Vec<String>,
    /// What the judge would hold against the source, though it plays here.
    pub objections: Objections,
    /// The time that a slow runtime may take to start, on top of the first turn's time.
    pub extra_start: Duration,
    /// Dropping this removes the built files. It is `None` when `source` is.
    context: Option<BuildContext>,
}

impl Program {
    /// A command, run as given. Later changes to the bot's files that it names have no effect.
    pub(crate) fn command(words: &[OsString], cancel: &Cancel) -> Result<Self> {
        let mut launch = Launch::default().with_words(words)?;
        // Loading the languages takes time, and only a command that names a file needs them.
        let names_a_file = launch.args.iter().any(|arg| Path::new(arg).is_file());
        let registry = names_a_file.then(LanguageRegistry::load).transpose()?;
        let registry = registry.unwrap_or_default();
        let files = files_of_the_bot(&launch, words[0].as_ref(), &registry);
        launch.backups = Backups::of(&files).map(Arc::new);
        let context = context_of_interpreter(&launch, &registry, cancel);
        Self {
            launch,
            ..Self::default()
        }
        .with_context(context)
    }

    /// A source in `language` or in the language of its file extension, or else an executable.
    /// Later changes to the file have no effect. A warm start is prepared only if `wants_warm`.
    pub(crate) fn file(
        file: &Path,
        language: Option<&str>,
        wants_warm: bool,
        cancel: &Cancel,
    ) -> Result<Self> {
        let name = file.display();
        ensure!(
            file.exists(),
            "cannot start {name}: no such file; check the path, or put a command after `--`"
        );
        ensure!(
            !file.is_dir(),
            "cannot start {name}: it is a folder, and the judge takes only one file; name that file"
        );
        let registry = LanguageRegistry::load()?;
        // A bare name would be looked up on the PATH.
        let is_bare = file.parent() == Some(Path::new(""));
        let path = Path::new(if is_bare { "." } else { "" }).join(file);
        let is_source = |it: &&Language| it.ignore_shebang || !executable::is_script(&path);
        let language = match language {
            Some(name) => Some(registry.by_name(name)?),
            None => registry.for_file(file).filter(is_source),
        };
        if let Some(language) = language {
            return Self::submission(Submission::read(file)?, language, wants_warm, cancel);
        }
        ensure!(
            !executable::is_plain_text(&path),
            "cannot start {name}: its file extension is of no language that we know ({}); \
             name one with `--language`, or give a command that runs it, as `-- COMMAND`",
            registry.extensions()
        );
        let mut executable = Self::command(&[path.into()], cancel)?;
        executable.launch.sandboxes = Some(SandboxPool::new(None)?);
        Ok(executable)
    }

    fn submission(
        submission: Submission,
        language: &Language,
        wants_warm: bool,
        cancel: &Cancel,
    ) -> Result<Self> {
        let tool = Tool::find(language, false);
        let tool = tool.map_err(|missing| missing.explain(&submission.name, language))?;
        let context = BuildContext::new(language.clone(), tool, submission, cancel)?;
        let (toolchain, mut build) = (&context.tool.toolchain, Build::run(&context)?);
        let length = SubmissionProblem::of_length(&context.submission.text);
        (build.objections.problems).extend(length.filter(|_| language.judge.is_some()));
        if language.untried {
            build.warnings.push(format!(
                "the commands for {} are untried; if they fail, `referee languages` says how to change them",
                language.name
            ));
        }
        let confined = Launch {
            on_pipe: toolchain.pipe,
            env: Some(toolchain.env.clone()),
            sandboxes: Some(SandboxPool::new(None)?),
            ..Launch::default()
        };
        let warm_entry = (toolchain.warm.as_ref()).filter(|it| Platform::is_among(&it.on));
        let warm = warm_entry.filter(|_| wants_warm).map(|entry| {
            build.set_up(&entry.setup, "warm")?;
            context.launch(
                &entry.run,
                &confined.with_pipe(toolchain.pipe || entry.pipe),
            )
        });
        let program = Self {
            launch: context.launch(&toolchain.run, &confined)?,
            warm,
            warm_speeds_up: warm_entry.is_some_and(|warm| warm.speeds_up),
            warnings: build.warnings,
            objections: build.objections,
            extra_start: Duration::from_millis(language.extra_start),
            ..Self::default()
        };
        program.with_context(Some(context))
    }

    fn with_context(mut self, context: Option<BuildContext>) -> Result<Self> {
        if let Some(context) = &context {
            self.debugger = Debugger::of(context, &self.launch)?;
            self.source = Some(BotSource {
                file: context.submission.name.clone(),
                text: context.submission.text.clone(),
                hints: context.language.hints.clone(),
            });
        }
        Ok(Self { context, ..self })
    }

    /// The same bot, built in a folder that holds nothing else, as on the judge. `None` if its source gives no
    /// sign that this could make a difference.
    pub(crate) fn alone(&self, cancel: &Cancel) -> Option<Result<Self>> {
        let context = self.context.as_ref()?;
        let (language, mut copy) = (&context.language, context.submission.clone());
        let mut signs = language.includes.iter().chain(&language.loads);
        if language.judge.is_none() || !signs.any(|it| it.is_match(&copy.text)) {
            return None;
        }
        let folder = context.workspace.empty_folder("alone").ok()?;
        copy.path = folder.join(copy.path.file_name()?);
        fs::write(&copy.path, &copy.text).ok()?;
        Some(Self::submission(copy, language, false, cancel))
    }

    pub(crate) fn tracer_entry(&self) -> Option<&TracerEntry> {
        self.context.as_ref()?.language.tracer.as_ref()
    }

    /// The first call builds the tracer, which a bot that never loses does not need.
    pub(crate) fn tracer(&self) -> Option<&Result<Tracer>> {
        let (entry, context) = (self.tracer_entry()?, self.context.as_ref()?);
        Some((self.tracer).get_or_init(|| Tracer::build(entry, context, &self.launch)))
    }

    /// The advice in the language's entry for a bot that exited with this stderr. It is an error if
    /// the entry says that the bot is not to blame.
    pub(crate) fn crash_advice(&self, stderr: &str) -> Result<Option<String>> {
        let evidence = Evidence::CrashOutput(stderr);
        if let Some(refusal) = self.first_message(|it| &it.refuse, evidence) {
            bail!("{refusal}");
        }
        Ok(self.first_message(|it| &it.warn, evidence))
    }

    /// The entry's advice for a bot whose answer may be stuck in a buffer.
    pub(crate) fn flush_advice(&self) -> Option<String> {
        self.first_message(|it| &it.warn, Evidence::Unflushed)
    }

    /// The entry's doubt about such a bot, in a language where the judge may flush for it.
    pub(crate) fn flush_doubt(&self) -> Option<String> {
        self.first_message(|it| &it.doubt, Evidence::Unflushed)
    }

    /// The entry's doubt about a bot that has printed this on stderr.
    pub(crate) fn doubt_from(&self, stderr: &str) -> Option<String> {
        self.first_message(|it| &it.doubt, Evidence::Stderr(stderr))
    }

    fn first_message(
        &self,
        kind: fn(&Difference) -> &Option<String>,
        evidence: Evidence,
    ) -> Option<String> {
        let context = self.context.as_ref()?;
        (context.language.differences.iter())
            .find_map(|it| it.message(kind(it), evidence, &context.placeholders))
    }

    /// The line of the source that a crashed bot's stderr names.
    pub(crate) fn crash_line(&self, stderr: &str) -> Option<u32> {
        let context = self.context.as_ref()?;
        (context.language.crash_line.as_ref()?).find(&context.submission.path, stderr)
    }
}

/// A command of the form `INTERPRETER [FLAGS] FILE` gets the tracer and the debugger of its language.
fn context_of_interpreter(
    launch: &Launch,
    registry: &LanguageRegistry,
    cancel: &Cancel,
) -> Option<BuildContext> {
    let (file, flags) = launch.args.split_last()?;
    let mut language = registry.for_file(file.as_ref())?.clone();
    let (interpreters, name) = (language.interpreters.as_ref()?, launch.program.file_name()?);
    let is_flag = |word: &OsString| word.as_encoded_bytes().starts_with(b"-");
    if !interpreters.is_match(name.to_str()?) || !flags.iter().all(is_flag) {
        return None;
    }
    // It is run as given, and so is not compared with the judge.
    (language.judge, language.differences) = (None, Vec::new());
    let tool = Tool {
        path: launch.program.clone(),
        ..Tool::default()
    };
    BuildContext::new(
        language,
        tool,
        Submission::read(file.as_ref()).ok()?,
        cancel,
    )
    .ok()
}

/// The files in a command that are code, and that the user may be working on.
fn files_of_the_bot<'a>(
    launch: &'a Launch,
    program_as_typed: &Path,
    registry: &LanguageRegistry,
) -> Vec<&'a Path> {
    let is_code = |file: &&Path| {
        let extension = file.extension().unwrap_or_default();
        let is_compiled = COMPILED_EXTENSIONS.iter().any(|known| extension == *known);
        file.is_file() && (is_compiled || registry.for_file(file).is_some())
    };
    let mut files: Vec<_> = launch.args.iter().map(Path::new).filter(is_code).collect();
    let is_on_the_path = program_as_typed.components().count() == 1;
    let is_the_referee = env::current_exe().is_ok_and(|referee| referee == launch.program);
    if !is_on_the_path && !is_the_referee {
        files.push(&launch.program);
    }
    files
}
