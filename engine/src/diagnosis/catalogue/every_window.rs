//! The bot lists or scans every window, so a large building takes all of its time or memory.
//!
//! A thin building tells that from work that grows with a side, and from a fault with large numbers.

use shared::Grid;

use super::*;
use crate::diagnosis::games;
use crate::game::Verdict;
use crate::game::limits::MANY_WINDOWS;

pub(super) const ENTRY: Entry =
    Entry::new("every-window", None, models).provoked_by(provoking_games);

const THIN_SIZES: [(i32, i32); 2] = [(Grid::MAX_SIDE, 5), (5, Grid::MAX_SIDE)];

fn area(sample: &Sample) -> u64 {
    sample.record.game.grid().area()
}

/// The first two turns have the most windows left, and the second has little time.
fn gives_up_early(Sample { record, .. }: &Sample) -> bool {
    matches!(record.verdict, Verdict::Timeout | Verdict::Exited) && record.turns.len() <= 2
}

fn provoking_games(samples: &[Sample]) -> Vec<Scenario> {
    let mut early = Vec::from_iter(samples.iter().filter(|it| gives_up_early(it)));
    early.sort_by_key(|it| area(it));
    let Some(Sample { record, .. }) = early.last().filter(|_| area(early[0]) >= MANY_WINDOWS)
    else {
        return Vec::new();
    };
    let thin = THIN_SIZES.map(|size| games::resized(record, size));
    let large = [record.mirrored(), games::transposed(record)];
    thin.into_iter().chain(large).flatten().collect()
}

fn models(Evidence { samples, .. }: &Evidence) -> Vec<Model> {
    let is_thin = |it: &&Sample| area(it) == 5 * Grid::MAX_SIDE as u64;
    let has_played_thin = samples.iter().filter(is_thin).count() >= THIN_SIZES.len();
    let fewest = samples
        .iter()
        .filter(|it| gives_up_early(it))
        .map(area)
        .min();
    let predicting = |too_many: u64| {
        model(move |sample| {
            let last = sample.steps.last().filter(|_| area(sample) >= too_many)?;
            let sighting = Sighting::new(Form::EveryWindow, last, Axis::X, Lead::AllWindows);
            Some(sighting.following_turn(0).testimony(gives_up_early(sample)))
        })
    };
    let too_many = fewest.filter(|&it| it >= MANY_WINDOWS && has_played_thin);
    Vec::from_iter(too_many.map(predicting))
}
