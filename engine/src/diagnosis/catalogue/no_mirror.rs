//! The bot does not know that a jump cuts halfway between its ends. So it jumps to the middle of its range as
//! in episode 1, or probes by single steps, and a clue rules out far less than half.

use super::*;
use crate::diagnosis::step::{is_near, middle};

pub(super) const ENTRY: Entry =
    Entry::new("no-mirror", Some(Episode::Two), |_| vec![model(testimony)]);

/// Some sound bots open in such a way, so the game is judged by most of its jumps.
fn testimony(sample: &Sample) -> Option<Testimony> {
    let telling = Vec::from_iter(sample.jumps().filter_map(|step| {
        let axis = Axis::BOTH
            .into_iter()
            .find(|&axis| could_mirror(step, axis))?;
        Some((step, axis))
    }));
    let as_predicted = Vec::from_iter(telling.iter().filter(|(step, _)| aims_naively(step)));
    let &(step, axis) = as_predicted.first().copied().or(telling.first())?;
    let sighting = Sighting::new(Form::NoMirror, step, axis, Lead::Formula);
    Some(sighting.testimony(3 * as_predicted.len() > 2 * telling.len()))
}

/// Whether the jump is along this axis, and nothing speaks against the mirror image.
fn could_mirror(step: &Step, axis: Axis) -> bool {
    let (here, mirror) = (axis.of(step.here), step.mirror(axis));
    step.stride(axis) != 0
        && step.is_wide(axis)
        && step.is_inside(axis, mirror)
        && !step.is_wall(axis, here)
        && (mirror - here).abs() > 6
}

fn aims_naively(step: &Step) -> bool {
    Axis::BOTH.into_iter().all(|axis| {
        let (range, to) = (axis.ends(step.exact), axis.of(step.to));
        let aims = [axis.of(step.here), middle(range)];
        step.stride(axis) == 0
            || aims.iter().any(|&aim| is_near(aim, to)) && !is_near(to, step.mirror(axis))
    })
}
