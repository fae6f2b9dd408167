//! The clock for a run's deadlines. It leaves out the time in which the referee was suspended,
//! as it is after Ctrl-Z.

use std::cell::Cell;
use std::time::{Duration, Instant};

use engine::run::Clock;

/// A running referee reads the clock far more often than this, so a longer gap was a pause.
const LONGEST_GAP: Duration = Duration::from_millis(500);

pub(super) struct Stopwatch {
    last_read: Cell<Instant>,
    total: Cell<Duration>,
}

impl Stopwatch {
    pub(super) fn start() -> Self {
        Self {
            last_read: Cell::new(Instant::now()),
            total: Cell::default(),
        }
    }

    fn read_at(&self, now: Instant) -> Duration {
        let gap = now - self.last_read.replace(now);
        self.total.update(|total| total + gap.min(LONGEST_GAP));
        self.total.get()
    }
}

impl Clock for Stopwatch {
    fn now(&self) -> Duration {
        self.read_at(Instant::now())
    }
}

#[cfg(test)]
mod tests;
