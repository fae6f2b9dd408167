//! A bot that is ready to start.

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};

use super::build::Build;
use super::difference::{Difference, Sign};
use super::executable;
use super::inspection::{Debugger, Target};
use super::language::Language;
use super::launch::Launch;
use super::library::Library;
use super::site::Site;
use super::spare::Spares;
use super::submission::Submission;
use super::template::{Names, Platform, Template};
use super::warning::{MAX_CHARACTERS, Warning};
use super::workspace::{self, Workspace};

/// The endings of programs that a runtime starts.
const BUILT: [&str; 3] = ["jar", "dll", "exe"];

pub(crate) struct Program {
    /// Starts the bot for one game.
    pub launch: Launch,
    /// Starts a runtime that stays alive for many games.
    pub warm: Option<Launch>,
    /// A turn may be quicker in that runtime than in a fresh one.
    pub warm_speeds_up: bool,
    /// Starts the bot under its language's tracer, which reports the bot's variables.
    pub tracer: Option<Launch>,
    pub debugger: Option<Debugger>,
    /// `None` for an executable or a command.
    pub source: Option<SourceFacts>,
    pub warnings: Vec<Warning>,
    /// What a slow runtime may take to start, on top of the first turn's time.
    pub extra_start: Duration,
    differences: Vec<Difference>,
    /// Kept because dropping it removes the built files.
    _workspace: Option<Workspace>,
}

pub(crate) struct SourceFacts {
    /// Its name, such as "C++".
    pub language: String,
    /// The length, as the judge counts it.
    pub characters: usize,
}

impl From<Launch> for Program {
    fn from(launch: Launch) -> Self {
        Self {
            launch,
            warm: None,
            warm_speeds_up: false,
            tracer: None,
            debugger: None,
            source: None,
            warnings: Vec::new(),
            extra_start: Duration::ZERO,
            differences: Vec::new(),
            _workspace: None,
        }
    }
}

impl Program {
    /// A command, run as given. Saving a program or a source that it names changes nothing.
    pub(crate) fn command(words: &[OsString]) -> Result<Self> {
        workspace::clear_abandoned();
        let mut launch = Launch::new(words)?;
        // Loading the languages takes time, and only a command that names a file needs them.
        let names_a_file = launch.args.iter().any(|arg| Path::new(arg).is_file());
        let library = names_a_file.then(Library::load).transpose()?;
        let library = library.unwrap_or_default();
        let files = files_of_the_bot(&launch, words[0].as_ref(), &library);
        launch.spares = Spares::of(&files).map(Arc::new);

        let Some((language, file)) = interpreted_file(&launch, &library) else {
            return Ok(launch.into());
        };
        let target = Target {
            tool: &launch.program,
            source: file,
            file,
            launch: &launch,
        };
        // The bot can play without a temporary folder. Only the tracer needs one.
        let workspace = Workspace::new().ok();
        let tracer = (workspace.as_ref()).and_then(|dir| target.tracer(language, dir).ok()?);
        Ok(Self {
            tracer,
            debugger: target.debugger(language)?,
            _workspace: workspace,
            ..launch.into()
        })
    }

    /// A submission in `language` or in the language of its ending, or else an executable.
    /// Saving the file from now on changes nothing. A warm start is prepared only if `wants_warm`.
    pub(crate) fn file(file: &Path, language: Option<&str>, wants_warm: bool) -> Result<Self> {
        let name = file.display();
        ensure!(
            file.exists(),
            "cannot start {name}: no such file; check the path, or put a command after `--`"
        );
        ensure!(
            !file.is_dir(),
            "cannot start {name}: it is a folder; name the bot's file"
        );
        let library = Library::load()?;
        // A bare name would be looked up on the PATH.
        let is_bare = file.parent() == Some(Path::new(""));
        let path = Path::new(if is_bare { "." } else { "" }).join(file);
        let by_ending = library
            .of(file)
            .filter(|language| language.ignore_shebang || !executable::is_script(&path));
        if let Some(language) = language
            .map(|name| library.named(name))
            .transpose()?
            .or(by_ending)
        {
            return Self::submission(&Submission::read(file)?, language, &library, wants_warm);
        }
        if executable::is_plain_text(&path) {
            bail!(
                "cannot start {name}: its ending is of no language that we know ({}); \
                 name one with `--language`, or give a command that runs it, as `-- COMMAND`",
                library.endings()
            );
        }
        Self::command(&[path.into()])
    }

    fn submission(
        submission: &Submission,
        language: &Language,
        library: &Library,
        wants_warm: bool,
    ) -> Result<Self> {
        let Submission { name, text, .. } = submission;
        let found = language.find_way(false);
        let found =
            found.map_err(|lack| anyhow!("cannot run {name}: {}", language.lacks(&lack)))?;
        let mut differences = language.differences.clone();
        differences.retain(|difference| difference.counts_for(text));

        workspace::clear_abandoned();
        let workspace = Workspace::new()?;
        let site = Site::new(language, found, submission, &differences, &workspace)?;
        let mut warnings = Build::run(&site, &differences)?;
        let characters = text.chars().count();
        if characters > MAX_CHARACTERS && language.judge.is_some() {
            warnings.push(Warning::TooLong(characters));
        }
        if language.untried {
            warnings.push(Warning::Untried(language.name.clone()));
        }

        let launch = |template: &Template| -> Result<Launch> {
            let words = site.names.command(template, text);
            if words
                .first()
                .is_some_and(|first| Path::new(first).starts_with(workspace.path()))
            {
                workspace.check_runs_programs()?;
            }
            let env = site.way.env.clone();
            Ok(Launch {
                env,
                ..Launch::new(&words)?
            })
        };
        let warm = site.way.warm.as_ref();
        let warm = warm.filter(|warm| wants_warm && Platform::is_among(&warm.on));
        // Without it the games are slower, and no more than that.
        let warm = warm.and_then(|warm| {
            let ready = Build::set_up_warm(&site, warm).and_then(|()| launch(&warm.run));
            ready
                .map_err(|error| warnings.push(Warning::NoWarmStart(format!("{error:#}"))))
                .ok()
        });
        let launch = launch(&site.way.run)?;
        // An entry with no tracer and no debugger borrows those that work with its interpreter.
        let (inspector, tool) = match library.for_interpreter(&launch.program).next() {
            Some(lender) if language.tracer.is_none() && language.debugger.is_none() => {
                (lender, &launch.program)
            }
            _ => (language, &site.tool.path),
        };
        let target = Target {
            tool,
            source: &site.copy,
            file: &submission.path,
            launch: &launch,
        };
        Ok(Self {
            tracer: target.tracer(inspector, &workspace)?,
            debugger: target.debugger(inspector)?,
            launch,
            warm,
            warm_speeds_up: site.way.warm.as_ref().is_some_and(|warm| warm.speeds_up),
            source: Some(SourceFacts {
                language: language.name.clone(),
                characters,
            }),
            warnings,
            extra_start: Duration::from_millis(language.extra_start),
            differences,
            _workspace: Some(workspace),
        })
    }

    /// What the language's entry has to say about a bot that exited with this stderr.
    pub(crate) fn crash_advice(&self, stderr: &str) -> Option<String> {
        let advice = |known: &Difference| known.warning(Sign::Crash(stderr), &Names::default());
        self.differences.iter().find_map(advice)
    }
}

/// The language and the file of a command of the form `INTERPRETER [FLAGS] FILE`.
fn interpreted_file<'a>(
    launch: &'a Launch,
    library: &'a Library,
) -> Option<(&'a Language, &'a Path)> {
    let (file, flags) = launch.args.split_last()?;
    let file = Path::new(file);
    let mut languages = library.for_interpreter(&launch.program);
    let language = languages.find(|language| language.has_ending_of(file))?;
    let is_flag = |word: &OsString| word.as_encoded_bytes().starts_with(b"-");
    flags.iter().all(is_flag).then_some((language, file))
}

/// The files in a command that are code, and that the user may be working on.
fn files_of_the_bot<'a>(
    launch: &'a Launch,
    program_as_typed: &Path,
    library: &Library,
) -> Vec<&'a Path> {
    let is_code = |file: &&Path| {
        let extension = file.extension().unwrap_or_default();
        let is_built = BUILT.iter().any(|built| extension == *built);
        file.is_file() && (is_built || library.of(file).is_some())
    };
    let mut files: Vec<_> = launch.args.iter().map(Path::new).filter(is_code).collect();
    let is_on_the_path = program_as_typed.components().count() == 1;
    let is_the_referee = env::current_exe().is_ok_and(|referee| referee == launch.program);
    if !is_on_the_path && !is_the_referee {
        files.push(&launch.program);
    }
    files
}
