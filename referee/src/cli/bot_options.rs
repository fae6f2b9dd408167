//! The options that name the bot, and say how to play it.

use std::env;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use engine::game::LATER_TURN;

use super::paste;
use super::signals::Signals;
use super::terminal::note;
use crate::process::Launcher;
use crate::store::as_argument;
use crate::toolchain::{Program, command_line};

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Bot (ours, unless one is named)")]
pub(super) struct BotOptions {
    /// A file as you paste it into the judge, or an executable
    #[arg(long = "bot", value_name = "FILE", conflicts_with = "command")]
    pub file: Option<PathBuf>,
    /// The bot's language, if its file extension does not tell it
    #[arg(long, value_name = "NAME", requires = "file")]
    pub language: Option<String>,
    /// Time for a turn; the first gets at least 1000. 0 for no limit, to debug [default: 150]
    #[arg(long, value_name = "MS")]
    pub timeout: Option<u64>,
    /// Give the bot a plain pipe as stdout, to check that it flushes
    #[arg(long)]
    pub pipe: bool,
    /// The bot's command, run as given, without a shell
    #[arg(last = true)]
    pub command: Vec<OsString>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum WarmStarts {
    Never,
    /// Only the games of a diagnosis get them, so no runtime is started unless the bot loses.
    ForExperiments,
    ForAllGames,
}

impl WarmStarts {
    pub(super) fn unless(self, is_turned_off: bool) -> Self {
        if is_turned_off { Self::Never } else { self }
    }
}

impl BotOptions {
    pub(super) fn is_ours(&self) -> bool {
        self.file.is_none() && self.command.is_empty()
    }

    /// Someone who forgot `--bot` must not take our bot's result for theirs.
    pub(super) fn say_if_ours(&self, out: &mut dyn Write, is_json: bool) -> io::Result<()> {
        if self.is_ours() && !is_json {
            writeln!(
                out,
                "Our own bot is playing. To play yours, add --bot FILE."
            )?;
        }
        Ok(())
    }

    /// Builds the bot, as a child process even if it is ours.
    pub(super) fn prepare(&self, warm: WarmStarts, signals: &Signals) -> Result<Launcher> {
        signals.listen()?;
        let (cancel, wants_warm) = (&signals.cancel, warm != WarmStarts::Never);
        let program = match &self.file {
            Some(file) => Program::file(file, self.language.as_deref(), wants_warm, cancel)?,
            None if self.is_ours() => {
                let referee = env::current_exe().context("cannot find the referee's own file")?;
                Program::command(&[referee.into(), "bot".into()], cancel)?
            }
            None => Program::command(&self.command, cancel)?,
        };
        let timeout = self.timeout.map_or(LATER_TURN, Duration::from_millis);
        let timeout = Some(timeout).filter(|it| !it.is_zero());
        let mut launcher = Launcher::new(program, timeout, self.pipe, cancel);
        if warm == WarmStarts::ForAllGames {
            launcher.warm_up();
        }
        launcher.program().warnings.iter().for_each(note);
        Ok(launcher)
    }

    /// A command to paste: the referee with these arguments, and the options that name this bot.
    pub(super) fn command_with(&self, arguments: &str) -> String {
        paste::referee(arguments.split(' ').map(OsString::from).chain(self.words()))
    }

    /// What a report calls the bot.
    pub(super) fn name(&self) -> String {
        match &self.file {
            Some(file) => file.display().to_string(),
            None if self.is_ours() => "Our own bot".to_owned(),
            None => command_line(&self.command),
        }
    }

    /// These options, as they would be typed. They must come last.
    fn words(&self) -> Vec<OsString> {
        let mut words: Vec<OsString> = Vec::new();
        if let Some(ms) = self.timeout {
            words.extend(["--timeout".into(), ms.to_string().into()]);
        }
        words.extend(self.pipe.then(|| "--pipe".into()));
        if let Some(file) = &self.file {
            words.extend(["--bot".into(), as_argument(file).into()]);
        }
        if let Some(language) = &self.language {
            words.extend(["--language".into(), language.into()]);
        }
        words.extend(self.command.first().map(|_| "--".into()));
        words.extend_from_slice(&self.command);
        words
    }
}
