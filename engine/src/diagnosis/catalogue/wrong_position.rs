//! The bot reckons from somewhere that it is not: from its start for ever, or at first from a corner or the centre.

use super::halving::{first_difference, narrow, turns};
use super::*;
use crate::diagnosis::step::{is_near, middle};

pub(super) const ENTRY: Entry = Entry::new("wrong-position", Some(Episode::One), models);

fn models(_: &Evidence) -> Vec<Model> {
    let starts: [fn(i32) -> i32; 2] = [|_| 0, |last| (last + 1) / 2];
    let models = [
        on_each_axis([true, false], never_stores_position),
        on_each_axis(starts, ignores_start),
        on_each_axis([()], target_starts_at_zero),
    ];
    models.into_iter().flatten().collect()
}

fn never_stores_position(sample: &Sample, axis: Axis, keeps_bounds: bool) -> Option<Testimony> {
    let start = axis.of(sample.record.game.start());
    let building = axis.ends(sample.record.game.grid().rect());
    let mut kept = building;
    first_difference(turns(sample, axis, 1), Form::NeverStoresPosition, |turn| {
        kept = narrow(
            if keeps_bounds { kept } else { building },
            start,
            turn.letter,
        );
        (turn.letter != 0).then_some((middle(kept), Lead::Print))
    })
}

/// `start` gets the building's last column or row.
fn ignores_start(sample: &Sample, axis: Axis, start: fn(i32) -> i32) -> Option<Testimony> {
    first_difference(turns(sample, axis, 1).take(1), Form::IgnoresStart, |turn| {
        let kept = narrow(turn.before, start(turn.last), turn.letter);
        (turn.letter != 0).then_some((middle(kept), Lead::Input(turn.here)))
    })
}

/// It answers from variables that only a letter of a clue sets. A bot that stays at 0 after R or D too has
/// another mistake.
fn target_starts_at_zero(sample: &Sample, axis: Axis, (): ()) -> Option<Testimony> {
    let first = turns(sample, axis, 1).next()?;
    if first.letter > 0 && is_near(first.to, 0) && first.here > 0 {
        return Some(Testimony::Against);
    }
    first_difference([first].into_iter(), Form::TargetStartsAtZero, |turn| {
        (turn.letter == 0).then_some((0, Lead::OldAnswer))
    })
}
