//! The clock that a run's deadlines go by. It stands still while the referee does, as after Ctrl-Z.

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
}

impl Clock for Stopwatch {
    fn now(&self) -> Duration {
        let now = Instant::now();
        let gap = now - self.last_read.replace(now);
        self.total.update(|total| total + gap.min(LONGEST_GAP));
        self.total.get()
    }
}
