//! Episode 1 along one axis, as a bot that halves sees it. The models of that episode change one thing in this.

use super::{Form, Lead, Sample, Sighting, Testimony};
use crate::diagnosis::step::{Range, Step, holds, is_near, middle};
use crate::review::Axis;

/// Sound bots round in several ways, so a prediction tells only if it is further than this from the middle.
const ROUNDING: i32 = 3;

pub(super) struct Turn<'a> {
    pub step: &'a Step,
    pub axis: Axis,
    /// See [`Step::letter`].
    pub letter: i32,
    pub here: i32,
    pub to: i32,
    /// The last column or row of the building.
    pub last: i32,
    /// The bounds before and after the clue. Each letter moves one of them to beside the bot.
    pub before: Range,
    pub range: Range,
}

impl Turn<'_> {
    pub(super) fn sighting(&self, form: Form, lead: Lead) -> Sighting {
        Sighting::new(form, self.step, self.axis, lead)
    }

    /// Whether the answer is what it would be without the clue's letter for this axis.
    pub(super) fn ignores_letter(&self) -> bool {
        self.to == self.here || is_near(self.to, middle(self.before))
    }

    /// Whether the jump can tell a bot that ignores the letter from one that does not.
    pub(super) fn tests_letter(&self) -> bool {
        let is_far = |other: i32| (middle(self.range) - other).abs() > ROUNDING;
        self.letter != 0 && is_far(self.here) && is_far(middle(self.before))
    }
}

pub(super) fn narrow((low, high): Range, here: i32, letter: i32) -> Range {
    match letter {
        1 => (here + 1, high),
        -1 => (low, here - 1),
        _ => (low, high),
    }
}

/// The turns from `first` on.
pub(super) fn turns(sample: &Sample, axis: Axis, first: u32) -> impl Iterator<Item = Turn<'_>> {
    let building = axis.ends(sample.record.game.grid().rect());
    let steps = sample.jumps().filter(move |step| step.turn >= first);
    steps.scan(building, move |range, step| {
        let (before, here, letter) = (*range, axis.of(step.here), step.letter(axis));
        *range = narrow(before, here, letter);
        Some(Turn {
            step,
            axis,
            letter,
            here,
            to: axis.of(step.to),
            last: building.1,
            before,
            range: *range,
        })
    })
}

/// The first turn on which the bot heeds its clue. Some sound bots begin with a jump to the centre.
pub(super) fn first_heeded_turn(samples: &[Sample]) -> u32 {
    1 + u32::from(crate::diagnosis::protocol::first_answer_ignores_clue(
        samples,
    ))
}

/// Judges a model by the first of its predictions that a sound bot would not fit.
pub(super) fn first_difference<'a>(
    mut turns: impl Iterator<Item = Turn<'a>>,
    form: Form,
    mut predict: impl FnMut(&Turn) -> Option<(i32, Lead)>,
) -> Option<Testimony> {
    turns.find_map(|turn| {
        let (predicted, lead) = predict(&turn)?;
        let is_far = |range| (predicted - middle(range)).abs() > ROUNDING;
        let tells = is_far(turn.range) && is_far(turn.step.range(turn.axis));
        tells.then(|| {
            turn.sighting(form, lead)
                .testimony(is_near(predicted, turn.to))
        })
    })
}

/// Judges a model that differs from a sound bot by no more than rounding, so it must predict every jump
/// exactly. The harm shows when the bot lands where a clue has ruled out, and the comparison ends there.
pub(super) fn every_jump<'a>(
    turns: impl Iterator<Item = Turn<'a>>,
    predict: impl Fn(&Turn) -> i32,
    sighting: impl Fn(&Turn) -> Option<Sighting>,
) -> Option<Testimony> {
    for turn in turns.filter(|it| it.letter != 0) {
        if turn.to != predict(&turn) {
            return Some(Testimony::Against);
        }
        if !holds(turn.range, turn.to) {
            return sighting(&turn).map(Testimony::For);
        }
    }
    None
}
