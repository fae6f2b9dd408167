//! Finding out what a record cannot tell of a loss, by playing more games with the bot: whether it
//! is meant for the other episode, which of its variables went wrong, and where it crashed.
//!
//! These experiments count for nothing in a grade. If one fails, the review only says less.

use std::collections::HashMap;
use std::time::Duration;

use shared::Episode;

use super::RunError;
use super::checked_runner::CheckedRunner;
use crate::game::{NoAnswer, Record, Scenario, Verdict};
use crate::review::{CodeFinding, Review, easy_games, other_episode};

/// A run looks inside the bot for this many lost games, and for this long in all.
const MAX_GAMES: usize = 3;
const MAX_TIME: Duration = Duration::from_secs(20);

pub(super) struct Inspector<'a> {
    runner: &'a CheckedRunner<'a>,
    time_left: Duration,
    games_inspected: usize,
    is_for_other_episode: HashMap<Episode, bool>,
}

impl<'a> Inspector<'a> {
    pub(super) fn new(runner: &'a CheckedRunner<'a>) -> Self {
        let now = runner.unchecked().clock.now();
        let until_deadline = runner.deadline.map(|end| end.saturating_sub(now));
        Self {
            runner,
            time_left: until_deadline.unwrap_or(MAX_TIME).min(MAX_TIME),
            games_inspected: 0,
            is_for_other_episode: HashMap::new(),
        }
    }

    pub(super) async fn review(&mut self, record: &Record) -> Review {
        let (mut review, host) = (Review::of(record), self.runner.unchecked());
        // A bot that was late would be late again, and one that never began would not begin.
        let is_hopeless = match record.no_answer {
            Some(NoAnswer::Exited {
                never_read_input, ..
            }) => never_read_input,
            _ => record.verdict == Verdict::Timeout,
        };
        if !record.won() && !is_hopeless && host.runner.allows_experiments() {
            let deadline = host.clock.now() + self.time_left;
            let _ = self.experiment(record, &mut review, deadline).await;
            self.time_left = deadline.saturating_sub(host.clock.now());
        }
        review
    }

    async fn experiment(
        &mut self,
        lost: &Record,
        review: &mut Review,
        deadline: Duration,
    ) -> Result<(), RunError> {
        let episode = lost.game.episode();
        if !self.is_for_other_episode.contains_key(&episode) {
            let wins_one = |games: Vec<Record>| games.iter().any(Record::won);
            let is_for_other = wins_one(
                self.play(&easy_games(other_episode(episode))[..2], deadline)
                    .await?,
            ) && !wins_one(self.play(&easy_games(episode), deadline).await?);
            self.is_for_other_episode.insert(episode, is_for_other);
        }
        review.is_for_other_episode = self.is_for_other_episode[&episode];
        if review.is_for_other_episode || self.games_inspected >= MAX_GAMES {
            return Ok(());
        }
        self.games_inspected += 1;
        let mut games = vec![lost.clone()];
        if review.may_blame_a_variable(lost) {
            games.extend(self.play(&easy_games(episode), deadline).await?);
        }
        let runner = self.runner.unchecked().runner;
        let traces = runner.trace(&games, deadline).await?;
        let traced: Vec<_> = games.into_iter().zip(traces).collect();
        if let Some(((_, trace), easy)) = traced.split_first()
            && let Some(finding) = CodeFinding::find(lost, review, trace, easy)
        {
            review.add_finding(finding, lost);
        }
        Ok(())
    }

    async fn play(&self, games: &[Scenario], deadline: Duration) -> Result<Vec<Record>, RunError> {
        let (host, start) = (self.runner.unchecked(), self.runner.fastest_start());
        host.check_time(Some(deadline))?;
        let request = |game: &Scenario| host.play(game.clone(), start, Some(deadline));
        let mut records = Vec::new();
        for game in games.iter().map(request).collect::<Vec<_>>() {
            records.push(game.await?.record);
        }
        Ok(records)
    }
}
