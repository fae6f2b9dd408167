//! A list of games, played in order: named scenarios first, then generated ones.

mod report;
mod totals;

use crate::format::{FileError, Source, judges_test};
use crate::game::{Record, Scenario};
use crate::scenario::{Draft, DraftError};
pub use report::{SuiteGame, SuiteReport};
pub use totals::{Totals, Wins};

/// It is enough for episode 1's visible tests.
const GAMES_WITHOUT_ANSWER: u64 = 7;

pub struct Suite {
    /// After this many games, a bot that has answered in none gets no more.
    pub games_without_answer: u64,
    /// The scenarios that were named, each with the name of its file.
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
            games_without_answer: GAMES_WITHOUT_ANSWER,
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

    fn file_name(&self, index: u64) -> Option<&str> {
        let (name, _) = self.named.get(usize::try_from(index).ok()?)?;
        Some(name)
    }

    /// Whether the game is one of the judge's visible tests. With `--jumps`, none counts as one.
    fn is_judges_test(&self, index: u64, record: &Record) -> bool {
        let is_named = index < self.named.len() as u64;
        is_named && self.options.jumps.is_none() && judges_test(record).is_some()
    }

    pub fn scenario(&self, index: u64) -> Result<Scenario, DraftError> {
        match index.checked_sub(self.named.len() as u64) {
            Some(number) => self.options.resolve(self.seed, number),
            None => Ok(self.named[index as usize].1.clone()),
        }
    }
}
