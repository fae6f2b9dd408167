//! The bot stands in the middle of its range, and so is its own mirror image. It jumps in place, which always
//! gets `SAME`, and takes that for a find.

use super::*;
use crate::diagnosis::games;

pub(super) const ENTRY: Entry = Entry::new("same-in-place", Some(Episode::Two), |_| {
    on_each_axis([()], testimony)
})
.provoked_by(provoking_games);

/// Half of them start in the middle column, and half in the middle row.
fn provoking_games(_: &[Sample]) -> Vec<Scenario> {
    let starts = [Point::new(20, 9), Point::new(12, 16)].into_iter();
    let bombs = [(7, 25), (33, 4), (30, 29), (2, 11)].map(|(x, y)| Point::new(x, y));
    let from = |start| bombs.map(|bomb| games::scenario(Episode::Two, (41, 33), start, bomb));
    starts.flat_map(from).flatten().collect()
}

fn testimony(sample: &Sample, axis: Axis, (): ()) -> Option<Testimony> {
    // A bot that aims at the middle ends up in place too, but it has not taken that for a find.
    let mirrors = || {
        sample
            .jumps()
            .any(|it| it.stride(axis).abs() > 2 && axis.of(it.to) == it.mirror(axis))
    };
    reading::testimony(
        sample,
        axis,
        (Form::SameInPlace, |_, _| Lead::LastMove),
        |step, (low, high)| {
            let here = axis.of(step.here);
            let is_own_mirror =
                step.turn > 1 && step.from == step.here && low < high && low + high == 2 * here;
            let goes_on = || {
                sample
                    .jumps()
                    .any(|it| it.turn >= step.turn && it.to != it.here)
            };
            (is_own_mirror && (goes_on() || mirrors())).then_some((here, here))
        },
    )
}
