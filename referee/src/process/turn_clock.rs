//! A turn's clock, which stops while the machine keeps the bot waiting.
//!
//! The judge gives a bot a core to itself; a laptop that plays sixteen games at once does not.
//! So every [`TICK`] of a slow turn we look at the bot's threads, and charge it for the time
//! they ran or slept, but not for the time they queued for a core. Most turns end before the
//! first tick, and cost nothing to time.

use std::time::{Duration, Instant};

pub(super) use engine::game::Activity;

pub(super) const TICK: Duration = Duration::from_millis(10);

/// A thread of the bot or of one of its descendants.
#[derive(Clone, Copy)]
pub(super) struct Task {
    pub id: u32,
    /// Computing, reading or sleeping.
    pub activity: Activity,
    /// Totals since the thread began.
    pub ran: Duration,
    pub queued: Duration,
}

pub(super) struct TurnClock {
    limit: Duration,
    started: Instant,
    /// The time of the last tick, since `started`.
    wall: Duration,
    charged: Duration,
    /// The part of `charged` in which some thread had work to do.
    busy: Duration,
    /// Empty before the first tick, and where the system does not tell.
    tasks: Vec<Task>,
    written: usize,
    ticks_with_writes: u32,
}

impl TurnClock {
    pub(super) fn start(limit: Duration) -> Self {
        Self {
            limit,
            started: Instant::now(),
            wall: Duration::ZERO,
            charged: Duration::ZERO,
            busy: Duration::ZERO,
            tasks: Vec::new(),
            written: 0,
            ticks_with_writes: 0,
        }
    }

    /// Even a starved bot is not waited for without end.
    pub(super) fn left(&self) -> Duration {
        let patience = self
            .limit
            .saturating_mul(10)
            .saturating_add(Duration::from_secs(2));
        self.limit
            .saturating_sub(self.charged)
            .min(patience.saturating_sub(self.wall))
    }

    /// `written` is the length of the bot's unfinished line.
    pub(super) fn tick(&mut self, tasks: Vec<Task>, written: usize) {
        let span = self.started.elapsed() - self.wall;
        let charge = if tasks.is_empty() {
            span
        } else if self.tasks.is_empty() {
            // With nothing to compare against, any delay is taken to be the machine's.
            span.min(TICK)
        } else {
            let (ran, queued) = usage(&self.tasks, &tasks, span);
            span.saturating_sub(queued).max(ran)
        };
        self.wall += span;
        // The kernel counts in steps of its own, and threads run side by side.
        self.charged = self.wall.min(self.charged + charge);
        self.tasks = tasks;
        if self.any(Activity::Computing) {
            self.busy += charge;
        }
        self.ticks_with_writes += u32::from(written > self.written);
        self.written = written;
    }

    fn any(&self, activity: Activity) -> bool {
        self.tasks.iter().any(|task| task.activity == activity)
    }

    /// Whether only more input could wake the bot.
    pub(super) fn only_waits_for_input(&self) -> bool {
        !self.tasks.is_empty()
            && self
                .tasks
                .iter()
                .all(|task| task.activity == Activity::Reading)
    }

    /// What the bot was doing, once no time is left.
    pub(super) fn activity(&self) -> Activity {
        if self.charged < self.limit {
            Activity::Starved
        } else if self.any(Activity::Reading) && !self.any(Activity::Computing) {
            Activity::Reading
        } else if self.ticks_with_writes > 2 {
            Activity::Dripping
        } else if self.tasks.is_empty() {
            Activity::Unknown
        } else if self.busy > self.charged / 2 {
            Activity::Computing
        } else {
            Activity::Sleeping
        }
    }
}

/// Between two looks `span` apart: how long all threads ran, and the longest that one queued.
fn usage(before: &[Task], now: &[Task], span: Duration) -> (Duration, Duration) {
    let (mut all_ran, mut longest_queue) = (Duration::ZERO, Duration::ZERO);
    for task in now {
        let old = before.iter().find(|old| old.id == task.id);
        let ran = task
            .ran
            .saturating_sub(old.map_or(Duration::ZERO, |old| old.ran));
        let never_ran = task.ran.is_zero() && task.queued.is_zero();
        let busy_throughout = task.activity == Activity::Computing
            && old.map_or(never_ran, |old| old.activity == task.activity);
        let queued = if busy_throughout {
            // The kernel counts a wait only when it is over, and this one may not be.
            span.saturating_sub(ran)
        } else {
            task.queued
                .saturating_sub(old.map_or(Duration::ZERO, |old| old.queued))
        };
        all_ran += ran;
        longest_queue = longest_queue.max(queued);
    }
    (all_ran, longest_queue)
}
