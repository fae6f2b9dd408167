//! What a record cannot tell of a loss, found by playing more games with the bot: whether it is
//! meant for the other episode, which of its variables went wrong, and where it crashed.
//!
//! These games count for nothing. Whatever goes wrong with them, the review only says less.

mod crash;
mod python;

use std::collections::HashMap;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use engine::game::{Record, Scenario, Verdict};
use engine::review::{Review, Source, Trace, other_episode, probes};
use engine::run::Cancel;
use shared::Episode;

use crate::process::{LaunchOptions, Launcher};
use crate::toolchain::Program;

/// A run looks inside the bot for this many lost games, and for this long in all.
const MAX_GAMES: usize = 3;
const MAX_TIME: Duration = Duration::from_secs(10);
/// For a turn of a bot that is being watched, which slows it down.
const WATCHED_TURN: Duration = Duration::from_secs(2);

pub(crate) struct Inspector<'a> {
    /// `None` if no more games may be played.
    launcher: Option<&'a Launcher>,
    cancel: &'a Cancel,
    time_left: Duration,
    sources: Vec<(Record, Option<Source>)>,
    is_for_other_episode: HashMap<Episode, bool>,
    traced_probes: HashMap<Episode, Vec<(Record, Trace)>>,
}

impl<'a> Inspector<'a> {
    pub(crate) fn new(launcher: Option<&'a Launcher>, cancel: &'a Cancel) -> Self {
        Self {
            launcher,
            cancel,
            time_left: MAX_TIME,
            sources: Vec::new(),
            is_for_other_episode: HashMap::new(),
            traced_probes: HashMap::new(),
        }
    }

    /// Plays extra games for no longer than `time` in all.
    pub(crate) fn limit_to(&mut self, time: Duration) {
        self.time_left = self.time_left.min(time);
    }

    pub(crate) fn is_out_of_time(&self) -> bool {
        self.time_left.is_zero()
    }

    /// The record's episode, if the bot is meant for the other one.
    pub(crate) fn wrong_episode(&self, record: &Record) -> Option<Episode> {
        let episode = record.game.episode();
        let is_wrong = self
            .games_after(record)?
            .suit_only_the_other(episode)
            .ok()?;
        is_wrong.then_some(episode)
    }

    fn games_after(&self, record: &Record) -> Option<ExtraGames<'a>> {
        // A bot that is late would only be late again.
        let is_worth_it = !record.won() && record.verdict != Verdict::Timeout;
        Some(ExtraGames {
            launcher: self.launcher.filter(|_| is_worth_it)?,
            cancel: self.cancel,
            deadline: Instant::now() + self.time_left,
        })
    }

    pub(crate) fn review(&mut self, record: &Record) -> Review {
        let mut review = Review::of(record);
        let Some(games) = self.games_after(record) else {
            return review;
        };
        let episode = record.game.episode();
        let known = self.is_for_other_episode.entry(episode);
        review.is_for_other_episode =
            *known.or_insert_with(|| games.suit_only_the_other(episode).unwrap_or(false));
        let mut found = self
            .sources
            .iter()
            .find(|(inspected, _)| inspected == record)
            .map(|(_, source)| source.clone());
        if found.is_none() && !review.is_for_other_episode && self.sources.len() < MAX_GAMES {
            let source = self.source(&games, record, &review);
            let source = source
                .inspect_err(|error| tracing::debug!("no line of code: {error:#}"))
                .unwrap_or(None);
            self.sources.push((record.clone(), source.clone()));
            found = Some(source);
        }
        if let Some(source) = found.flatten() {
            review.add_source(source, record);
        }
        self.time_left = games.deadline.saturating_duration_since(Instant::now());
        review
    }

    fn source(
        &mut self,
        games: &ExtraGames,
        record: &Record,
        review: &Review,
    ) -> Result<Option<Source>> {
        let Some(tracer) = &games.launcher.program().tracer else {
            return crash::find(games, record);
        };
        if !review.may_blame_a_variable(record) {
            return Ok(None);
        }
        let episode = record.game.episode();
        let traced = self.traced_probes.entry(episode).or_default();
        for probe in probes(episode).iter().skip(traced.len()) {
            traced.push(python::trace(tracer, games, probe)?);
        }
        let (_, trace) = python::trace(tracer, games, &record.scenario())?;
        Ok(Source::find(record, review, &trace, traced))
    }
}

struct ExtraGames<'a> {
    launcher: &'a Launcher,
    cancel: &'a Cancel,
    deadline: Instant,
}

impl ExtraGames<'_> {
    fn play(&self, launcher: &Launcher, scenario: &Scenario) -> Result<Record> {
        let in_time = || {
            ensure!(
                Instant::now() < self.deadline,
                "the time for extra games is up"
            );
            Ok(())
        };
        in_time()?;
        launcher.play_live(scenario, &mut |_| in_time())
    }

    /// `program` starts the bot under some kind of watch.
    fn play_watched(&self, program: Program, scenario: &Scenario) -> Result<Record> {
        let options = LaunchOptions {
            timeout: Some(WATCHED_TURN),
            pipe: false,
        };
        self.play(&Launcher::new(program, &options, self.cancel), scenario)
    }

    fn suit_only_the_other(&self, episode: Episode) -> Result<bool> {
        let wins_one = |scenarios: &[Scenario]| -> Result<bool> {
            scenarios.iter().try_fold(false, |won, it| {
                Ok(won || self.play(self.launcher, it)?.won())
            })
        };
        Ok(wins_one(&probes(other_episode(episode))[..2])? && !wins_one(&probes(episode))?)
    }
}
