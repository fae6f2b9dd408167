//! The time that a hunt, its shrinking and its maps share.

use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Budget {
    started: Duration,
    length: Duration,
}

impl Budget {
    /// `now` is by the host's clock, as are the deadlines.
    pub fn new(now: Duration, length: Duration) -> Self {
        Self {
            started: now,
            length,
        }
    }

    /// Once a game is lost, a person would rather see it than wait for more. And while there is
    /// still a map to draw, the search leaves time for that.
    pub(super) fn search_deadline(self, has_lost: bool, draws_maps: bool) -> Duration {
        self.started
            + match (has_lost, draws_maps) {
                (true, _) => self.length / 8,
                (false, true) => self.length - self.length / 8,
                (false, false) => self.length,
            }
    }

    /// The deadline for a step that follows the search, and begins `now`.
    pub(super) fn step_deadline(self, now: Duration) -> Duration {
        (now + self.length / 8).min(self.started + self.length)
    }
}
