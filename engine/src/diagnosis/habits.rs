//! What a bot of episode 2 was seen to do already, so that no lesson tells it to.

use shared::{Clue, Episode};

use super::Sample;
use super::step::{Step, is_near, middle};
use crate::review::Axis;

#[derive(Clone, Copy, Debug)]
pub struct Habits {
    /// No more than a quarter of its jumps move both x and y, landings aside.
    pub moves_along_one_axis: bool,
    /// Once clues have narrowed a range, most of its jumps go straight to the middle of it, or to the mirror image.
    pub aims_by_range: bool,
    /// It never jumps in place for being its own mirror image.
    pub steps_aside: bool,
    /// After `SAME`, it mostly stops searching, and ends on the column or row that the clue has settled.
    pub settles_on_same: bool,
}

impl Habits {
    pub(super) fn of(samples: &[Sample]) -> Self {
        let mut jumps = samples.iter().flat_map(Sample::jumps);
        let cuts = (jumps.clone())
            .filter(|it| it.clue.episode() == Episode::Two && it.possible > 2 && it.to != it.here);
        let slanted = (cuts.clone()).filter(|it| Axis::of_jump(it.here, it.to).is_none());
        let aims = Vec::from_iter(cuts.clone().filter_map(aims_by_range));
        let settles = Vec::from_iter(samples.iter().filter_map(settles_on_same));
        Self {
            moves_along_one_axis: 4 * slanted.count() <= cuts.count(),
            aims_by_range: 3 * aims.iter().filter(|&&it| it).count() > 2 * aims.len(),
            steps_aside: !jumps.any(stays_as_own_mirror),
            settles_on_same: 2 * settles.iter().filter(|&&it| it).count() > settles.len(),
        }
    }
}

fn stays_as_own_mirror(step: &Step) -> bool {
    let is_own_mirror =
        |axis: Axis| axis.length(step.exact) > 1 && step.mirror(axis) == axis.of(step.here);
    step.to == step.here && Axis::BOTH.into_iter().any(is_own_mirror)
}

/// `None` if the jump cannot tell.
fn aims_by_range(step: &Step) -> Option<bool> {
    let axis = Axis::of_jump(step.here, step.to)?;
    let (range, to) = (step.range(axis), axis.of(step.to));
    let tells = step.is_wide(axis) && range != axis.ends(step.building);
    let is_long = step.stride(axis).abs() > 1;
    tells.then(|| is_long && (is_near(to, middle(range)) || is_near(to, step.mirror(axis))))
}

/// `None` if no `SAME` settles a range that was still wide.
fn settles_on_same(sample: &Sample) -> Option<bool> {
    let (step, axis) = sample.steps.windows(2).find_map(|pair| {
        let axis = Axis::of_jump(pair[1].from, pair[1].here)?;
        (pair[1].clue == Clue::Same && pair[0].is_wide(axis)).then_some((&pair[1], axis))
    })?;
    let (end, bomb) = (sample.steps.last()?.to, sample.record.bomb.window());
    let mut rest = sample.steps[step.turn as usize..].iter();
    Some(!rest.any(|it| it.keeps_searching(axis)) && axis.of(end) == axis.of(bomb))
}
