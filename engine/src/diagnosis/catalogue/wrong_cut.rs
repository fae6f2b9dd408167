//! The bot keeps the right side, of a cut that is not halfway between the jump's ends.
//!
//! After a jump to the mirror image, the middle of the range is halfway too. So a bot that cuts there goes
//! wrong only after its other jumps, and perhaps only if one of those gets `SAME`.

use shared::Clue;

use super::reading::Cut;
use super::*;

pub(super) const ENTRY: Entry = Entry::new("wrong-cut", Some(Episode::Two), models)
    .provoked_by(|samples| games_with_turn(samples, gives_same_off_middle));

fn gives_same_off_middle(step: &Step, bomb: Point) -> bool {
    let is_off_middle = |axis: Axis| (axis.of(step.to) - step.mirror(axis)).abs() > 4;
    Axis::of_jump(step.here, step.to).is_some_and(is_off_middle)
        && Episode::Two.clue(Some(step.here), step.to, bomb) == Some(Clue::Same)
}

fn models(_: &Evidence) -> Vec<Model> {
    let mut models = on_each_axis(Cut::pairs().map(|it| (Form::WrongCut, it)), testimony);
    models.extend(on_each_axis(
        Cut::ALL.map(|it| (Form::WrongCutOnSame, [it; 2])),
        testimony,
    ));
    models
}

fn testimony(sample: &Sample, axis: Axis, (form, cuts): (Form, [Cut; 2])) -> Option<Testimony> {
    reading::testimony(sample, axis, (form, Lead::Cut), |step, range| {
        let is_misread = (step.clue == Clue::Same) == (form == Form::WrongCutOnSame);
        let is_along_axis = Axis::of_jump(step.from, step.here) == Some(axis);
        (is_misread && is_along_axis).then(|| Cut::narrow(cuts, step, axis, range))
    })
}
