//! The same games, played by several bots: a ranking of them all and, for two, what changed.

mod duel;
mod interval;
mod results;
mod scorecard;

use super::{Host, RunError, recurrence};
pub use duel::{Change, Changes, Difference, Duel, Lead};
pub use interval::Mean;
pub use results::{GameResult, MainLoss, Results};
pub use scorecard::{Effect, Scorecard};

/// The finished report of `compare`.
pub struct Comparison {
    /// `None` if nothing was random.
    pub seed: Option<u64>,
    /// In the order in which they were named.
    pub bots: Vec<Entrant>,
    /// `None` unless there are just two bots, and both played with their records kept.
    pub duel: Option<Duel>,
}

pub struct Entrant {
    pub name: String,
    /// The error says why the bot could not start.
    pub results: Result<Results, String>,
}

impl Comparison {
    pub fn new(seed: Option<u64>, bots: Vec<Entrant>) -> Self {
        let results: Vec<_> = bots.iter().map(|bot| bot.results.as_ref()).collect();
        let duel = match results[..] {
            [Ok(first), Ok(second)] => Duel::between(first, second),
            _ => None,
        };
        Self { seed, bots, duel }
    }

    /// Finds how often the duel's commands show the losses of the `bot` at this place, which the `host` plays.
    pub async fn measure_recurrence(&mut self, bot: usize, host: Host<'_>) -> Result<(), RunError> {
        let varies = (self.bots[bot].results.iter()).any(|it| it.inconsistency.is_some());
        let differences = self.duel.iter_mut().flat_map(|it| &mut it.differences);
        let records = differences.map(|it| &mut it.games[bot].record);
        for loss in records.filter(|it| varies && !it.won()) {
            recurrence::measure(host, loss, None).await?;
        }
        Ok(())
    }

    /// Counted from 1: those that can be submitted first, then most wins, then fewest jumps. Equals share a rank.
    pub fn rank(&self, results: &Results) -> usize {
        let merit = |results: &Results| (!results.objections.fail_the_bot(), results.score());
        let others = self.bots.iter().flat_map(|bot| &bot.results);
        1 + others.filter(|other| merit(other) > merit(results)).count()
    }
}
