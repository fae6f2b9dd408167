//! The time that the steps of a hunt share.

use std::time::Duration;

const USUAL: Duration = Duration::from_secs(60);
/// How far the usual time stretches, for a bot too slow to finish the tests and their variants.
const STRETCHED: Duration = Duration::from_secs(300);

/// Its times are by the host's clock.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    started: Duration,
    length: Duration,
    /// Nothing goes on after this.
    pub(super) end: Duration,
}

/// What decides how long the search may go on.
#[derive(Clone, Copy)]
pub(super) struct SearchState {
    pub has_failed: bool,
    pub has_finished_variants: bool,
    /// There is a slow game to shrink afterwards.
    pub has_more_to_do: bool,
}

impl Budget {
    /// A `limit` bounds everything. Without one, the time is the usual, and may stretch.
    pub(super) fn new(now: Duration, limit: Option<Duration>) -> Self {
        Self {
            started: now,
            length: limit.unwrap_or(USUAL),
            end: now + limit.unwrap_or(STRETCHED),
        }
    }

    pub(super) fn search_deadline(self, state: SearchState) -> Duration {
        let reserve = if state.has_more_to_do {
            self.length / 4
        } else {
            Duration::ZERO
        };
        let latest = self.end - reserve;
        if state.has_failed {
            // A person would rather see the loss than wait for more.
            self.started + self.length / 8
        } else if state.has_finished_variants {
            latest.min(self.started + self.length)
        } else {
            latest
        }
    }

    /// The deadline for a step that follows the search, and begins `now`.
    pub(super) fn step_deadline(self, now: Duration) -> Duration {
        (now + self.length / 8).min(self.end)
    }
}
