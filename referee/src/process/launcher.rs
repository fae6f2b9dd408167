//! Starting a process for a game. The plain way is a fresh process, with a terminal as its stdout.
//! A game that took a [`Shortcut`] is marked so, and the engine checks that it changed nothing.

use std::fmt::Display;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock, PoisonError, RwLock};
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use engine::edit::Edit;
use engine::game::{Activity, FIRST_TURN, NoAnswer, Record, Scenario, Verdict};
use engine::run::{Cancel, Objections, Played, Shortcut, Start};
use tracing::debug;

use super::child::{Child, TimeLimits};
use super::os::{self, Process};
use super::warm::{Runtime, WarmPool};
use super::{edited, judge_trials, sandbox_advice};
use crate::toolchain::{Launch, Program};

/// A run is long after this many games, and only then is a pipe worth trying.
const LONG_RUN: u64 = 100;
/// A bot that exits without reading its input this many more times cannot start at all.
const MAX_FAILED_STARTS: usize = 10;

pub(crate) struct Launcher {
    // These are declared before `program`, so that the runtimes end before their files are deleted.
    warm: Option<WarmPool>,
    edited: OnceLock<Option<WarmPool>>,
    program: Program,
    limits: TimeLimits,
    /// A terminal costs a quick bot up to a third of its games a second.
    may_try_pipe: bool,
    has_ever_started: AtomicBool,
    /// What the trials after the first game have found.
    tried: Mutex<Option<Objections>>,
    /// The first doubt that a game's stderr has raised.
    doubt: OnceLock<String>,
    games: AtomicU64,
    /// Each game holds a read lock. A game that is retried takes the write lock, to run alone.
    machine: RwLock<()>,
    cancel: Cancel,
}

impl Launcher {
    /// `timeout` is the limit for each turn after the first. With `pipe`, the bot's stdout is always one.
    pub(crate) fn new(
        mut program: Program,
        timeout: Option<Duration>,
        pipe: bool,
        cancel: &Cancel,
    ) -> Self {
        if program.launch.sandboxes.is_some() {
            os::set_usual_stack_size();
        }
        program.launch.on_pipe |= pipe;
        let (later, on_pipe) = (timeout.unwrap_or(Duration::MAX), program.launch.on_pipe);
        // Each game of such a bot would take a second to lose, and only a fresh process shows at once that it waits.
        let never_flushes = program.flush_advice().is_some() && timeout.is_some();
        let warm = program.warm.take().filter(|_| !never_flushes);
        let warm = warm.and_then(|it| it.map_err(|why| note_no_warm_start(&mut program, why)).ok());
        Self {
            warm: warm.map(|it| WarmPool::new(it.with_pipe(it.on_pipe || pipe), cancel)),
            edited: OnceLock::new(),
            limits: TimeLimits {
                first: later.max(FIRST_TURN + program.extra_start),
                later,
                end_when_waiting: never_flushes,
                must_flush: on_pipe || !os::HAS_TERMINAL,
            },
            program,
            // A bot that does not flush hangs on a pipe. Only Linux shows that at once.
            may_try_pipe: cfg!(target_os = "linux") && !on_pipe && timeout.is_some(),
            has_ever_started: AtomicBool::new(false),
            tried: Mutex::default(),
            doubt: OnceLock::new(),
            games: AtomicU64::new(0),
            machine: RwLock::default(),
            cancel: cancel.clone(),
        }
    }

    /// Starts the first warm runtime now, so that the warnings can say if there is none.
    pub(crate) fn warm_up(&mut self) {
        if let Some(Err(why)) = self.warm.as_ref().map(WarmPool::warm_up)
            && self.cancel.check().is_ok()
        {
            note_no_warm_start(&mut self.program, why);
        }
    }

    pub(crate) fn program(&self) -> &Program {
        &self.program
    }

    pub(super) fn objections(&self) -> Objections {
        let mut objections = self.program.objections.clone();
        let tried = self.tried.lock().unwrap_or_else(PoisonError::into_inner);
        let Objections { problems, doubts } = tried.clone().unwrap_or_default();
        objections.problems.extend(problems);
        objections.doubts.extend(doubts);
        objections.doubts.extend(self.doubt.get().cloned());
        objections
    }

    pub(super) fn starts_warm(&self) -> bool {
        self.warm.as_ref().is_some_and(WarmPool::is_in_use)
    }

    pub(super) fn turn_limit(&self) -> Option<Duration> {
        Some(self.limits.later).filter(|&limit| limit < Duration::MAX)
    }

    /// Plays one game in a fresh process.
    pub(crate) fn play_plainly(&self, scenario: &Scenario) -> Result<Record> {
        let (mut child, _) = self.start(scenario, Start::Plain, &self.cancel)?;
        let record = self.with_advice(child.play(scenario)?)?;
        self.try_as_the_judge(&record)?;
        Ok(record)
    }

    /// Plays one game of many.
    pub(super) fn play(
        &self,
        scenario: &Scenario,
        start: Start,
        abandoned: &Cancel,
    ) -> Result<Played> {
        self.games.fetch_add(1, Relaxed);
        let played = self.play_with_retry(scenario, start, abandoned)?;
        self.check_that_it_can_start(scenario, abandoned)?;
        self.try_as_the_judge(&played.record)?;
        Ok(played)
    }

    pub(super) fn play_edited(
        &self,
        edit: &Edit,
        scenario: &Scenario,
        abandoned: &Cancel,
    ) -> Result<Option<Record>> {
        let (speeds_up, cancels) = (self.program.warm_speeds_up, [&self.cancel, abandoned]);
        let start_pool = || {
            let tracer = self.program.tracer()?.as_ref().ok()?;
            Some(WarmPool::new(tracer.edited.clone()?, &self.cancel))
        };
        match self.edited.get_or_init(start_pool) {
            Some(pool) => edited::play(pool, speeds_up, edit, scenario, cancels),
            None => Ok(None),
        }
    }

    /// This is done once, with the first game in which the bot has answered. Other games wait for it.
    fn try_as_the_judge(&self, record: &Record) -> Result<()> {
        let mut tried = self.tried.lock().unwrap_or_else(PoisonError::into_inner);
        if tried.is_none() && record.jumps_used() > 0 {
            let objections = judge_trials::objections(&self.program, record, &self.cancel)?;
            *tried = Some(objections);
        }
        Ok(())
    }

    /// A bot that never gets as far as its input has lost no game: something is wrong with its set-up.
    fn check_that_it_can_start(&self, scenario: &Scenario, abandoned: &Cancel) -> Result<()> {
        for starts in 1.. {
            if self.has_ever_started.load(Relaxed) {
                break;
            }
            let Played { record, .. } = self.play_with_retry(scenario, Start::Plain, abandoned)?;
            if starts >= MAX_FAILED_STARTS && !self.has_ever_started.load(Relaxed) {
                let stderr: String = record.turns.iter().map(|turn| &turn.stderr[..]).collect();
                bail!(
                    "no game could begin: each time, {}. Check the command, and the code before the first read.\n{}",
                    report::why_no_answer(&record).unwrap_or_default(),
                    stderr.trim_end()
                );
            }
        }
        Ok(())
    }

    /// A timeout that may be the machine's fault is played again, with no other game running.
    /// So is a game during which the bot's executable was replaced.
    fn play_with_retry(
        &self,
        scenario: &Scenario,
        start: Start,
        abandoned: &Cancel,
    ) -> Result<Played> {
        let attempt = || self.play_once(scenario, start, abandoned);
        let shared = self.machine.read().unwrap_or_else(PoisonError::into_inner);
        let was_outdated = self.program.launch.is_outdated();
        let played = attempt()?;
        drop(shared);
        let may_have_been_starved = matches!(
            played.record.no_answer,
            Some(NoAnswer::Timeout {
                activity: Activity::Starved | Activity::Unknown,
                ..
            })
        );
        if !may_have_been_starved && self.program.launch.is_outdated() == was_outdated {
            return Ok(played);
        }
        let _alone = self.machine.write().unwrap_or_else(PoisonError::into_inner);
        attempt()
    }

    fn play_once(&self, scenario: &Scenario, start: Start, abandoned: &Cancel) -> Result<Played> {
        let (mut child, shortcut) = self.start(scenario, start, abandoned)?;
        let record = child.play(scenario);
        let verdict = record.as_ref().ok().map(|record| record.verdict);
        let had_a_slow_turn = child.had_a_slow_turn;
        if let Some((pool, (runtime, output))) = self.warm.as_ref().zip(child.into_runtime()) {
            // Any runtime that plays the games itself may have optimised what they run.
            let may_be_faster = self.program.warm_speeds_up || runtime.messages.fork.is_none();
            pool.end_game(runtime, output, verdict);
            // A fresh runtime may be too slow. Only a win is played again, so no loss is hidden.
            if may_be_faster && had_a_slow_turn && verdict == Some(Verdict::Won) {
                return self.play_once(scenario, Start::Plain, abandoned);
            }
        }
        let record = self.with_advice(record?)?;
        let may_not_have_started = match record.no_answer {
            // A warm runtime skips the input that its bot has left.
            Some(NoAnswer::Exited { .. }) if shortcut == Some(Shortcut::WarmStart) => {
                record.turns.len() == 1
            }
            Some(NoAnswer::Exited {
                never_read_input, ..
            }) => never_read_input,
            _ => false,
        };
        self.has_ever_started
            .fetch_or(!may_not_have_started, Relaxed);
        Ok(Played { record, shortcut })
    }

    /// Adds what the bot's language and its sandbox have to say about the game.
    fn with_advice(&self, mut record: Record) -> Result<Record> {
        let program = &self.program;
        if let Some(doubt) = (record.turns.iter()).find_map(|turn| program.doubt_from(&turn.stderr))
        {
            self.doubt.get_or_init(|| doubt);
        }
        let stderr = record.turns.last().map_or("", |turn| &turn.stderr);
        let may_be_buffered = record.no_answer.iter().any(NoAnswer::may_be_buffered);
        match &mut record.no_answer {
            Some(NoAnswer::Exited { advice, exit, .. }) => {
                *advice = (program.crash_advice(stderr)?)
                    .or_else(|| sandbox_advice::for_crash(program, exit, stderr));
            }
            Some(NoAnswer::Timeout { advice, .. }) if may_be_buffered => {
                *advice = program.flush_advice()
            }
            _ => {}
        }
        Ok(record)
    }

    fn start<'a>(
        &'a self,
        scenario: &Scenario,
        start: Start,
        abandoned: &'a Cancel,
    ) -> Result<(Child<'a>, Option<Shortcut>)> {
        self.cancel.check()?;
        let allow_shortcut = start == Start::Fastest;
        let warm = self.warm.as_ref().filter(|_| allow_shortcut);
        let (process, messages, shortcut) = match warm.and_then(WarmPool::begin_game) {
            Some(Runtime { process, messages }) => {
                (process, Some(messages), Some(Shortcut::WarmStart))
            }
            None if allow_shortcut && self.may_try_pipe && self.games.load(Relaxed) > LONG_RUN => {
                let on_pipe = self.program.launch.with_pipe(true);
                (spawn(&on_pipe)?, None, Some(Shortcut::Pipe))
            }
            None => (spawn(&self.program.launch)?, None, None),
        };
        let mut limits = self.limits;
        limits.end_when_waiting |= shortcut == Some(Shortcut::Pipe) || scenario.omission.is_some();
        let child = Child::new(process, messages, limits, [&self.cancel, abandoned]);
        Ok((child, shortcut))
    }
}

fn spawn(launch: &Launch) -> Result<Process> {
    debug!("starting the bot");
    Process::spawn(launch).map_err(|error| {
        let program = launch.program.file_name().unwrap_or_default().display();
        let fix = match os::is_not_a_program(&error) {
            true => "; a script needs a #! line, and a binary must be built for this system",
            false => "",
        };
        anyhow!("cannot start {program}: {error}{fix}")
    })
}

/// Without a warm runtime the games are only slower, so that is no error.
fn note_no_warm_start(program: &mut Program, why: impl Display) {
    let warning = format!("each game starts afresh, which is slower: {why:#}");
    program.warnings.push(warning);
}
