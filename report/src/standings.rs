//! A comparison's row for each bot, which its text, JSON and CSV share.

use std::time::Duration;

use engine::diagnosis::Diagnosis;
use engine::game::Record;
use engine::run::compare::Comparison;
use serde::Serialize;

use crate::diagnosis::Worded;
use crate::main_loss::MainLoss;
use crate::submission::WordedObjections;

#[derive(Default, Serialize)]
pub(crate) struct Standing<'a> {
    pub bot: &'a str,
    pub rank: Option<usize>,
    pub games: u64,
    pub won: u64,
    pub pass_chance: Option<f64>,
    /// Jumps, in the games that were won.
    pub mean: Option<f64>,
    pub worst: Option<u32>,
    /// The first turn includes starting up, so it is kept apart.
    pub slowest_first_turn_ms: Option<f64>,
    pub slowest_turn_ms: Option<f64>,
    pub main_loss: Option<MainLoss>,
    #[serde(flatten)]
    pub objections: WordedObjections,
    pub diagnoses: Vec<Worded>,
    /// Whether it was seen to answer the same clues in two ways.
    pub varies: bool,
    pub error: Option<&'a str>,
    pub seed: Option<u64>,
    #[serde(skip)]
    pub unworded_diagnoses: &'a [Diagnosis],
    /// Its place among the bots, as they were named.
    #[serde(skip)]
    pub place: usize,
    /// Won, and played.
    #[serde(skip)]
    pub judges_tests: Option<(u64, u64)>,
    /// A game to watch: its main loss, or else its longest win. A duel's differences take its place.
    #[serde(skip)]
    pub example: Option<&'a Record>,
}

impl<'a> Standing<'a> {
    /// In the order in which the bots were named.
    pub(crate) fn all(comparison: &'a Comparison) -> Vec<Self> {
        (0..comparison.bots.len())
            .map(|place| Self::of(place, comparison))
            .collect()
    }

    /// The best first.
    pub(crate) fn ranked(comparison: &'a Comparison) -> Vec<Self> {
        let mut standings = Self::all(comparison);
        standings.sort_by_key(|standing| standing.rank.unwrap_or(usize::MAX));
        standings
    }

    /// What to change first.
    pub(crate) fn fix(&self) -> Option<&str> {
        self.diagnoses.first()?.fix.as_deref()
    }

    /// Whether there is more to say of the bot than its row of the table.
    pub(crate) fn has_account(&self) -> bool {
        self.example.is_some()
            || self.error.is_some()
            || self.varies
            || !self.diagnoses.is_empty()
            || self.objections.sentences(self.bot).is_some()
    }

    fn of(place: usize, comparison: &'a Comparison) -> Self {
        let bot = &comparison.bots[place];
        let has_differences = (comparison.duel.iter()).any(|duel| !duel.differences.is_empty());
        let named = Self {
            place,
            bot: &bot.name,
            seed: comparison.seed,
            ..Self::default()
        };
        let ms = |time: Duration| time.as_micros() as f64 / 1000.0;
        match &bot.results {
            Err(error) => Self {
                error: Some(error),
                ..named
            },
            Ok(results) => Self {
                rank: Some(comparison.rank(results)),
                games: results.totals.games(),
                won: results.totals.won(),
                pass_chance: results.pass_chance,
                mean: results.mean_jumps(),
                worst: results.worst_jumps(),
                slowest_first_turn_ms: results.totals.slowest_first.map(ms),
                slowest_turn_ms: results.totals.slowest_later.map(ms),
                main_loss: results.main_loss.as_ref().map(MainLoss::from),
                diagnoses: (results.main_loss.iter())
                    .flat_map(|loss| &loss.diagnoses)
                    .map(Worded::from)
                    .collect(),
                unworded_diagnoses: results
                    .main_loss
                    .as_ref()
                    .map_or(&[], |loss| &loss.diagnoses),
                objections: (&results.objections).into(),
                varies: results.inconsistency.iter().any(|it| it.is_in_answers()),
                judges_tests: results.judges_tests,
                example: (results.main_loss.as_ref().map(|loss| &loss.first))
                    .or(results.longest_win.as_ref())
                    .filter(|_| !has_differences),
                ..named
            },
        }
    }
}
