//! The same games, played by several bots: a ranking of them all and, for two, what changed.

mod duel;
mod interval;
mod results;
mod scorecard;

pub use duel::{Change, Changes, Difference, Duel, Pair, extra_jumps};
pub use interval::Mean;
pub use results::{MainLoss, Outcome, Results};
pub use scorecard::{Effect, Scorecard};

pub struct Comparison {
    /// `None` if nothing was random.
    pub seed: Option<u64>,
    /// In the order in which they were named.
    pub bots: Vec<Entrant>,
}

pub struct Entrant {
    pub name: String,
    /// Or why it could not start.
    pub results: Result<Results, String>,
}

impl Comparison {
    /// `None` unless there are just two bots, and both played with their records kept.
    pub fn duel(&self) -> Option<Duel<'_>> {
        let [first, second] = &self.bots[..] else {
            return None;
        };
        Duel::between(first.results.as_ref().ok()?, second.results.as_ref().ok()?)
    }

    /// Counted from 1: most wins first, then fewest jumps. Equals share a rank.
    pub fn rank(&self, results: &Results) -> usize {
        let others = self.bots.iter().flat_map(|bot| &bot.results);
        1 + others
            .filter(|other| other.score() > results.score())
            .count()
    }
}
