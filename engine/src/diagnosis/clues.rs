//! The clues after which a bot goes wrong, if that depends on the clue.

use shared::Clue;

use super::{Sample, tally};

/// Fewer wrong turns than this may share a clue by chance.
const MIN_TURNS: usize = 4;
/// In episode 1, one branch of a bot handles at most this many clues: those of one letter, or those of two.
const MAX_CLUES: usize = 4;

/// The clues of the `wrong` turns, if they are few, and seldom those of a good turn.
pub(super) fn of_wrong_turns(wrong: &[(&Sample, u32)], samples: &[Sample]) -> Vec<Clue> {
    let clue = |sample: &Sample, turn: u32| sample.steps[turn as usize].clue;
    let counts = tally(wrong.iter().map(|&(sample, turn)| clue(sample, turn)));
    let is_common = |it: &Clue| {
        counts
            .iter()
            .any(|&(clue, turns)| clue == *it && 4 * turns >= counts[0].1)
    };
    let clues = Vec::from_iter(Clue::all().filter(|it| *it != Clue::Unknown && is_common(it)));
    let good = Vec::from_iter(
        samples
            .iter()
            .flat_map(|it| it.good_turns.iter().map(|&turn| clue(it, turn))),
    );
    let is_rare = 3 * good.iter().filter(|it| clues.contains(it)).count() < good.len();
    let covered = wrong
        .iter()
        .filter(|&&(sample, turn)| clues.contains(&clue(sample, turn)))
        .count();
    let tells = is_rare
        && covered >= MIN_TURNS
        && 5 * covered >= 4 * wrong.len()
        && clues.len() <= MAX_CLUES;
    if tells { clues } else { Vec::new() }
}
