//! Starting a process for a game: the plain way, or by one of two shortcuts.
//!
//! A shortcut is never the reason for a loss. Whatever it may have caused is played again the
//! plain way, and the shortcut is given up.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{PoisonError, RwLock};
use std::time::Duration;

use anyhow::Result;

use super::child::{Child, Limits};
use super::{Program, os};
use crate::game::{self, Record, Scenario, Verdict};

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
    pool: Option<os::ForkPool>,
    shortcuts: AtomicBool,
    games: AtomicU64,
    /// Games share the machine, except one that is played again because it may have been busy.
    machine: RwLock<()>,
}

impl Launcher {
    pub(super) fn new(program: Program, timeout: Option<Duration>, fork: bool) -> Self {
        let later = timeout.unwrap_or(Duration::MAX);
        Self {
            pool: program
                .fork_server()
                .filter(|_| fork)
                .and_then(os::ForkPool::new),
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
                self.program.spawn(true)?,
                Limits {
                    first: QUICK,
                    later: quick,
                },
            ),
            _ => (self.program.spawn(false)?, self.limits),
        };
        Ok(Child::new(
            process,
            limits,
            scenario.game.setup.jumps,
            self.program.flush_hint(),
        ))
    }
}
