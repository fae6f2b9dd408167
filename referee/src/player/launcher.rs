//! Starting a process for a game: the plain way, or by one of two shortcuts.
//!
//! A shortcut is never the reason for a loss. Whatever it may have caused is played again the
//! plain way, and the shortcut is given up.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{PoisonError, RwLock};
use std::time::Duration;

use anyhow::{Result, anyhow};

use super::child::{Child, Limits};
use super::os::{self, Process};
use crate::game::{self, Record, Scenario, Verdict};
use crate::toolchain::Program;

/// The judge's limit for the first answer.
const FIRST_TURN: Duration = Duration::from_millis(1000);
/// A run is long after this many games, and only then is a pipe worth trying.
const LONG_RUN: u64 = 100;
/// A bot that takes longer over a turn gains nothing from a pipe, or does not flush.
const QUICK: Duration = Duration::from_millis(20);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Start {
    /// A fresh process, with a terminal as its stdout.
    Plain,
    /// A fork of a running Python interpreter.
    Forked,
    /// With a pipe as stdout. A terminal costs a quick bot up to a third of its games a second.
    Piped,
}

pub(crate) struct Launcher {
    program: Program,
    limits: Limits,
    /// The user asked for a pipe as the bot's stdout.
    pipe: bool,
    pool: Option<os::ForkPool>,
    shortcuts: AtomicBool,
    games: AtomicU64,
    /// Games share the machine, except one that is played again because it may have been busy.
    machine: RwLock<()>,
}

impl Launcher {
    pub(super) fn new(program: Program, timeout: Option<Duration>, pipe: bool, fork: bool) -> Self {
        let later = timeout.unwrap_or(Duration::MAX);
        Self {
            pool: program
                .fork_server
                .clone()
                .filter(|_| fork)
                .and_then(|launch| os::ForkPool::new(launch, pipe)),
            pipe,
            program,
            limits: Limits {
                first: later.max(FIRST_TURN),
                later,
            },
            shortcuts: AtomicBool::new(true),
            games: AtomicU64::new(0),
            machine: RwLock::default(),
        }
    }

    /// Plays one game of many, and tells how it was started.
    pub(super) fn play_fast(&self, scenario: &Scenario) -> Result<(Record, Start)> {
        let long_run = self.games.fetch_add(1, Relaxed) >= LONG_RUN;
        let start = match (self.shortcuts.load(Relaxed), &self.pool) {
            (true, Some(_)) => Start::Forked,
            (true, None) if long_run => Start::Piped,
            _ => Start::Plain,
        };
        let record = self.play(scenario, start)?;
        if start == Start::Piped && record.verdict == Verdict::Timeout {
            self.give_up_shortcuts();
            return self.play_fast(scenario);
        }
        Ok((record, start))
    }

    /// True the first time.
    pub(super) fn give_up_shortcuts(&self) -> bool {
        self.shortcuts.swap(false, Relaxed)
    }

    /// A timeout that may be the machine's fault is played again, with no other game running.
    pub(super) fn play(&self, scenario: &Scenario, start: Start) -> Result<Record> {
        let attempt = || -> Result<_> {
            let mut child = self.start(scenario, start)?;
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

    pub(super) fn start(&self, scenario: &Scenario, start: Start) -> Result<Child<'_>> {
        let quick = self.limits.later.min(QUICK);
        let (process, limits) = match (start, &self.pool) {
            (Start::Forked, Some(pool)) => (pool.fork()?, self.limits),
            (Start::Piped, _) => (
                self.spawn(true)?,
                Limits {
                    first: QUICK,
                    later: quick,
                },
            ),
            _ => (self.spawn(self.pipe)?, self.limits),
        };
        Ok(Child::new(
            process,
            limits,
            scenario.game.setup.jumps,
            self.flush_hint(),
        ))
    }

    fn spawn(&self, pipe: bool) -> Result<Process<'static>> {
        let launch = &self.program.launch;
        Process::spawn(launch, pipe).map_err(|error| {
            let program = launch.program.file_name().unwrap_or_default().display();
            let fix = if os::is_not_a_program(&error) {
                "; a script needs a #! line, and a binary must be built for this system"
            } else {
                ""
            };
            anyhow!("cannot start {program}: {error}{fix}")
        })
    }

    fn flush_hint(&self) -> &'static str {
        if self.pipe || !os::HAS_TERMINAL {
            ".\nIts stdout is a plain pipe: check that it flushes each answer"
        } else {
            ""
        }
    }
}
