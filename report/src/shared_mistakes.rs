//! The mistakes that several bots of a comparison have, so that a teacher knows what to explain again.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::standings::Standing;
use crate::words::printable;

pub(crate) struct SharedMistake {
    /// Its name, and who has it.
    pub heading: String,
    /// The rules of the game that those bots break.
    pub rules: Vec<&'static str>,
}

/// The most common comes first.
pub(crate) fn shared_mistakes(standings: &[Standing]) -> Vec<SharedMistake> {
    let mut by_name = BTreeMap::<_, Vec<_>>::new();
    for standing in standings {
        let first = standing.diagnoses.first();
        if let Some((name, rule)) = first.and_then(|it| it.mistake.zip(it.rule)) {
            by_name.entry(name).or_default().push((standing.bot, rule));
        }
    }
    let mut shared = Vec::from_iter(by_name.into_iter().filter(|(_, bots)| bots.len() > 1));
    shared.sort_by_key(|(_, bots)| Reverse(bots.len()));
    let worded = |(name, bots): (_, Vec<_>)| {
        let (bots, mut rules): (Vec<&str>, Vec<_>) = bots.into_iter().unzip();
        rules.sort_unstable();
        rules.dedup();
        let heading = format!(
            "{} bots share the mistake {name}: {}",
            bots.len(),
            bots.join(", ")
        );
        SharedMistake {
            heading: printable(&heading),
            rules,
        }
    };
    shared.into_iter().map(worded).collect()
}
