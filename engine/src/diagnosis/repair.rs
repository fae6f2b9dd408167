//! What an edited bot has to do, for its edit to count as a repair.
//!
//! It must reach the bomb in every game of the diagnosis, which is quick to try and sorts out nearly all
//! edits. The search then proves it on games like the judge's.

use super::{Purpose, Sample, Symptom};
use crate::game::Scenario;

/// A sound bot need not be the best.
const SPARE_JUMPS: u32 = 3;

/// The games to win. The first is one that the unedited bot fails.
pub(crate) fn trials(symptom: Symptom, samples: &[Sample]) -> Vec<Scenario> {
    let mut ranked = Vec::new();
    for sample in samples {
        // There is nothing to spare in the bot's own losses, if too many jumps are what is wrong with it.
        let is_strict = (symptom, sample.symptom) == (Symptom::Slow, Some(symptom))
            && sample.purpose == Purpose::KnownLoss;
        let is_lost = is_strict || sample.symptom.is_some_and(|it| it < Symptom::Slow);
        let game = sample.record.game;
        let jumps = if is_strict {
            sample.limit
        } else {
            game.default_jumps() + SPARE_JUMPS
        };
        let trial = game
            .with_jumps(jumps)
            .and_then(|it| Scenario::new(it, sample.record.bomb.window()));
        // Many a wrong edit wins a tiny game by luck, and a huge game may be slow.
        let area = game.grid().area();
        ranked.extend(trial.map(|trial| ((!is_lost, area < 100, area), trial)));
    }
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, trial)| trial).collect()
}
