//! The bot goes the opposite way on one axis, most often because it counts the rows from the ground up.

use super::halving::{narrow, turns};
use super::*;

pub(super) const ENTRY: Entry = Entry::new("reversed-direction", Some(Episode::One), |_| {
    on_each_axis([()], testimony)
});

fn testimony(sample: &Sample, axis: Axis, (): ()) -> Option<Testimony> {
    let turn = turns(sample, axis, 1).next().filter(|it| it.letter != 0)?;
    let lead = Lead::Bound(turn.before, narrow(turn.before, turn.here, -turn.letter));
    let goes_back = (turn.to - turn.here).signum() == -turn.letter;
    Some(
        turn.sighting(Form::ReversesDirection, lead)
            .testimony(goes_back),
    )
}
