//! The bot reads the clue of a jump along one axis as a clue about the other, as it turns to that one.

use shared::Clue;

use super::*;

pub(super) const ENTRY: Entry = Entry::new("stale-clue", Some(Episode::Two), |_| {
    on_each_axis([Clue::Warmer, Clue::Colder], testimony)
});

/// It has not moved along this axis, so it cuts where it stands. Its code decides which clue means `greater`.
fn testimony(sample: &Sample, axis: Axis, greater: Clue) -> Option<Testimony> {
    reading::testimony(
        sample,
        axis,
        (Form::StaleClue, Lead::Guard),
        |step, (low, high)| {
            let here = axis.of(step.here);
            let turns =
                Axis::of_jump(step.from, step.here) == Some(axis.other()) && step.stride(axis) != 0;
            (turns && low < high).then(|| match step.clue {
                Clue::Same => (here, here),
                clue if clue == greater => (low.max(here + 1), high),
                _ => (low, high.min(here - 1)),
            })
        },
    )
}
