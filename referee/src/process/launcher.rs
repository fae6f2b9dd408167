//! Starting a process for a game: the plain way, or by one of two shortcuts.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{PoisonError, RwLock};
use std::time::Duration;

use anyhow::{Result, anyhow};
use engine::game::{Record, Scenario, Turn, Verdict};
use engine::run::{Cancel, Played, Start};

use super::child::{Child, TimeLimits};
use super::os::{self, Process};
use crate::toolchain::Program;

/// The judge's limit for the first answer.
const FIRST_TURN: Duration = Duration::from_millis(1000);
/// A run is long after this many games, and only then is a pipe worth trying.
const LONG_RUN: u64 = 100;
/// A bot that takes longer over a turn gains nothing from a pipe, or does not flush.
const QUICK: Duration = Duration::from_millis(20);

pub(crate) struct LaunchOptions {
    /// For each turn after the first.
    pub timeout: Option<Duration>,
    /// The bot's stdout is always a pipe.
    pub pipe: bool,
    pub fork: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Method {
    /// A fresh process, with a terminal as its stdout.
    Plain,
    /// A fork of a running Python interpreter.
    Forked,
    /// With a pipe as stdout. A terminal costs a quick bot up to a third of its games a second.
    Piped,
}

pub(crate) struct Launcher {
    // Before `program`, so that the interpreters end before their files go.
    fork_pool: Option<os::ForkPool>,
    program: Program,
    limits: TimeLimits,
    always_pipe: bool,
    pipe_has_failed: AtomicBool,
    games: AtomicU64,
    /// Games share the machine, except one that is played again because it may have been busy.
    machine: RwLock<()>,
    cancel: Cancel,
}

impl Launcher {
    pub(crate) fn new(program: Program, options: &LaunchOptions, cancel: &Cancel) -> Self {
        let later = options.timeout.unwrap_or(Duration::MAX);
        let fork_server = program.fork_server.clone().filter(|_| options.fork);
        Self {
            fork_pool: fork_server.and_then(|launch| os::ForkPool::new(launch, options.pipe)),
            limits: TimeLimits {
                first: later.max(FIRST_TURN + program.extra_start),
                later,
            },
            program,
            always_pipe: options.pipe,
            pipe_has_failed: AtomicBool::new(false),
            games: AtomicU64::new(0),
            machine: RwLock::default(),
            cancel: cancel.clone(),
        }
    }

    /// Plays one game in a fresh process, and shows each turn as it ends.
    pub(crate) fn play_live(
        &self,
        scenario: &Scenario,
        on_turn: &mut dyn FnMut(&Turn) -> Result<()>,
    ) -> Result<Record> {
        let mut child = self.start(scenario, Method::Plain, &self.cancel)?;
        Ok(self.with_advice(child.play(scenario, on_turn)?))
    }

    /// Plays one game of many.
    pub(super) fn play(
        &self,
        scenario: &Scenario,
        start: Start,
        abandoned: &Cancel,
    ) -> Result<Played> {
        let long_run = self.games.fetch_add(1, Relaxed) >= LONG_RUN;
        let method = match (start, &self.fork_pool) {
            (Start::Fastest, Some(_)) => Method::Forked,
            (Start::Fastest, None) if long_run && !self.pipe_has_failed.load(Relaxed) => {
                Method::Piped
            }
            _ => Method::Plain,
        };
        let record = self.play_fairly(scenario, method, abandoned)?;
        if method == Method::Piped && record.verdict == Verdict::Timeout {
            self.pipe_has_failed.store(true, Relaxed);
            return self.play(scenario, Start::Plain, abandoned);
        }
        Ok(Played {
            record: self.with_advice(record),
            by_shortcut: method == Method::Forked,
        })
    }

    /// A timeout that may be the machine's fault is played again, with no other game running.
    /// So is a game during which the bot's executable was replaced.
    fn play_fairly(
        &self,
        scenario: &Scenario,
        method: Method,
        abandoned: &Cancel,
    ) -> Result<Record> {
        let attempt = || -> Result<_> {
            let mut child = self.start(scenario, method, abandoned)?;
            let record = child.play(scenario, &mut |_| Ok(()))?;
            Ok((record, child.may_have_been_starved()))
        };
        let shared = self.machine.read().unwrap_or_else(PoisonError::into_inner);
        let was_outdated = self.program.launch.is_outdated();
        let (record, may_have_been_starved) = attempt()?;
        drop(shared);
        if !may_have_been_starved && self.program.launch.is_outdated() == was_outdated {
            return Ok(record);
        }
        let _alone = self.machine.write().unwrap_or_else(PoisonError::into_inner);
        Ok(attempt()?.0)
    }

    /// Adds what the bot's language has to say about a crash.
    fn with_advice(&self, mut record: Record) -> Record {
        if record.verdict == Verdict::Exited
            && let (Some(detail), Some(turn)) = (&mut record.detail, record.turns.last())
            && let Some(advice) = self.program.crash_advice(&turn.stderr)
        {
            *detail += &format!(".\n{advice}");
        }
        record
    }

    fn start<'a>(
        &'a self,
        scenario: &Scenario,
        method: Method,
        abandoned: &'a Cancel,
    ) -> Result<Child<'a>> {
        self.cancel.check()?;
        let quick = TimeLimits {
            first: QUICK,
            later: self.limits.later.min(QUICK),
        };
        let (process, limits) = match (method, &self.fork_pool) {
            (Method::Forked, Some(pool)) => (pool.fork()?, self.limits),
            (Method::Piped, _) => (self.spawn(true)?, quick),
            _ => (self.spawn(self.always_pipe)?, self.limits),
        };
        let on_pipe = self.always_pipe || !os::HAS_TERMINAL;
        Ok(Child::new(
            process,
            limits,
            scenario.game().jumps(),
            on_pipe,
            [&self.cancel, abandoned],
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
}
