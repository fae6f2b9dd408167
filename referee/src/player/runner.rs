//! Starting a player for each game, and deciding when a game must be played again.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{PoisonError, RwLock};
use std::time::Duration;

use anyhow::Result;

use super::{Program, child::Child, os, own::Own};
use crate::game::{self, Player, Record, Scenario, Turn};

/// A bot that is ready to play any number of games, from any thread.
pub(crate) enum Bot {
    /// Ours, without a process.
    Own,
    Process(Box<Launcher>),
}

pub(crate) struct Launcher {
    program: Program,
    /// The judge's limit for a turn, or the user's.
    timeout: Option<Duration>,
    pool: Option<os::ForkPool>,
    /// Cleared for good once a forked game could not be repeated in a fresh process.
    forking: AtomicBool,
    /// Games share the machine, except one that is played again because it may have been busy.
    machine: RwLock<()>,
}

/// A game that may come from a forked interpreter. See [`Bot::confirm`].
#[derive(Clone)]
pub(crate) struct Played {
    pub record: Record,
    forked: bool,
}

impl Bot {
    /// With `fork`, a Python bot's games are forked from an interpreter that is kept running.
    pub(crate) fn new(program: Program, timeout: Option<Duration>, fork: bool) -> Self {
        let pool = program
            .fork_server()
            .filter(|_| fork)
            .and_then(os::ForkPool::new);
        Self::Process(Box::new(Launcher {
            forking: AtomicBool::new(pool.is_some()),
            program,
            timeout,
            pool,
            machine: RwLock::default(),
        }))
    }

    /// Plays one game of many, as fast as can be.
    pub(crate) fn play(&self, scenario: &Scenario) -> Result<Played> {
        let Self::Process(launcher) = self else {
            let (record, forked) = (self.watch(scenario, &mut |_| Ok(()))?, false);
            return Ok(Played { record, forked });
        };
        let forking = launcher.forking.load(Ordering::Relaxed);
        let pool = launcher.pool.as_ref().filter(|_| forking);
        Ok(Played {
            record: launcher.play_fairly(scenario, pool)?,
            forked: pool.is_some(),
        })
    }

    /// Plays one game in a fresh process, showing each turn as it happens.
    pub(crate) fn watch(
        &self,
        scenario: &Scenario,
        watch: &mut dyn FnMut(&Turn) -> Result<()>,
    ) -> Result<Record> {
        let mut player: Box<dyn Player> = match self {
            Self::Own => Box::new(Own::new(scenario.game.setup)),
            Self::Process(launcher) => Box::new(launcher.start(scenario, None)?),
        };
        game::play(scenario, player.as_mut(), watch)
    }

    /// The game as it may be shown: a forked loss is played again in a fresh process, and that
    /// game counts. If it ends differently, there is no more forking.
    pub(crate) fn confirm(&self, Played { record, forked }: Played) -> Result<Record> {
        match self {
            Self::Process(launcher) if forked && !record.won() => {
                let mut fresh = launcher.play_fairly(&record.scenario(), None)?;
                if fresh.verdict == record.verdict {
                    fresh.bomb = record.bomb;
                } else if launcher.forking.swap(false, Ordering::Relaxed) {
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

impl Launcher {
    fn start<'a>(&self, scenario: &Scenario, pool: Option<&'a os::ForkPool>) -> Result<Child<'a>> {
        let process = match pool {
            Some(pool) => pool.fork()?,
            None => self.program.spawn()?,
        };
        let hint = self.program.flush_hint();
        Ok(Child::new(
            process,
            self.timeout,
            scenario.game.setup.jumps,
            hint,
        ))
    }

    /// A timeout that may be the machine's fault is played again, with no other game running.
    fn play_fairly(&self, scenario: &Scenario, pool: Option<&os::ForkPool>) -> Result<Record> {
        let attempt = || -> Result<_> {
            let mut child = self.start(scenario, pool)?;
            let record = game::play(scenario, &mut child, &mut |_| Ok(()))?;
            Ok((record, child.may_be_blameless()))
        };
        let shared = self.machine.read().unwrap_or_else(PoisonError::into_inner);
        let (record, may_be_blameless) = attempt()?;
        drop(shared);
        if !may_be_blameless {
            return Ok(record);
        }
        let _alone = self.machine.write().unwrap_or_else(PoisonError::into_inner);
        Ok(attempt()?.0)
    }
}
