//! A comparison: a line for each bot and, for two, a line for what changed.

use engine::run::compare::{Change, Changes, Comparison, Difference};
use serde::Serialize;

use super::game::GameSummary;
use super::line;
use crate::standings::Standing;

pub fn comparison(comparison: &Comparison) -> Vec<String> {
    let bots = Standing::all(comparison).into_iter().map(|bot| line(&bot));
    let duel = comparison.duel.as_ref().map(|duel| {
        line(&Duel {
            changes: Counts::from(&duel.changes),
            evasive: Counts::from(&duel.evasive),
            regressions: duel.regressions(),
            differences: duel.differences.iter().map(Differing::from).collect(),
        })
    });
    bots.chain(duel).collect()
}

#[derive(Serialize)]
struct Duel {
    #[serde(flatten)]
    changes: Counts,
    evasive: Counts,
    regressions: u64,
    differences: Vec<Differing>,
}

#[derive(Serialize)]
struct Counts {
    fixed: u64,
    newly_lost: u64,
    faster: u64,
    slower: u64,
    same: u64,
    both_lost: u64,
    mean_difference: Option<f64>,
    interval: Option<[f64; 2]>,
    clear: bool,
}

impl From<&Changes> for Counts {
    fn from(changes: &Changes) -> Self {
        let mean = changes.mean_difference;
        Self {
            fixed: changes.count(Change::Fixed),
            newly_lost: changes.count(Change::NewlyLost),
            faster: changes.count(Change::Faster),
            slower: changes.count(Change::Slower),
            same: changes.count(Change::Same),
            both_lost: changes.count(Change::BothLost),
            mean_difference: mean.map(|mean| mean.value),
            interval: mean.and_then(|mean| mean.interval),
            clear: mean.is_some_and(|mean| mean.is_clear()),
        }
    }
}

#[derive(Serialize)]
struct Differing {
    change: Change,
    parts_on_turn: Option<usize>,
    first: GameSummary,
    second: GameSummary,
}

impl From<&Difference> for Differing {
    fn from(difference: &Difference) -> Self {
        let [first, second] = (difference.games.each_ref())
            .map(|game| GameSummary::new(&game.record, Some(&game.review), &[]));
        Self {
            change: difference.change,
            parts_on_turn: difference.parts_on_turn,
            first,
            second,
        }
    }
}
