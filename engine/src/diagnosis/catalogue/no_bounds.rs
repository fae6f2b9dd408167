//! The bot follows each clue, and keeps no range: it moves by a stride, or forgets the earlier clues.

use shared::{Clue, Direction};

use super::halving::{Turn, first_difference, first_heeded_turn, narrow, turns};
use super::*;
use crate::diagnosis::step::middle;

pub(super) const ENTRY: Entry = Entry::new("no-bounds", Some(Episode::One), models);

fn models(Evidence { samples, .. }: &Evidence) -> Vec<Model> {
    let first = first_heeded_turn(samples);
    let clues = Direction::ALL.map(|it| (Clue::Toward(it), first));
    let mut models = on_each_axis(clues, forgets_clues);
    models.extend(on_each_axis([0, 1], halves_stride));
    models.extend(Axis::BOTH.map(|axis| has_own_stride(samples, axis)));
    models
}

/// After this clue, it goes halfway to the wall.
fn forgets_clues(sample: &Sample, axis: Axis, (clue, first): (Clue, u32)) -> Option<Testimony> {
    first_difference(turns(sample, axis, first), Form::ForgetsClues, |turn| {
        let kept = narrow((0, turn.last), turn.here, turn.letter);
        (turn.step.clue == clue && turn.letter != 0).then_some((middle(kept), Lead::Reset))
    })
}

/// Its first jump is as long to one side as to the other, whatever room there is, unless a wall stops it.
fn has_own_stride(samples: &[Sample], axis: Axis) -> Model {
    let first_jump = move |it| turns(it, axis, 1).next().filter(|it| it.letter != 0);
    let strides = Vec::from_iter(samples.iter().filter_map(|sample| {
        let turn = first_jump(sample)?;
        let stride = turn.step.stride(axis) * turn.letter;
        Some((sample.record.game, turn.letter, stride))
    }));
    model(move |sample| {
        first_difference(turns(sample, axis, 1).take(1), Form::Strides, |turn| {
            let is_opposite = |it: &&(_, _, _)| (it.0, it.1) == (sample.record.game, -turn.letter);
            let &(.., stride) = strides.iter().find(is_opposite).filter(|it| it.2 > 0)?;
            let stopped_at_wall = turn.step.is_wall(axis, turn.here - turn.letter * stride);
            let to = turn.here + turn.letter * stride;
            let may_leave = !turn.step.is_inside(axis, turn.to);
            let to = if may_leave {
                to
            } else {
                to.clamp(0, turn.last)
            };
            (!stopped_at_wall).then_some((to, Lead::Move))
        })
    })
}

/// Each jump is exactly half as long as the one before, so what rounding takes away is never made up for.
fn halves_stride(sample: &Sample, axis: Axis, rounds_up: i32) -> Option<Testimony> {
    let turns = Vec::from_iter(turns(sample, axis, 1).take_while(|it| it.letter != 0));
    let is_halved = |pair: &[Turn]| {
        let half = (pair[0].step.stride(axis).abs() + rounds_up) / 2;
        [half, half.max(1)].contains(&(pair[1].step.stride(axis) * pair[1].letter))
    };
    let misses_middle = |it: &&Turn| (2 * it.to - it.range.0 - it.range.1).abs() > 1;
    let turn = turns.iter().skip(1).find(misses_middle)?;
    let sighting = turn.sighting(Form::Strides, Lead::Move);
    Some(sighting.testimony(turns.windows(2).all(is_halved)))
}
