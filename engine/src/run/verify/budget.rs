//! What ends a hunt early. Its work is counted in games, so the seed decides the result, unless the clock
//! cuts it short.

use std::time::Duration;

/// A step of a hunt ends once the bot has hung for this long in it, by [`crate::game::Record::time_hung`].
pub(super) const PATIENCE: Duration = Duration::from_secs(2);

const DEFAULT_LENGTH: Duration = Duration::from_secs(60);
/// The time for a bot too slow to finish the judge's tests.
const MAX_LENGTH: Duration = Duration::from_secs(300);

/// All times are by the host's clock.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    started: Duration,
    length: Duration,
    /// No game is played after this time. Only the judge's tests may take so long.
    pub(super) end: Duration,
}

impl Budget {
    /// A `limit` bounds everything. Without one, the default time may grow up to the maximum.
    pub(super) fn new(now: Duration, limit: Option<Duration>) -> Self {
        Self {
            started: now,
            length: limit.unwrap_or(DEFAULT_LENGTH),
            end: now + limit.unwrap_or(MAX_LENGTH),
        }
    }

    /// A person would rather hear why the bot has failed than wait for more losses.
    pub(super) fn search_deadline(self, has_failed: bool) -> Duration {
        self.started + self.length / if has_failed { 2 } else { 1 }
    }

    /// The deadline for the steps that follow the search, if they begin `now`.
    pub(super) fn finishing_deadline(self, now: Duration) -> Duration {
        (now + self.length / 4).min(self.end)
    }
}
