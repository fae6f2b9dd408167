//! Warm starts: runtimes that stay alive, and play one game after another over the same streams.
//!
//! The other half is each language's, and `docs/warm-starts.md` has the protocol:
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

use super::notes::{LONGEST_NOTE, Notes};
use super::os::{self, Process};
use super::turn_clock::{TICK, TurnClock};
use crate::toolchain::Launch;

const BEGIN: &[u8] = b"\x02";
const END: &[u8] = b"\x03";

/// How long a runtime may take to get ready for its first game, and for each later one.
const TIME_TO_START: Duration = Duration::from_secs(10);
const TIME_TO_RECOVER: Duration = Duration::from_millis(500);

/// A bot may cost this many runtimes, and one more for every fourth game. Then plain starts are faster.
const SPARE_RUNTIMES: u64 = 8;

/// Holds the idle runtimes. It grows to one for each game that runs at once.
pub(super) struct WarmPool {
    launch: Launch,
    pipe: bool,
    idle: Mutex<Vec<Runtime>>,
    games: AtomicU64,
    wasted: AtomicU64,
    has_given_up: AtomicBool,
    cancel: Cancel,
}

/// Dropping it ends the runtime, and then its game.
pub(super) struct Runtime {
    pub process: Process,
    pub notes: Notes,
}

impl WarmPool {
    /// Starts the first runtime, or says why there can be none.
    pub(super) fn new(launch: Launch, pipe: bool, cancel: &Cancel) -> Result<Self, String> {
        let pool = Self {
            launch,
            pipe,
            idle: Mutex::default(),
            games: AtomicU64::new(0),
            wasted: AtomicU64::new(0),
            has_given_up: AtomicBool::new(false),
            cancel: cancel.clone(),
        };
        let first = pool.start()?;
        pool.idle().push(first);
        Ok(pool)
    }

    /// A runtime in which a game has just begun. `None` once plain starts have taken over.
    pub(super) fn begin_game(&self) -> Option<Runtime> {
        if self.has_given_up.load(Relaxed) {
            return None;
        }
        let mut idle = self.idle().pop();
        idle.take_if(|runtime| !matches!(runtime.process.status(), Ok(None)));
        let runtime = idle.map_or_else(|| self.start(), Ok);
        let mut runtime = runtime.map_err(|why| self.give_up(&why)).ok()?;
        runtime.process.write(BEGIN);
        Some(runtime)
    }

    /// Ends the game, and keeps the runtime if it gets ready for another.
    /// `output` is what the game did not take, and an abandoned game has no `verdict`.
    pub(super) fn end_game(
        &self,
        mut runtime: Runtime,
        mut output: Captured,
        verdict: Option<Verdict>,
    ) {
        // Kept until the runtime has seen it end.
        let mut fork = runtime.notes.fork.take();
        match &mut fork {
            Some(fork) => fork.kill(),
            None if verdict == Some(Verdict::Timeout) => return,
            None => runtime.process.write(END),
        }
        let games = self.games.fetch_add(1, Relaxed);
        if self.await_ready(&mut runtime, &mut output, TIME_TO_RECOVER) {
            drop(fork);
            self.idle().push(runtime);
            return;
        }
        drop(runtime);
        // A crash does not count: the engine must be able to repeat it, to see if we caused it.
        if verdict.is_some_and(|verdict| verdict != Verdict::Exited)
            && self.wasted.fetch_add(1, Relaxed) >= SPARE_RUNTIMES + games / 4
        {
            self.give_up("the bot keeps ending its runtime, or holding on to it");
        }
    }

    fn start(&self) -> Result<Runtime, String> {
        debug!("starting a warm runtime");
        let process = Process::spawn(&self.launch, self.pipe);
        let mut runtime = Runtime {
            process: process.map_err(|error| format!("the runtime does not start: {error}"))?,
            notes: Notes::default(),
        };
        let mut output = Captured::new(1);
        if self.await_ready(&mut runtime, &mut output, TIME_TO_START) {
            return Ok(runtime);
        }
        let failure = || format!("the runtime did not get ready\n{}", output.take_stderr());
        Err(runtime
            .notes
            .declined
            .unwrap_or_else(failure)
            .trim_end()
            .to_owned())
    }

    /// Leaves nothing in the runtime's stdout and stderr that the next game could take for its own.
    fn await_ready(
        &self,
        Runtime { process, notes }: &mut Runtime,
        output: &mut Captured,
        limit: Duration,
    ) -> bool {
        let mut last_tick = Instant::now();
        let mut clock = TurnClock::start(limit, last_tick);
        loop {
            notes.take_from(output);
            if notes.move_to_next_game() {
                return process.drain_stderr(output).is_ok();
            }
            if last_tick.elapsed() >= TICK {
                clock.tick(os::tasks(process), 0, Instant::now());
                last_tick = Instant::now();
            }
            // The end may be the first half of a note.
            output.cut_stdout(0..output.stdout().len().saturating_sub(LONGEST_NOTE));
            let is_hopeless =
                output.stdout_closed || clock.left().is_zero() || self.cancel.check().is_err();
            if is_hopeless || process.read(TICK, output).is_err() {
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
