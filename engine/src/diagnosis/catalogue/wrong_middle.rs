//! The bot keeps the right range, and has a wrong formula for its middle.

use super::halving::{Turn, every_jump, first_difference, turns};
use super::*;

pub(super) const ENTRY: Entry = Entry::new("wrong-middle", Some(Episode::One), models);

type Formula = (Form, fn(i32, i32) -> i32);
const FORMULAS: [Formula; 2] = [
    (Form::JumpsToHalfTheWidth, |low, high| (high - low) / 2),
    (Form::HalvesOnlyOneEnd, |low, high| low + high / 2),
];

fn models(_: &Evidence) -> Vec<Model> {
    let mut models = on_each_axis(FORMULAS, jumps_to);
    models.extend(on_each_axis([()], moves_by_half_the_width));
    models
}

fn jumps_to(sample: &Sample, axis: Axis, (form, formula): Formula) -> Option<Testimony> {
    first_difference(turns(sample, axis, 1), form, |turn| {
        (turn.letter != 0).then_some((formula(turn.range.0, turn.range.1), Lead::Formula))
    })
}

/// The bot stands beside the range, so this falls one short, and never reaches the last two windows.
fn moves_by_half_the_width(sample: &Sample, axis: Axis, (): ()) -> Option<Testimony> {
    let predict = |it: &Turn| it.here + it.letter * ((it.range.1 - it.range.0) / 2);
    every_jump(turns(sample, axis, 1), predict, |turn| {
        Some(turn.sighting(Form::MovesByHalfTheWidth, Lead::Formula))
    })
}
