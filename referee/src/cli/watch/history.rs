//! What one run leaves for the next: its lost games and, from `verify`, the bot itself.

use std::io::{self, Write};

use anyhow::Result;
use engine::game::{Record, Scenario};
use engine::run::compare::Scorecard;
use engine::run::verify::Loss;
use engine::run::{Pending, Played, Request, Runner, Start};
use pollster::block_on;
use report::text::watch as text;

use crate::process::ParallelRunner;

/// How many of the previous run's lost games are played before the rest.
const LOST_FIRST: usize = 10;

pub(in crate::cli) struct History {
    /// Without `--watch`, nothing is kept.
    is_watching: bool,
    json: bool,
    /// The last run that came to its end.
    previous: Option<WatchedRun>,
    now: WatchedRun,
}

#[derive(Default)]
struct WatchedRun {
    games: Scorecard,
    bot: Option<ParallelRunner>,
}

impl History {
    pub(super) fn new(is_watching: bool, json: bool) -> Self {
        Self {
            is_watching,
            json,
            previous: None,
            now: WatchedRun::default(),
        }
    }

    pub(in crate::cli) fn add(&mut self, scenario: &Scenario, record: &Record) {
        if self.is_watching {
            self.now.games.add(scenario, record.won());
        }
    }

    /// Plays the games that the last run lost, so that the user sees at once whether they are fixed.
    pub(in crate::cli) fn play_lost_first(
        &mut self,
        out: &mut dyn Write,
        bot: &ParallelRunner,
    ) -> Result<()> {
        let lost = self
            .previous
            .as_ref()
            .map_or(&[][..], |run| run.games.lost());
        let games: Vec<_> = lost
            .iter()
            .take(LOST_FIRST)
            .map(|game| (game, play(bot, game)))
            .collect();
        if games.is_empty() {
            return Ok(());
        }
        self.print(out, |out| text::lost_first(out, games.len(), lost.len()))?;
        for (scenario, pending) in games {
            let record = block_on(pending)?.record;
            self.now.games.add(scenario, record.won());
            self.print(out, |out| text::replayed(out, scenario, &record))?;
        }
        Ok(self.print(out, |out| writeln!(out))?)
    }

    /// A search finds other games each time. To learn whether the save broke them, the previous
    /// version plays them too. So `bot` is kept, to do that after the next save.
    pub(in crate::cli) fn add_found(&mut self, losses: &[&Loss], bot: ParallelRunner) {
        for Loss { record, .. } in losses {
            let scenario = record.scenario();
            self.add(&scenario, record);
            if let Some(WatchedRun {
                games,
                bot: Some(earlier),
            }) = &mut self.previous
                && games.won(&scenario).is_none()
                && block_on(play(earlier, &scenario)).is_ok_and(|played| played.record.won())
            {
                games.add(&scenario, true);
            }
        }
        self.now.bot = self.is_watching.then_some(bot);
    }

    pub(super) fn finish_run(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let now = std::mem::take(&mut self.now);
        if let Some(previous) = &self.previous {
            self.print(out, |out| {
                text::effect(out, &now.games.since(&previous.games))
            })?;
        }
        self.previous = Some(now);
        Ok(())
    }

    pub(super) fn forget_run(&mut self) {
        self.now = WatchedRun::default();
    }

    /// Prints to `out`, or to stderr if `out` is for JSON alone.
    pub(super) fn print(
        &self,
        out: &mut dyn Write,
        print: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        if self.json {
            print(&mut anstream::stderr())
        } else {
            print(out)
        }
    }
}

fn play<'a>(bot: &'a ParallelRunner, scenario: &Scenario) -> Pending<'a, Played> {
    bot.play(Request {
        scenario: scenario.clone(),
        start: Start::Plain,
        deadline: None,
    })
}
