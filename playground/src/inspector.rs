//! What a record cannot tell of a loss, found by playing more games with the bot: whether it is
//! meant for the other episode, and which of its variables went wrong.
//!
//! These games count for nothing. Whatever goes wrong with them, the review only says less.

use std::time::Duration;

use engine::game::{Record, Scenario, Verdict};
use engine::review::{Review, Source, Trace, other_episode, probes};
use engine::run::{Clock, Request, RunError, Runner, Start};

use crate::workers::Workers;

/// A run looks inside the bot for this many lost games, and for this long in each.
const MAX_GAMES: usize = 3;
const MAX_TIME: Duration = Duration::from_secs(20);

pub(crate) struct Inspector<'a> {
    workers: &'a Workers,
    can_trace: bool,
    traced_probes: Vec<(Record, Trace)>,
    reviews: Vec<(Record, Review)>,
}

impl<'a> Inspector<'a> {
    pub(crate) fn new(workers: &'a Workers, can_trace: bool) -> Self {
        Self {
            workers,
            can_trace,
            traced_probes: Vec::new(),
            reviews: Vec::new(),
        }
    }

    /// With all that [`Self::inspect`] has found.
    pub(crate) fn review(&self, record: &Record) -> Review {
        let known = self
            .reviews
            .iter()
            .find(|(inspected, _)| inspected == record);
        known.map_or_else(|| Review::of(record), |(_, review)| review.clone())
    }

    pub(crate) async fn inspect(&mut self, record: &Record) {
        // A bot that is late would only be late again.
        if matches!(record.verdict, Verdict::Won | Verdict::Timeout)
            || self.reviews.len() >= MAX_GAMES
        {
            return;
        }
        let (mut review, deadline) = (Review::of(record), self.workers.now() + MAX_TIME);
        review.is_for_other_episode = match self.reviews.first() {
            Some((_, earlier)) => earlier.is_for_other_episode,
            None => self
                .suits_only_the_other(record, deadline)
                .await
                .unwrap_or(false),
        };
        if self.can_trace && !review.is_for_other_episode && review.may_blame_a_variable(record) {
            review.source = self.source(record, &review, deadline).await.unwrap_or(None);
        }
        self.reviews.push((record.clone(), review));
    }

    async fn suits_only_the_other(
        &self,
        lost: &Record,
        deadline: Duration,
    ) -> Result<bool, RunError> {
        let episode = lost.game.episode();
        Ok(!self.wins_one(&probes(episode), deadline).await?
            && self
                .wins_one(&probes(other_episode(episode))[..2], deadline)
                .await?)
    }

    async fn wins_one(&self, scenarios: &[Scenario], deadline: Duration) -> Result<bool, RunError> {
        for scenario in scenarios {
            if self
                .workers
                .play(request(scenario, deadline))
                .await?
                .record
                .won()
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    async fn source(
        &mut self,
        lost: &Record,
        review: &Review,
        deadline: Duration,
    ) -> Result<Option<Source>, RunError> {
        for probe in &probes(lost.game.episode())[self.traced_probes.len()..] {
            self.traced_probes
                .push(self.workers.trace(request(probe, deadline)).await?);
        }
        let (_, trace) = self
            .workers
            .trace(request(&lost.scenario(), deadline))
            .await?;
        Ok(Source::find(lost, review, &trace, &self.traced_probes))
    }
}

fn request(scenario: &Scenario, deadline: Duration) -> Request {
    Request {
        scenario: scenario.clone(),
        start: Start::Fastest,
        deadline: Some(deadline),
    }
}
