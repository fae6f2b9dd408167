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
        let (results, report) = match &bot.results {
            Ok(results) => (results, &results.report),
            Err(error) => {
                let error = Some(error.as_str());
                return Self { error, ..named };
            }
        };
        let (totals, won) = (&report.totals, report.totals.won());
        let ms = |time: Duration| time.as_micros() as f64 / 1000.0;
        let first_loss = totals.main_loss().map(|(first, _)| first);
        Self {
            rank: Some(comparison.rank(results)),
            games: totals.games(),
            won,
            pass_chance: results.pass_chance,
            mean: (won > 0).then(|| totals.jumps() as f64 / won as f64),
            worst: totals.longest_win.as_ref().map(Record::jumps_used),
            slowest_first_turn_ms: totals.slowest_first.map(ms),
            slowest_turn_ms: totals.slowest_later.map(ms),
            main_loss: MainLoss::of(report),
            diagnoses: report.diagnoses.iter().map(Worded::from).collect(),
            unworded_diagnoses: &report.diagnoses,
            objections: (&report.objections).into(),
            varies: report.inconsistency.iter().any(|it| it.is_in_answers()),
            judges_tests: totals.judges_tests,
            example: (first_loss.or(totals.longest_win.as_ref())).filter(|_| !has_differences),
            ..named
        }
    }
}
