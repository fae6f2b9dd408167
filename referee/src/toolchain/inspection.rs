//! A language's tracer and debugger: the commands that look inside a running bot.

use std::ffi::OsString;
use std::path;

use anyhow::{Result, ensure};
use serde::Deserialize;

use super::language::{Language, Step};
use super::launch::Launch;
use super::sandbox::SandboxPool;
use super::template::{Placeholders, Template};
use super::tool;
use super::workspace::Workspace;

/// The `[tracer]` table of an entry: a command that runs the bot and reports its variables.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TracerEntry {
    /// Files beside the entry, which are copied to `{dir}`.
    #[serde(default)]
    pub support: Vec<String>,
    /// Steps that fill `{tracer}` with what many bots can share.
    #[serde(default)]
    pub setup: Vec<Step>,
    run: Template,
    #[serde(default)]
    run_edited: Template,
    edited_games: Option<usize>,
}

impl TracerEntry {
    /// Whether the program that it starts is on the PATH, or is one that the toolchain has found.
    pub(super) fn is_installed(&self) -> bool {
        let words = Placeholders::default().command(&self.run, "");
        let is_found = |it: &OsString| it.as_encoded_bytes().starts_with(b"{");
        (words.first()).is_some_and(|it| is_found(it) || tool::find_on_path(it).is_some())
    }
}

pub(crate) struct Tracer {
    /// Starts the bot under its tracer, which reports the bot's variables.
    pub trace: Launch,
    /// Starts a warm runtime that plays edited copies of the bot.
    pub edited: Option<Launch>,
    /// How many of those a repair may play, if not the usual number.
    pub edited_games: Option<usize>,
    /// It has to be compiled, as does its copy of the bot.
    pub is_compiled: bool,
    /// The folder of a borrowed tracer's files. Dropping this removes them.
    _workspace: Option<Workspace>,
}

/// The `[debugger]` table of an entry: a command that stops the bot at one turn of a game.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct DebuggerEntry {
    /// A file beside the entry, whose text becomes `{script}`.
    script: Option<String>,
    run: Vec<String>,
}

/// The bot that a tracer or a debugger is to run.
pub(super) struct Target<'a> {
    /// They hold at least `{tool}`, the user's `{file}`, and its `{source}`, which may be a copy.
    pub placeholders: Placeholders,
    pub text: &'a str,
    /// How the bot starts in an ordinary game.
    pub launch: &'a Launch,
}

/// A debugger's command, complete but for the game. It starts once the bot's `{dir}` is removed.
#[derive(Clone)]
pub(crate) struct Debugger {
    run: Vec<String>,
    placeholders: Placeholders,
    /// How the bot starts in an ordinary game.
    launch: Launch,
}

impl Target<'_> {
    /// Copies the tracer's files to `workspace`. Returns `None` if `language` has no tracer.
    pub(super) fn tracer(
        &self,
        language: &Language,
        workspace: &Workspace,
    ) -> Result<Option<Tracer>> {
        let Some(tracer) = &language.tracer else {
            return Ok(None);
        };
        for name in &tracer.support {
            workspace.add_support_file(name, &language.read_file(name)?)?;
        }
        let placeholders = self.placeholders.clone().with("dir", workspace.path());
        let mut trace = self
            .launch
            .with_words(&placeholders.command(&tracer.run, self.text))?;
        // A tracer may build its copies of the bot in `{dir}`.
        if trace.sandboxes.is_some() {
            trace.sandboxes = Some(SandboxPool::new(Some(workspace.path()))?);
        }
        Ok(Some(Tracer {
            trace,
            edited: self.edited(&tracer.run_edited, placeholders)?,
            edited_games: tracer.edited_games,
            is_compiled: !tracer.setup.is_empty(),
            _workspace: None,
        }))
    }

    /// An edited copy always plays in a sandbox, even if the bot itself is a command that does not.
    fn edited(&self, run: &Template, placeholders: Placeholders) -> Result<Option<Launch>> {
        let [source, file] =
            ["{source}", "{file}"].map(|it| path::absolute(placeholders.expand(it)));
        let placeholders = placeholders.with("source", source?).with("file", file?);
        let words = placeholders.command(run, self.text);
        if words.is_empty() {
            return Ok(None);
        }
        Ok(Some(Launch {
            sandboxes: Some(SandboxPool::new(None)?),
            ..self.launch.with_words(&words)?
        }))
    }

    /// The same with a folder of its own, where its files cannot replace those of the bot's entry.
    pub(super) fn borrowed_tracer(&self, lender: &Language) -> Result<Option<Tracer>> {
        let workspace = Workspace::new()?;
        Ok(self.tracer(lender, &workspace)?.map(|tracer| Tracer {
            _workspace: Some(workspace),
            ..tracer
        }))
    }

    /// Returns `None` if `language` has no debugger.
    pub(super) fn debugger(&self, language: &Language) -> Result<Option<Debugger>> {
        let Some(debugger) = &language.debugger else {
            return Ok(None);
        };
        let mut placeholders = self.placeholders.clone();
        if let Some(script) = &debugger.script {
            placeholders = placeholders.with(
                "script",
                &*String::from_utf8_lossy(&language.read_file(script)?),
            );
        }
        Ok(Some(Debugger {
            run: debugger.run.clone(),
            placeholders,
            launch: self.launch.clone(),
        }))
    }
}

impl Debugger {
    pub(crate) fn launch(&self, turn: u32, input: &str) -> Result<Launch> {
        let placeholders = (self.placeholders.clone())
            .with("turn", turn.to_string())
            .with("input", input);
        let words: Vec<_> = self
            .run
            .iter()
            .map(|word| placeholders.expand(word))
            .collect();
        ensure!(!words.is_empty(), "the debugger's command is empty");
        self.launch.with_words(&words)
    }
}
