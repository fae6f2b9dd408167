//! The same games, played by several bots: a ranking of them all and, for two, what changed.

mod duel;
mod interval;
mod results;
mod scorecard;

pub use duel::{Change, Changes, Difference, Duel, Lead};
pub use interval::Mean;
pub use results::Results;
pub use scorecard::{Effect, Scorecard};

/// The finished report of `compare`.
pub struct Comparison {
    /// `None` if nothing was random.
    pub seed: Option<u64>,
    /// In the order in which they were named.
    pub bots: Vec<Entrant>,
    /// `None` unless there are just two bots, and both could start. Their records must have been kept.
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
            [Ok(first), Ok(second)] => Some(Duel::between(first, second)),
            _ => None,
        };
        Self { seed, bots, duel }
    }

    /// Counted from 1. Equals share a rank.
    pub fn rank(&self, results: &Results) -> usize {
        let others = self.bots.iter().flat_map(|bot| &bot.results);
        1 + others
            .filter(|other| other.merit() > results.merit())
            .count()
    }
}
