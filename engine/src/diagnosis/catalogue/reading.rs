//! Episode 2 along one axis, for a bot that misreads some clues.
//!
//! A model says only what range such a bot keeps. Bots aim in a few known ways, so the next jump along that
//! axis shows whether the bot has the model's range or the true one. If the two are too alike for that, the
//! end of the game shows it: a bot that has dropped the bomb comes to rest in the range that it kept.

use shared::Clue;

use super::{Form, Lead, Sample, Sighting, Testimony};
use crate::diagnosis::step::{Range, Step, holds, is_near, middle};
use crate::review::Axis;

/// Where a bot may think that a clue divides its range.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cut {
    /// This is the right one.
    Halfway,
    AtLanding,
    AtTakeOff,
    AtMiddleOfRange,
}

impl Cut {
    pub(super) const ALL: [Self; 4] = [
        Self::Halfway,
        Self::AtLanding,
        Self::AtTakeOff,
        Self::AtMiddleOfRange,
    ];

    /// Each way to cut after `WARMER`, with each way after any other clue.
    pub(super) fn pairs() -> impl Iterator<Item = [Self; 2]> {
        (Self::ALL.into_iter()).flat_map(|warmer| Self::ALL.map(|other| [warmer, other]))
    }

    /// What a bot with one of those pairs keeps of its range.
    pub(super) fn narrow(cuts: [Self; 2], step: &Step, axis: Axis, range: Range) -> Range {
        let cut = cuts[usize::from(step.clue != Clue::Warmer)];
        step.cut_at(axis, range, cut.twice(step, axis, range))
    }

    /// Twice the cut, which may lie between two windows.
    pub(super) fn twice(self, step: &Step, axis: Axis, (low, high): Range) -> i32 {
        let (from, here) = (axis.of(step.from), axis.of(step.here));
        match self {
            Self::Halfway => from + here,
            Self::AtLanding => 2 * here,
            Self::AtTakeOff => 2 * from,
            Self::AtMiddleOfRange => low + high,
        }
    }
}

/// `misread` gets a turn and the range before it. It returns `None` for a clue that the model reads rightly.
pub(super) fn testimony(
    sample: &Sample,
    axis: Axis,
    (form, lead): (Form, fn(Range, Range) -> Lead),
    misread: impl Fn(&Step, Range) -> Option<Range>,
) -> Option<Testimony> {
    let bomb = axis.of(sample.record.bomb.window());
    let whole = sample.steps[0].range(axis);
    let mut kept = whole;
    let (mut sighting, mut fits_model) = (None::<Sighting>, None);
    for step in sample.jumps() {
        let (before, sound) = (kept, step.narrow(axis, kept));
        kept = misread(step, before).unwrap_or(sound);
        let drops_bomb = holds(sound, bomb) && !holds(kept, bomb);
        if kept != sound && (sighting.is_none() || drops_bomb) {
            let keeps_too_much = kept.1 - kept.0 > sound.1 - sound.0 + 2;
            sighting = Some(Sighting {
                kept,
                is_harmful: drops_bomb || keeps_too_much,
                ..Sighting::new(form, step, axis, lead(before, kept))
            });
        }
        // A bot may open as it likes, and has nothing to aim at once one column or row is left.
        if fits_model.is_none() && step.stride(axis) != 0 && kept != whole && kept.0 < kept.1 {
            // A bot that goes straight back may have made no use of the clue at all.
            let goes_back = step.to == step.from && fits(step, axis, before);
            fits_model =
                tells_apart(step, axis, kept).filter(|&fits_kept| !(fits_kept && goes_back));
        }
    }
    let fits_model = fits_model.or_else(|| comes_to_rest(sample, axis, kept));
    Some(sighting?.testimony(fits_model?))
}

/// Whether the bot ends in the range that the model `kept`. `None` if that has the bomb, or is too wide to tell.
fn comes_to_rest(sample: &Sample, axis: Axis, kept @ (low, high): Range) -> Option<bool> {
    let (record, ends) = (
        &sample.record,
        Vec::from_iter(sample.jumps().map(|it| axis.of(it.to))),
    );
    // A bot that ends by itself has given its last word. Any other must have stayed there.
    let mut last = ends
        .iter()
        .rev()
        .take(2 - usize::from(record.no_answer.is_some()));
    let rests = !record.won() && last.all(|it| [low, high].contains(it));
    // A bot that aims at nothing ends at a wall, as the model's range then does.
    let aims = |it: &Step| {
        [it.mirror(axis), middle(it.range(axis))]
            .iter()
            .any(|&aim| is_near(aim, axis.of(it.to)))
    };
    let opening = sample.jumps().find(|it| it.stride(axis) != 0);
    let tells = high - low <= 1 && opening.is_none_or(aims) || record.won();
    (tells && !holds(kept, axis.of(record.bomb.window()))).then_some(rests)
}

/// Whether the jump fits the `kept` range. `None` if it fits the true one too, or a wall explains it.
fn tells_apart(step: &Step, axis: Axis, kept: Range) -> Option<bool> {
    let fits_truth = fits(step, axis, step.range(axis)) || fits(step, axis, axis.ends(step.exact));
    let (here, mirror) = (axis.of(step.here), kept.0 + kept.1 - axis.of(step.here));
    let heads_for_wall =
        !step.is_inside(axis, mirror) && step.stride(axis) * (mirror - here).signum() > 0;
    match (fits(step, axis, kept), fits_truth) {
        (false, true) => (kept != step.range(axis)).then_some(false),
        (false, false) => (!heads_for_wall).then_some(false),
        (true, false) => (!step.is_wall(axis, axis.of(step.to))).then_some(true),
        (true, true) => None,
    }
}

/// Whether the jump goes to the mirror image in this range, to the wall before that, to its middle or to an end.
pub(super) fn fits(step: &Step, axis: Axis, range @ (low, high): Range) -> bool {
    let (mirror, (_, last)) = (low + high - axis.of(step.here), axis.ends(step.building));
    let aims = [mirror, mirror.clamp(0, last), middle(range), low, high];
    aims.iter().any(|&aim| is_near(aim, axis.of(step.to)))
}
