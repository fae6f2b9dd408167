//! The chance that one submission wins all of the hidden tests.
//!
//! Each hidden test is a family of games. We play random games of each, and multiply the shares that
//! are won. Games are added in rounds, where they tell most, until the product is known well enough:
//!
//! ```text
//!     test          won
//!     50x50         186 of 186     no loss so far: it gets just enough games to show a rare one
//!     1000x1000     930 of 1000    the doubt about the product is here, so the games go here too
//!                   ───────────
//!     chance        0.93           with a standard error of 0.008
//! ```
//!
//! Only games are counted, and never seconds, so the seed decides the result.

use std::collections::HashMap;
use std::time::Duration;

use shared::{Episode, Point};

use super::TestResult;
use super::budget::PATIENCE;
use crate::format::hidden_tests;
use crate::game::{Record, Scenario};
use crate::run::{Host, RunError, Start, Unit};
use crate::scenario::Draft;

/// A bot with a lower chance is at risk.
const SAFE: f64 = 0.95;
/// The tests are known from one source, so no number of wins makes a pass certain.
const HIGHEST: f64 = 0.99;
/// The estimate is to be within 0.05 of the truth, and within 0.02 if that may be over `HIGH`.
const TOLERANCE: f64 = 0.05;
const TOLERANCE_WHEN_HIGH: f64 = 0.02;
const HIGH: f64 = 0.9;
/// How many standard errors must fit into the tolerance. Two would do, but a test with no loss yet adds none.
const STANDARD_ERRORS: f64 = 2.4;
/// The games for a test with no loss. Losses of 2 in 100 would hardly go unseen in so many. A bot with
/// a lower chance gets fewer, in proportion, since such losses would then change its chance less.
const USUAL_GAMES: u64 = 200;
/// Each round adds a quarter to a test's games, and at least this many.
const LEAST_GAMES_IN_ROUND: u64 = 4;

#[derive(Default)]
pub struct Chance {
    tests: Vec<HiddenTest>,
    /// A deterministic bot need not play the same game twice, and may take shortcuts. Any other bot is
    /// started plainly, since the checks on a shortcut would replace its losses with other games.
    assumes_deterministic: bool,
}

struct HiddenTest {
    draft: Draft,
    result: TestResult,
    time_hung: Duration,
    /// Whether each game so far was won, by its start and its bomb.
    known: HashMap<(Point, Option<Point>), bool>,
}

impl Chance {
    pub(in crate::run) fn new(episode: Episode) -> Result<Self, RunError> {
        let mut tests = Vec::new();
        for source in hidden_tests(episode) {
            tests.push(HiddenTest {
                draft: source.draft()?,
                result: TestResult::new(source.name),
                time_hung: Duration::ZERO,
                known: HashMap::new(),
            });
        }
        Ok(Self {
            tests,
            assumes_deterministic: true,
        })
    }

    /// From 0 to 0.99, in hundredths. `None` until enough games have been played.
    pub fn value(&self) -> Option<f64> {
        let product: f64 = self.results().map(|test| 1.0 - test.share_lost()).product();
        (self.is_measured()).then(|| HIGHEST.min((100.0 * product).round() / 100.0))
    }

    /// Whether the chance is too low to pass the bot. That may be plain before it is measured.
    pub fn is_too_low(&self) -> bool {
        self.value().unwrap_or_else(|| self.at_most()) < SAFE
    }

    pub fn results(&self) -> impl Iterator<Item = &TestResult> {
        self.tests.iter().map(|test| &test.result)
    }

    pub(super) fn results_mut(&mut self) -> impl Iterator<Item = &mut TestResult> {
        self.tests.iter_mut().map(|test| &mut test.result)
    }

    /// Plays until the chance is measured. If the bot proves not to be deterministic, now or by a later
    /// call, the count starts again. `on_game` gets each game that is played.
    pub(in crate::run) async fn measure(
        &mut self,
        host: Host<'_>,
        seed: u64,
        deadline: Option<Duration>,
        is_deterministic: &dyn Fn() -> bool,
        mut on_game: impl FnMut(&Record),
    ) -> Result<(), RunError> {
        loop {
            if self.assumes_deterministic && !is_deterministic() {
                self.assumes_deterministic = false;
                for test in &mut self.tests {
                    (test.result.tried, test.result.lost) = (0, 0);
                    test.known.clear();
                }
            }
            if self.is_measured() {
                return Ok(());
            }
            host.check_time(deadline)?;
            self.play_round(host, seed, deadline, &mut on_game).await?;
        }
    }

    async fn play_round(
        &mut self,
        host: Host<'_>,
        seed: u64,
        deadline: Option<Duration>,
        on_game: &mut impl FnMut(&Record),
    ) -> Result<(), RunError> {
        let start = match self.assumes_deterministic {
            true => Start::Fastest,
            false => Start::Plain,
        };
        let mut requested = Vec::new();
        for index in 0..self.tests.len() {
            let wanted = self.games_wanted(index);
            let test = &mut self.tests[index];
            let first = test.result.tried;
            for number in first..first + wanted {
                // Each test has random games of its own.
                let scenario = test.draft.resolve(seed, (index as u64) << 32 | number)?;
                match test.known.get(&key(&scenario)) {
                    Some(&won) => test.result.count(won),
                    None => requested.push((
                        index,
                        key(&scenario),
                        host.play(scenario, start, deadline),
                    )),
                }
            }
        }
        for (index, key, game) in requested {
            let (record, test) = (game.await?.record, &mut self.tests[index]);
            on_game(&record);
            if self.assumes_deterministic {
                test.known.insert(key, record.won());
            }
            let time_hung = record.time_hung();
            test.time_hung += time_hung;
            test.result.add(record);
            self.show_progress(host);
            if !time_hung.is_zero() && self.is_measured() {
                break;
            }
        }
        Ok(())
    }

    /// It counts the games that a bot with no loss needs, since nobody knows beforehand what another needs.
    fn show_progress(&self, host: Host) {
        let done = self.results().map(|test| test.tried.min(USUAL_GAMES)).sum();
        host.show_progress(
            done,
            USUAL_GAMES * self.tests.len() as u64,
            Unit::HiddenGames,
        );
    }

    fn is_measured(&self) -> bool {
        (0..self.tests.len()).all(|index| self.games_wanted(index) == 0)
    }

    /// How many games this test gets in the next round.
    fn games_wanted(&self, index: usize) -> u64 {
        let TestResult { tried, lost, .. } = self.tests[index].result;
        let round = LEAST_GAMES_IN_ROUND.max(tried / 4);
        let enough = (USUAL_GAMES as f64 * self.cautious_product(None)) as u64;
        if self.has_one_outcome(index) {
            return u64::from(tried == 0 && enough > 0);
        }
        if lost == 0 {
            return round.min(enough.saturating_sub(tried));
        }
        let tolerance = match self.at_most() {
            HIGH.. => TOLERANCE_WHEN_HIGH,
            _ => TOLERANCE,
        };
        let is_too_rough = self.variance().sqrt() * STANDARD_ERRORS > tolerance;
        let has_much_of_the_doubt =
            self.variance_from(index) * self.tests.len() as f64 >= self.variance();
        round * u64::from(is_too_rough && has_much_of_the_doubt)
    }

    /// Whether every game of the test is taken to end as the first did. Games that hang are too slow to make sure.
    fn has_one_outcome(&self, index: usize) -> bool {
        let test = &self.tests[index];
        let always_hangs = test.time_hung >= PATIENCE && test.result.share_lost() == 1.0;
        always_hangs || self.assumes_deterministic && !test.draft.has_random_parts()
    }

    /// The share of a test's games that are won. Two wins and two losses are added to a sample that has a loss,
    /// as Agresti and Coull advise, so that a few games never look like a sure result.
    fn cautious_share(&self, index: usize) -> f64 {
        let result @ TestResult { tried, lost, .. } = &self.tests[index].result;
        match *lost == 0 || self.has_one_outcome(index) {
            true => 1.0 - result.share_lost(),
            false => (tried - lost + 2) as f64 / (tried + 4) as f64,
        }
    }

    fn cautious_product(&self, except: Option<usize>) -> f64 {
        let indices = (0..self.tests.len()).filter(|&index| Some(index) != except);
        indices.map(|index| self.cautious_share(index)).product()
    }

    /// What one test adds to the variance of the product.
    fn variance_from(&self, index: usize) -> f64 {
        let (share, tried) = (self.cautious_share(index), self.tests[index].result.tried);
        self.cautious_product(Some(index)).powi(2) * share * (1.0 - share) / tried.max(1) as f64
    }

    fn variance(&self) -> f64 {
        let indices = 0..self.tests.len();
        indices.map(|index| self.variance_from(index)).sum()
    }

    /// The chance is hardly higher than this.
    fn at_most(&self) -> f64 {
        self.cautious_product(None) + STANDARD_ERRORS * self.variance().sqrt()
    }
}

fn key(scenario: &Scenario) -> (Point, Option<Point>) {
    (scenario.game().start(), scenario.fixed_bomb())
}
