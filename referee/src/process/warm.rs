//! Warm starts: runtimes that stay alive, and play one game after another over the same streams.
//!
//! Each language supplies its own runtime. `languages/README.md` describes the protocol:
//!
//! ```text
//!     runtime   ready                       the bot's answers          ended STATUS   ready
//!     referee          BEGIN   the game's input                 END, or a signal
//! ```

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use engine::game::{Captured, Verdict};
use engine::run::Cancel;
use tracing::debug;

use super::messages::{MAX_MESSAGE_LENGTH, RuntimeMessages};
use super::os::Process;
use super::turn_clock::{TICK, TurnClock};
use crate::toolchain::Launch;

const BEGIN: &[u8] = b"\x02";
const END: &[u8] = b"\x03";

/// How long a runtime may take to get ready for its first game, and for each later one.
const TIME_TO_START: Duration = Duration::from_secs(10);
const TIME_TO_RECOVER: Duration = Duration::from_millis(500);

/// A bot may cause this many restarts of its runtime, and one more for every fourth game. Beyond
/// that, or if both of its first games need one, a fresh process for each game is faster.
const FREE_RESTARTS: u64 = 8;

/// Holds the idle runtimes. It grows to one for each game that runs at once.
pub(super) struct WarmPool {
    launch: Launch,
    idle: Mutex<Vec<Runtime>>,
    games: AtomicU64,
    restarts: AtomicU64,
    has_recovered: AtomicBool,
    has_given_up: AtomicBool,
    cancel: Cancel,
}

/// Dropping it kills the runtime, and then the process that it forked for its game, if any.
pub(super) struct Runtime {
    pub process: Process,
    pub messages: RuntimeMessages,
}

impl WarmPool {
    pub(super) fn new(launch: Launch, cancel: &Cancel) -> Self {
        Self {
            launch,
            idle: Mutex::default(),
            games: AtomicU64::new(0),
            restarts: AtomicU64::new(0),
            has_recovered: AtomicBool::new(false),
            has_given_up: AtomicBool::new(false),
            cancel: cancel.clone(),
        }
    }

    /// Starts the first runtime before any game needs it, or says why there can be none.
    pub(super) fn warm_up(&self) -> Result<(), String> {
        let first = self.start().inspect_err(|why| self.give_up(why))?;
        self.idle().push(first);
        Ok(())
    }

    pub(super) fn is_in_use(&self) -> bool {
        !self.has_given_up.load(Relaxed)
    }

    /// Begins a game in an idle or a new runtime. Returns `None` once the pool has given up, after
    /// which each game needs a fresh process.
    pub(super) fn begin_game(&self) -> Option<Runtime> {
        if !self.is_in_use() {
            return None;
        }
        let mut idle = self.idle().pop();
        idle.take_if(|runtime| !matches!(runtime.process.status(), Ok(None)));
        let runtime = idle.map_or_else(|| self.start(), Ok);
        let runtime = runtime.map_err(|why| self.give_up(&why)).ok()?;
        runtime.process.streams.write(BEGIN);
        Some(runtime)
    }

    /// Like `begin_game`, for a runtime that first reads a `request`, and gets ready once more.
    pub(super) fn begin_game_after(&self, request: &str) -> Option<Runtime> {
        let mut runtime = self.begin_game()?;
        runtime.process.streams.write(request.as_bytes());
        let is_ready = self.await_ready(&mut runtime, &mut Captured::new(1), TIME_TO_START);
        runtime.process.streams.write(BEGIN);
        is_ready.then_some(runtime)
    }

    /// Ends the game, and keeps the runtime if it gets ready for another.
    /// `output` is what the game left unread. `verdict` is `None` if the game was abandoned.
    pub(super) fn end_game(
        &self,
        mut runtime: Runtime,
        mut output: Captured,
        verdict: Option<Verdict>,
    ) {
        // The fork is dropped only after the runtime has seen it end.
        let mut fork = runtime.messages.fork.take();
        match &mut fork {
            Some(fork) => fork.kill(),
            None if verdict == Some(Verdict::Timeout) => return,
            None => runtime.process.streams.write(END),
        }
        let games = self.games.fetch_add(1, Relaxed);
        if self.await_ready(&mut runtime, &mut output, TIME_TO_RECOVER) {
            drop(fork);
            self.has_recovered.store(true, Relaxed);
            if runtime.process.empty_sandbox().is_ok() {
                self.idle().push(runtime);
            }
            return;
        }
        drop(runtime);
        // A crash does not count, because the engine must be able to repeat it in a warm runtime
        // to find out whether the warm start caused it.
        if verdict.is_none_or(|verdict| verdict == Verdict::Exited) {
            return;
        }
        let restarts = self.restarts.fetch_add(1, Relaxed);
        let has_never_recovered = restarts > 0 && !self.has_recovered.load(Relaxed);
        if has_never_recovered || restarts >= FREE_RESTARTS + games / 4 {
            self.give_up("the bot often exits, or keeps running after its game");
        }
    }

    fn start(&self) -> Result<Runtime, String> {
        debug!("starting a warm runtime");
        let process = Process::spawn(&self.launch);
        let mut runtime = Runtime {
            process: process.map_err(|error| format!("the runtime does not start: {error}"))?,
            messages: RuntimeMessages::default(),
        };
        let mut output = Captured::new(1);
        if self.await_ready(&mut runtime, &mut output, TIME_TO_START) {
            return Ok(runtime);
        }
        let failure = format!("the runtime did not get ready\n{}", output.take_stderr());
        Err((runtime.messages.declined).unwrap_or(failure.trim_end().to_owned()))
    }

    /// Waits for the `ready` message, and returns whether it came. All output before it is consumed,
    /// so that none of it can be mistaken for the next game's.
    fn await_ready(
        &self,
        Runtime { process, messages }: &mut Runtime,
        output: &mut Captured,
        limit: Duration,
    ) -> bool {
        let mut last_tick = Instant::now();
        let mut clock = TurnClock::start(limit, last_tick);
        loop {
            messages.take_from(output);
            if messages.move_to_next_game() {
                return process.streams.drain_stderr(output).is_ok();
            }
            if last_tick.elapsed() >= TICK {
                clock.tick(process.group.threads(), 0, Instant::now());
                last_tick = Instant::now();
            }
            // The last bytes are kept, as they may be the first half of a message.
            output.cut_stdout(0..output.stdout().len().saturating_sub(MAX_MESSAGE_LENGTH));
            let should_stop =
                output.stdout_closed || clock.left().is_zero() || self.cancel.check().is_err();
            if should_stop || process.streams.read(TICK, output).is_err() {
                return false;
            }
        }
    }

    fn give_up(&self, why: &str) {
        debug!("plain starts from here on: {why}");
        self.has_given_up.store(true, Relaxed);
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Runtime>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
