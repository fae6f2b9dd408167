//! A language's tracer and debugger: the commands that look inside a running bot.

use anyhow::Result;
use engine::format::decode;

use super::build::Build;
use super::context::BuildContext;
use super::language::{Language, TracerEntry};
use super::launch::Launch;
use super::sandbox::SandboxPool;
use super::template::{Placeholders, Template};
use super::tool;

pub(crate) struct Tracer {
    /// Starts the bot under its tracer, which reports the bot's variables.
    pub trace: Launch,
    /// Starts a warm runtime that plays edited copies of the bot.
    pub edited: Option<Launch>,
}

impl Tracer {
    /// Whether the language has one, and the program that it starts is on the PATH or is the toolchain's.
    pub(crate) fn is_installed(language: &Language) -> bool {
        let run = language.tracer.as_ref().map_or(&[][..], |it| &it.run);
        let words = Placeholders::default().command(run, "");
        words.first().is_some_and(|program| {
            program.as_encoded_bytes().starts_with(b"{") || tool::find_on_path(program).is_some()
        })
    }

    /// `bot` is how the bot starts in an ordinary game.
    pub(super) fn build(entry: &TracerEntry, context: &BuildContext, bot: &Launch) -> Result<Self> {
        let support = [&context.language.support[..], &entry.support].concat();
        Build::new(context, &support)?.set_up(&entry.setup, "tracer")?;
        let placeholders = (context.placeholders.clone()).with("source", &context.source_copy);
        let [run, run_edited] = [&entry.run, &entry.run_edited]
            .map(|template| placeholders.command(template, &context.submission.text));

        let mut trace = bot.with_pipe(true).with_words(&run)?;
        // A tracer may build its copies of the bot in `{dir}`.
        if trace.sandboxes.is_some() {
            trace.sandboxes = Some(SandboxPool::new(Some(context.workspace.path()))?);
        }
        // An edited copy always plays in a sandbox, even if the bot itself is a command that does not.
        let mut edited = trace.clone();
        edited.sandboxes = Some(SandboxPool::new(None)?);
        let edited = (!run_edited.is_empty()).then(|| edited.with_words(&run_edited));
        Ok(Self {
            trace,
            edited: edited.transpose()?,
        })
    }
}

/// A debugger's command, complete but for the game. It starts once the bot's `{dir}` is removed.
#[derive(Clone)]
pub(crate) struct Debugger {
    run: Template,
    placeholders: Placeholders,
    /// How the bot starts in an ordinary game.
    bot: Launch,
}

impl Debugger {
    /// Returns `None` if the language has none.
    pub(super) fn of(context: &BuildContext, bot: &Launch) -> Result<Option<Self>> {
        let Some(entry) = &context.language.debugger else {
            return Ok(None);
        };
        let mut placeholders = context.placeholders.clone();
        if let Some(script) = &entry.script {
            placeholders =
                placeholders.with("script", decode(&context.language.read_file(script)?));
        }
        Ok(Some(Self {
            run: entry.run.clone(),
            placeholders,
            bot: bot.clone(),
        }))
    }

    pub(crate) fn launch(&self, turn: u32, input: &str) -> Result<Launch> {
        let placeholders = (self.placeholders.clone())
            .with("turn", turn.to_string())
            .with("input", input);
        self.bot.with_words(&placeholders.command(&self.run, ""))
    }
}
