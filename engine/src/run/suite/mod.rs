//! A list of games, played in order: named scenarios first, then generated ones.

mod totals;

use std::collections::VecDeque;

use super::session::Session;
use super::{Host, Interruption, Pending, Played, RunError, Unit};
use crate::format::{FileError, Source};
use crate::game::{Record, Scenario};
use crate::scenario::{Draft, DraftError};
pub use totals::Totals;

pub struct Suite {
    /// Each with the name of its file.
    named: Vec<(String, Scenario)>,
    options: Draft,
    generated: u64,
    seed: u64,
    uses_seed: bool,
}

impl Suite {
    /// Checks every scenario, so that a bad one stops the run before any game.
    pub fn new(
        sources: &[Source],
        options: Draft,
        generated: u64,
        seed: u64,
    ) -> Result<Self, FileError> {
        let (mut named, mut uses_seed) = (Vec::new(), generated > 0);
        for (index, source) in (0..).zip(sources) {
            let draft = options.overriding(source.draft()?);
            uses_seed |= draft.has_random_parts();
            let mut scenario = draft.resolve(seed, index)?;
            scenario.name.get_or_insert_with(|| source.name.clone());
            named.push((source.name.clone(), scenario));
        }
        if generated > 0 {
            options.resolve(seed, 0)?;
        }
        Ok(Self {
            named,
            options,
            generated,
            seed,
            uses_seed,
        })
    }

    pub fn game_count(&self) -> u64 {
        self.generated.saturating_add(self.named.len() as u64)
    }

    /// `None` if nothing is random.
    pub fn seed(&self) -> Option<u64> {
        self.uses_seed.then_some(self.seed)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.named.iter().map(|(name, _)| name.as_str())
    }

    pub fn play<'a>(&'a self, host: Host<'a>) -> SuiteRun<'a> {
        SuiteRun {
            suite: self,
            session: Session::new(host),
            queue: VecDeque::new(),
            done: 0,
        }
    }

    fn scenario(&self, index: u64) -> Result<Scenario, DraftError> {
        match index.checked_sub(self.named.len() as u64) {
            Some(number) => self.options.resolve(self.seed, number),
            None => Ok(self.named[index as usize].1.clone()),
        }
    }
}

pub struct SuiteRun<'a> {
    suite: &'a Suite,
    session: Session<'a>,
    queue: VecDeque<Pending<'a, Played>>,
    done: u64,
}

pub struct SuiteGame<'a> {
    /// `None` for a generated game.
    pub file_name: Option<&'a str>,
    pub record: Record,
}

impl<'a> SuiteRun<'a> {
    /// `None` when all games are played, or the run is cancelled.
    pub async fn next_game(&mut self) -> Result<Option<SuiteGame<'a>>, RunError> {
        match self.play_next().await {
            Err(RunError::Interrupted(Interruption::Cancelled)) => Ok(None),
            result => result,
        }
    }

    async fn play_next(&mut self) -> Result<Option<SuiteGame<'a>>, RunError> {
        let total = self.suite.game_count();
        let wanted = total.min(self.done + self.session.queue_length() as u64);
        for index in self.done + self.queue.len() as u64..wanted {
            self.queue
                .push_back(self.session.play(self.suite.scenario(index)?, None));
        }
        let Some(pending) = self.queue.pop_front() else {
            return Ok(None);
        };
        let record = self.session.confirm(pending.await?).await?;
        let file_name = self.suite.names().nth(self.done as usize);
        self.done += 1;
        if file_name.is_none() {
            self.session.show_progress(self.done, total, Unit::Games);
        }
        Ok(Some(SuiteGame { file_name, record }))
    }
}
