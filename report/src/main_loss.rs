//! The way in which a bot lost most often, in few enough words for a table.

use std::fmt;

use engine::game::{Record, Verdict, quote};
use engine::run::compare::Results;
use serde::Serialize;

#[derive(Serialize)]
pub(crate) struct MainLoss {
    verdict: Verdict,
    /// How many ended with that verdict.
    games: u64,
    /// What the first of them shows.
    example: Option<String>,
}

impl MainLoss {
    /// `None` if no game was lost.
    pub(crate) fn of(results: &Results) -> Option<Self> {
        let first = results.typical_losses().first()?;
        Some(Self {
            verdict: first.verdict,
            games: *results.totals.verdicts.get(&first.verdict)?,
            example: example(first),
        })
    }
}

fn example(record: &Record) -> Option<String> {
    let last = record.turns.last()?;
    let answer = || last.answer.as_deref().map(quote);
    match record.verdict {
        Verdict::OutOfBounds => Some(format!("{} in {}", answer()?, record.game.grid())),
        Verdict::BadOutput => answer(),
        Verdict::Timeout => Some(format!("on turn {}", record.turns.len())),
        Verdict::Exited => Some(quote(last.stderr.trim_end().lines().last()?.trim())),
        _ => None,
    }
}

impl fmt::Display for MainLoss {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.games, self.verdict)?;
        self.example
            .iter()
            .try_for_each(|example| write!(f, ", such as {example}"))
    }
}
