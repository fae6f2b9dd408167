//! The bot mixes up the two axes: in the size, in its start, in the letters of a clue, or in its answer.

use super::halving::{Turn, first_difference, narrow, turns};
use super::*;
use crate::diagnosis::step::middle;

pub(super) const ENTRY: Entry = Entry::new("swapped-axes", Some(Episode::One), |_| {
    on_each_axis(SWAPS, testimony)
});

/// Whether a model takes the size, the start and the letter from the other axis.
type Swap = (Form, [bool; 3]);
const SWAPS: [Swap; 5] = [
    (Form::SwapsSize, [true, false, false]),
    (Form::SwapsStart, [false, true, false]),
    (Form::SwapsStart, [true, true, false]),
    (Form::SwapsLetters, [false, false, true]),
    (Form::SwapsAnswer, [true, true, true]),
];

/// A bot that prints one coordinate twice has not swapped the two, so that takes both axes.
fn testimony(sample: &Sample, axis: Axis, swap @ (form, _): Swap) -> Option<Testimony> {
    match (form, on_axis(sample, axis.other(), swap)) {
        (Form::SwapsAnswer, Some(Testimony::Against)) => Some(Testimony::Against),
        _ => on_axis(sample, axis, swap),
    }
}

fn on_axis(sample: &Sample, axis: Axis, (form, swaps): Swap) -> Option<Testimony> {
    let [size, start, letter] =
        swaps.map(|is_swapped| if is_swapped { axis.other() } else { axis });
    first_difference(
        turns(sample, axis, 1).take(1),
        form,
        |&Turn { step, .. }| {
            let (building, here) = (size.ends(step.building), start.of(step.here));
            let kept = narrow(building, here, step.letter(letter));
            let lead = match form {
                Form::SwapsSize => Lead::Size(size),
                Form::SwapsStart => Lead::Input(here),
                Form::SwapsLetters => Lead::Bound(building, kept),
                _ => Lead::Print,
            };
            (kept != building).then_some((middle(kept), lead))
        },
    )
}
