//! A bot that is ready to start.

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use engine::diagnosis::BotSource;
use engine::run::{Cancel, Objections, SubmissionProblem};

use super::backup::BotFileBackups;
use super::build::Build;
use super::context::BuildContext;
use super::difference::{Difference, Evidence};
use super::executable;
use super::inspection::{Debugger, Target, Tracer};
use super::language::Language;
use super::launch::Launch;
use super::pattern::CrashLine;
use super::registry::LanguageRegistry;
use super::sandbox::SandboxPool;
use super::submission::Submission;
use super::template::{Placeholders, Platform};
use super::warning::Warning;
use super::workspace;

/// The file extensions of compiled programs that a command may pass to a runtime.
const COMPILED_EXTENSIONS: [&str; 3] = ["jar", "dll", "exe"];

pub(crate) struct Program {
    /// Starts the bot for one game.
    pub launch: Launch,
    /// Starts a runtime that stays alive for many games.
    pub warm: Option<Launch>,
    /// Whether a turn may be faster in that runtime than in a fresh one.
    pub warm_speeds_up: bool,
    pub warm_takes_pipe: bool,
    /// The error says why the language's tracer cannot be used. That matters only after a loss.
    pub tracer: Option<Result<Tracer, String>>,
    tracer_setup: OnceLock<Result<(), String>>,
    crash_line: Option<CrashLine>,
    pub debugger: Option<Debugger>,
    /// `None` for an executable, and for a command that is more than an interpreter and a file.
    pub source: Option<BotSource>,
    pub warnings: Vec<Warning>,
    /// What the judge would hold against the source, though it plays here.
    pub objections: Objections,
    /// Whether the judge's output is buffered for this language, as it is on a pipe.
    pub needs_pipe: bool,
    /// The time that a slow runtime may take to start, on top of the first turn's time.
    pub extra_start: Duration,
    /// Dropping this removes the built files. It is `None` for a command.
    context: Option<BuildContext>,
}

impl From<Launch> for Program {
    fn from(launch: Launch) -> Self {
        Self {
            launch,
            warm: None,
            warm_speeds_up: false,
            warm_takes_pipe: false,
            tracer: None,
            tracer_setup: OnceLock::new(),
            crash_line: None,
            debugger: None,
            source: None,
            warnings: Vec::new(),
            objections: Objections::default(),
            needs_pipe: false,
            extra_start: Duration::ZERO,
            context: None,
        }
    }
}

impl Program {
    /// A command, run as given. Later changes to the bot's files that it names have no effect.
    pub(crate) fn command(words: &[OsString]) -> Result<Self> {
        workspace::clear_abandoned();
        let mut launch = Launch::new(words)?;
        // Loading the languages takes time, and only a command that names a file needs them.
        let names_a_file = launch.args.iter().any(|arg| Path::new(arg).is_file());
        let registry = names_a_file.then(LanguageRegistry::load).transpose()?;
        let registry = registry.unwrap_or_default();
        let files = files_of_the_bot(&launch, words[0].as_ref(), &registry);
        launch.backups = BotFileBackups::of(&files).map(Arc::new);

        let Some((language, file)) = interpreted_file(&launch, &registry) else {
            return Ok(launch.into());
        };
        let source = (Submission::read(file).ok()).map(|it| source_for_diagnosis(&it, language));
        let target = Target {
            text: source.as_ref().map_or("", |it| &it.text),
            placeholders: Placeholders::default()
                .with("tool", &launch.program)
                .with("source", file)
                .with("file", file),
            launch: &launch,
        };
        Ok(Self {
            tracer: only_a_note(target.borrowed_tracer(language)),
            crash_line: language.crash_line.clone(),
            debugger: target.debugger(language)?,
            source,
            ..launch.into()
        })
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
        let by_extension = registry
            .for_file(file)
            .filter(|language| language.ignore_shebang || !executable::is_script(&path));
        if let Some(language) = language
            .map(|name| registry.by_name(name))
            .transpose()?
            .or(by_extension)
        {
            return Self::submission(
                Submission::read(file)?,
                language,
                &registry,
                wants_warm,
                cancel,
            );
        }
        if executable::is_plain_text(&path) {
            bail!(
                "cannot start {name}: its file extension is of no language that we know ({}); \
                 name one with `--language`, or give a command that runs it, as `-- COMMAND`",
                registry.extensions()
            );
        }
        let mut executable = Self::command(&[path.into()])?;
        executable.launch.sandboxes = Some(SandboxPool::new(None)?);
        Ok(executable)
    }

    fn submission(
        submission: Submission,
        language: &Language,
        registry: &LanguageRegistry,
        wants_warm: bool,
        cancel: &Cancel,
    ) -> Result<Self> {
        workspace::clear_abandoned();
        let context = BuildContext::new(language, submission, cancel)?;
        let submission = &context.submission;
        let mut build = Build::run(&context)?;
        tracing::debug!(
            "{}, {} characters",
            language.name,
            submission.text.chars().count()
        );
        let length = SubmissionProblem::of_length(&submission.text);
        build
            .objections
            .problems
            .extend(length.filter(|_| language.judge.is_some()));
        if language.untried {
            build.warnings.push(Warning::Untried(language.name.clone()));
        }

        let warm_entry = context.toolchain.warm.as_ref();
        let warm_entry = warm_entry.filter(|warm| wants_warm && Platform::is_among(&warm.on));
        let mut warm = None;
        if let Some(entry) = warm_entry {
            let set_up = build.set_up(&entry.setup, "warm");
            match set_up.and_then(|()| context.launch(&entry.run)) {
                Ok(launch) => warm = Some(launch),
                // Without a warm runtime the games are only slower, so this is not an error.
                Err(error) => build
                    .warnings
                    .push(Warning::NoWarmStart(format!("{error:#}"))),
            }
        }

        let launch = context.launch(&context.toolchain.run)?;
        // An entry with no tracer and no debugger borrows those that work with its interpreter.
        let lender = (registry.for_interpreter(&launch.program).next())
            .filter(|_| language.tracer.is_none() && language.debugger.is_none());
        let tool = lender.map_or(&context.tool.path, |_| &launch.program);
        let target = Target {
            text: &submission.text,
            placeholders: (context.placeholders.clone())
                .with("tool", tool)
                .with("source", &context.source_copy),
            launch: &launch,
        };
        let tracer = match lender {
            Some(lender) => target.borrowed_tracer(lender),
            None => target.tracer(language, &context.workspace),
        };
        Ok(Self {
            tracer: only_a_note(tracer),
            tracer_setup: OnceLock::new(),
            crash_line: language.crash_line.clone(),
            debugger: target.debugger(lender.unwrap_or(language))?,
            launch,
            warm,
            warm_speeds_up: warm_entry.is_some_and(|warm| warm.speeds_up),
            warm_takes_pipe: warm_entry.is_some_and(|warm| warm.pipe),
            source: Some(source_for_diagnosis(submission, language)),
            warnings: build.warnings,
            objections: build.objections,
            needs_pipe: context.toolchain.pipe,
            extra_start: Duration::from_millis(language.extra_start),
            context: Some(context),
        })
    }

    /// The same bot, built in a folder that holds nothing else, as on the judge. `None` if its source gives no
    /// sign that this could make a difference.
    pub(crate) fn alone(&self, cancel: &Cancel) -> Option<Result<Self>> {
        let BuildContext {
            language,
            submission,
            workspace,
            ..
        } = self.context.as_ref()?;
        if language.judge.is_none() || !language.may_need_another_file(&submission.text) {
            return None;
        }
        let path = workspace
            .empty_folder("alone")
            .ok()?
            .join(submission.path.file_name()?);
        workspace.write(&path, submission.text.as_bytes()).ok()?;
        let copy = Submission {
            path,
            ..submission.clone()
        };
        Some(Self::submission(
            copy,
            language,
            &LanguageRegistry::default(),
            false,
            cancel,
        ))
    }

    /// The first call builds the tracer, which a bot that never loses does not need.
    pub(crate) fn built_tracer(&self) -> Option<Result<&Tracer, &String>> {
        let set_up = || match &self.context {
            Some(context) => {
                let entry = context.language.tracer.as_ref();
                let steps = entry.map_or(&[][..], |it| &it.setup);
                let built = Build::new(context).set_up(steps, "tracer");
                built.map_err(|error| format!("{error:#}"))
            }
            None => Ok(()),
        };
        let tracer = self.tracer.as_ref()?.as_ref();
        Some(tracer.and_then(|it| self.tracer_setup.get_or_init(set_up).as_ref().map(|()| it)))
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
        (context.differences.iter())
            .find_map(|it| it.message(kind(it), evidence, &context.placeholders))
    }

    /// The line of the source that a crashed bot's stderr names.
    pub(crate) fn crash_line(&self, stderr: &str) -> Option<u32> {
        let file = Path::new(&self.source.as_ref()?.file);
        self.crash_line.as_ref()?.find(file, stderr)
    }
}

/// The bot can play without its tracer, so an error is kept for the diagnosis to mention.
fn only_a_note(tracer: Result<Option<Tracer>>) -> Option<Result<Tracer, String>> {
    tracer.map_err(|error| format!("{error:#}")).transpose()
}

fn source_for_diagnosis(submission: &Submission, language: &Language) -> BotSource {
    BotSource {
        file: submission.name.clone(),
        text: submission.text.clone(),
        hints: language.hints.clone(),
    }
}

/// The language and the file of a command of the form `INTERPRETER [FLAGS] FILE`.
fn interpreted_file<'a>(
    launch: &'a Launch,
    registry: &'a LanguageRegistry,
) -> Option<(&'a Language, &'a Path)> {
    let (file, flags) = launch.args.split_last()?;
    let file = Path::new(file);
    let mut languages = registry.for_interpreter(&launch.program);
    let language = languages.find(|language| language.has_extension_of(file))?;
    let is_flag = |word: &OsString| word.as_encoded_bytes().starts_with(b"-");
    flags.iter().all(is_flag).then_some((language, file))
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
