//! One run's use of the runner: asking for games, and confirming what a shortcut gave.

use std::time::Duration;

use super::{Event, Host, Interruption, Pending, Played, Request, RunError, Start, Unit};
use crate::game::{Record, Scenario};

pub(super) struct Session<'a> {
    pub host: Host<'a>,
    start: Start,
}

impl<'a> Session<'a> {
    pub(super) fn new(host: Host<'a>) -> Self {
        Self {
            host,
            start: Start::Fastest,
        }
    }

    pub(super) fn play(
        &self,
        scenario: Scenario,
        deadline: Option<Duration>,
    ) -> Pending<'a, Played> {
        self.host.runner.play(Request {
            scenario,
            start: self.start,
            deadline,
        })
    }

    /// The game as it may be shown: a loss by a shortcut is played again from a plain start, and
    /// that game counts. If it ends differently, there are no more shortcuts.
    pub(super) async fn confirm(&mut self, played: Played) -> Result<Record, RunError> {
        let Played {
            record,
            by_shortcut,
        } = played;
        if record.won() || !by_shortcut {
            return Ok(record);
        }
        let request = Request {
            scenario: record.scenario(),
            start: Start::Plain,
            deadline: None,
        };
        let mut plain = self.host.runner.play(request).await?.record;
        if plain.verdict == record.verdict {
            plain.bomb = record.bomb;
        } else if self.start == Start::Fastest {
            self.start = Start::Plain;
            (self.host.listener)(Event::ShortcutDropped {
                by_shortcut: &record,
                plain: plain.verdict,
            });
        }
        Ok(plain)
    }

    /// Fails once the run is cancelled, or the deadline has come.
    pub(super) fn may_go_on(&self, deadline: Option<Duration>) -> Result<(), Interruption> {
        self.host.cancel.check()?;
        if deadline.is_some_and(|deadline| self.now() >= deadline) {
            return Err(Interruption::OutOfTime);
        }
        Ok(())
    }

    pub(super) fn now(&self) -> Duration {
        self.host.clock.now()
    }

    /// How many games to ask for ahead, so that the runner is never idle.
    pub(super) fn queue_length(&self) -> usize {
        self.host.runner.jobs() * 8
    }

    pub(super) fn show_progress(&self, done: u64, total: u64, unit: Unit) {
        (self.host.listener)(Event::Progress { done, total, unit });
    }
}
