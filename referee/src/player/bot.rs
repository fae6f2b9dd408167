//! A bot as the commands see it.

use std::time::Duration;

use anyhow::Result;

use super::launcher::{Launcher, Start};
use super::own::Own;
use crate::game::{self, Player, Record, Scenario, Turn};
use crate::toolchain::Program;

/// A bot that is ready to play any number of games, from any thread.
pub(crate) enum Bot {
    /// Ours, without a process.
    Own,
    Process(Box<Launcher>),
}

/// A game that may come from a forked interpreter. See [`Bot::confirm`].
#[derive(Clone)]
pub(crate) struct Played {
    pub record: Record,
    forked: bool,
}

impl Bot {
    /// With `fork`, a Python bot's games are forked from an interpreter that is kept running.
    pub(crate) fn new(program: Program, timeout: Option<Duration>, pipe: bool, fork: bool) -> Self {
        Self::Process(Box::new(Launcher::new(program, timeout, pipe, fork)))
    }

    /// Plays one game of many, as fast as can be.
    pub(crate) fn play(&self, scenario: &Scenario) -> Result<Played> {
        let (record, start) = match self {
            Self::Own => (self.watch(scenario, &mut |_| Ok(()))?, Start::Plain),
            Self::Process(launcher) => launcher.play_fast(scenario)?,
        };
        let forked = start == Start::Forked;
        Ok(Played { record, forked })
    }

    /// Plays one game in a fresh process, showing each turn as it happens.
    pub(crate) fn watch(
        &self,
        scenario: &Scenario,
        watch: &mut dyn FnMut(&Turn) -> Result<()>,
    ) -> Result<Record> {
        let mut player: Box<dyn Player> = match self {
            Self::Own => Box::new(Own::new(scenario.game.setup)),
            Self::Process(launcher) => Box::new(launcher.start(scenario, Start::Plain)?),
        };
        game::play(scenario, player.as_mut(), watch)
    }

    /// The game as it may be shown: a forked loss is played again in a fresh process, and that
    /// game counts. If it ends differently, there is no more forking.
    pub(crate) fn confirm(&self, Played { record, forked }: Played) -> Result<Record> {
        match self {
            Self::Process(launcher) if forked && !record.won() => {
                let mut fresh = launcher.play(&record.scenario(), Start::Plain)?;
                if fresh.verdict == record.verdict {
                    fresh.bomb = record.bomb;
                } else if launcher.give_up_shortcuts() {
                    crate::report::note(format_args!(
                        "{}, {}: {} in a forked interpreter, but {} in a fresh one. The bot depends on \
                         chance, on timing or on how it is started, so forking is off from here on.",
                        record.game, record.bomb, record.verdict, fresh.verdict
                    ));
                }
                Ok(fresh)
            }
            _ => Ok(record),
        }
    }
}
