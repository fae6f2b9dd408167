//! The bot moves x and y in one jump, and reads the clue as if only one of them had moved, or as about each.
//!
//! Many bots do that just once, as they turn from the columns to the rows. It then costs only the bombs near
//! the cut, so those are the ones to try.

use super::reading::Cut;
use super::*;
use crate::diagnosis::step::holds;

pub(super) const ENTRY: Entry = Entry::new("diagonal-clue", Some(Episode::Two), |_| {
    on_each_axis(Cut::pairs(), testimony)
})
.provoked_by(|samples| games_with_turn(samples, misleads));

/// Whether the jump gets another clue than its part along the rows would.
fn misleads(&Step { here, to, .. }: &Step, bomb: Point) -> bool {
    let clue = |to| Episode::Two.clue(Some(here), to, bomb);
    here.x != to.x && here.y != to.y && clue(to) != clue(Point::new(here.x, to.y))
}

fn testimony(sample: &Sample, axis: Axis, cuts: [Cut; 2]) -> Option<Testimony> {
    reading::testimony(
        sample,
        axis,
        (Form::DiagonalClue, |_, _| Lead::SideStep),
        |step, range| {
            let is_diagonal = step.from.x != step.here.x && step.from.y != step.here.y;
            // A bot that has moved to a column that is ruled out, or stays where it is, was done with its search.
            let is_on_track = holds(step.range(axis.other()), axis.other().of(step.here));
            (is_diagonal && is_on_track && step.to != step.here)
                .then(|| Cut::narrow(cuts, step, axis, range))
        },
    )
}
