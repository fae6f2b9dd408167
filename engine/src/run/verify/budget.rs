//! The time that the steps of a hunt share.

use std::time::Duration;

const DEFAULT_LENGTH: Duration = Duration::from_secs(60);
/// The time for a bot too slow to finish the tests and their variants.
const MAX_LENGTH: Duration = Duration::from_secs(300);

/// All times are by the host's clock.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub(super) started: Duration,
    length: Duration,
    /// No game is played after this time.
    pub(super) end: Duration,
    ends_soon_after_fault: bool,
}

/// What decides how long the search may go on.
#[derive(Clone, Copy)]
pub(super) struct SearchState {
    pub has_failed: bool,
    /// The bot has done worse than be slow, so no further game can change its grade.
    pub has_fault: bool,
    pub has_finished_variants: bool,
    /// There is a slow game to shrink afterwards.
    pub has_more_to_do: bool,
}

impl Budget {
    /// A `limit` bounds everything. Without one, the default time may grow up to the maximum.
    pub(super) fn new(now: Duration, limit: Option<Duration>, ends_soon_after_fault: bool) -> Self {
        Self {
            started: now,
            length: limit.unwrap_or(DEFAULT_LENGTH),
            end: now + limit.unwrap_or(MAX_LENGTH),
            ends_soon_after_fault,
        }
    }

    pub(super) fn search_deadline(self, state: SearchState) -> Duration {
        let reserve = if state.has_more_to_do {
            self.length / 4
        } else {
            Duration::ZERO
        };
        let latest = self.end - reserve;
        if state.has_failed && state.has_fault && self.ends_soon_after_fault {
            self.started + self.length / 32
        } else if state.has_failed {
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
