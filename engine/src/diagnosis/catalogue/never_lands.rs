//! The bot narrows the bomb down to one window, and goes on cutting, though only a landing wins.

use super::*;

pub(super) const ENTRY: Entry = Entry::new("never-lands", Some(Episode::Two), |_| {
    vec![model(testimony)]
});

/// A sound bot may need two jumps to be sure of a window, and a third to land on it.
const MAX_JUMPS_TO_LAND: usize = 3;

fn testimony(sample: &Sample) -> Option<Testimony> {
    let last_jumps = Vec::from_iter(sample.jumps().filter(|it| it.possible == 1));
    let Some(first) = last_jumps.first() else {
        // A bot that has lost the bomb on the way has another fault.
        return (sample.symptom == Some(Symptom::LosesBomb)).then_some(Testimony::Against);
    };
    let axis = Axis::of_jump(first.here, first.to).unwrap_or(Axis::Y);
    let sighting =
        Sighting::new(Form::NeverLands, first, axis, Lead::LastMove).following_turn(first.turn + 1);
    // A bot that walks a window at a time keeps no range, and so does not know that one window is left.
    let is_long = |it: &Step| Axis::BOTH.iter().any(|&axis| it.stride(axis).abs() > 1);
    let goes_on = last_jumps.len() > MAX_JUMPS_TO_LAND && !sample.record.won();
    Some(sighting.testimony(goes_on && sample.jumps().any(is_long)))
}
