//! A turn's clock, which stops while the machine keeps the bot waiting.
//!
//! The judge gives a bot a core to itself; a laptop that plays sixteen games at once does not.
//! So every [`TICK`] of a slow turn we look at the bot's threads, and charge it for the time
//! they ran or slept, but not for the time they queued for a core. Most turns end before the
//! first tick, and cost nothing to time.

use std::time::{Duration, Instant};

pub(super) use engine::game::Activity;

pub(super) const TICK: Duration = Duration::from_millis(10);

/// The state at one moment of a thread of the bot, or of one of its descendants.
#[derive(Clone, Copy)]
pub(crate) struct ThreadSample {
    pub id: u32,
    /// This is `Computing`, `Reading` or `Sleeping`.
    pub activity: Activity,
    /// The total time that the thread has run, and has queued for a core, since it began.
    pub ran: Duration,
    pub queued: Duration,
}

pub(super) struct TurnClock {
    limit: Duration,
    started: Instant,
    /// The wall-clock time from `started` to the last tick.
    wall: Duration,
    /// The part of `wall` that counts against `limit`.
    charged: Duration,
    /// The part of `charged` in which some thread had work to do.
    busy: Duration,
    /// The last sample. It is empty before the first tick, and on systems that report no threads.
    threads: Vec<ThreadSample>,
    written: usize,
    ticks_with_writes: u32,
}

impl TurnClock {
    pub(super) fn start(limit: Duration, now: Instant) -> Self {
        Self {
            limit,
            started: now,
            wall: Duration::ZERO,
            charged: Duration::ZERO,
            busy: Duration::ZERO,
            threads: Vec::new(),
            written: 0,
            ticks_with_writes: 0,
        }
    }

    /// The time left in the turn. The wall-clock time is capped too, so even a starved bot's turn ends.
    pub(super) fn left(&self) -> Duration {
        let wall_limit = self
            .limit
            .saturating_mul(10)
            .saturating_add(Duration::from_secs(2));
        self.limit
            .saturating_sub(self.charged)
            .min(wall_limit.saturating_sub(self.wall))
    }

    /// Charges the bot for the time since the last tick. `written` is the length of its unfinished line.
    pub(super) fn tick(&mut self, threads: Vec<ThreadSample>, written: usize, now: Instant) {
        let span = now - self.started - self.wall;
        let charge = if threads.is_empty() {
            span
        } else if self.threads.is_empty() {
            // With nothing to compare against, any delay is taken to be the machine's.
            span.min(TICK)
        } else {
            let (ran, queued) = usage(&self.threads, &threads, span);
            span.saturating_sub(queued).max(ran)
        };
        self.wall += span;
        // The charge can exceed the wall-clock time, as threads run in parallel and the kernel's
        // counters are coarse.
        self.charged = self.wall.min(self.charged + charge);
        self.threads = threads;
        if self.any(Activity::Computing) {
            self.busy += charge;
        }
        self.ticks_with_writes += u32::from(written > self.written);
        self.written = written;
    }

    fn any(&self, activity: Activity) -> bool {
        self.threads
            .iter()
            .any(|thread| thread.activity == activity)
    }

    /// Whether only more input could wake the bot.
    pub(super) fn only_waits_for_input(&self) -> bool {
        !self.threads.is_empty()
            && self
                .threads
                .iter()
                .all(|thread| thread.activity == Activity::Reading)
    }

    /// What the bot was doing, once no time is left.
    pub(super) fn activity(&self) -> Activity {
        if self.charged < self.limit {
            Activity::Starved
        } else if self.any(Activity::Reading) && !self.any(Activity::Computing) {
            Activity::Reading
        } else if self.ticks_with_writes > 2 {
            Activity::Dripping
        } else if self.threads.is_empty() {
            Activity::Unknown
        } else if self.busy > self.charged / 2 {
            Activity::Computing
        } else {
            Activity::Sleeping
        }
    }
}

/// Compares two samples taken `span` apart. Returns how long all threads ran in total, and the
/// longest time that any one of them queued.
fn usage(before: &[ThreadSample], now: &[ThreadSample], span: Duration) -> (Duration, Duration) {
    let (mut all_ran, mut longest_queue) = (Duration::ZERO, Duration::ZERO);
    for thread in now {
        let old = before.iter().find(|old| old.id == thread.id);
        let ran = thread
            .ran
            .saturating_sub(old.map_or(Duration::ZERO, |old| old.ran));
        let never_ran = thread.ran.is_zero() && thread.queued.is_zero();
        let busy_throughout = thread.activity == Activity::Computing
            && old.map_or(never_ran, |old| old.activity == thread.activity);
        let queued = if busy_throughout {
            // The kernel counts a wait only when it is over, and this one may not be.
            span.saturating_sub(ran)
        } else {
            thread
                .queued
                .saturating_sub(old.map_or(Duration::ZERO, |old| old.queued))
        };
        all_ran += ran;
        longest_queue = longest_queue.max(queued);
    }
    (all_ran, longest_queue)
}

#[cfg(test)]
mod tests;
