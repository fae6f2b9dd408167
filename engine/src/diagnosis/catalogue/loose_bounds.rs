//! The bot moves a bound to its own position, or behind it, though the clue rules that out too.
//!
//! That shifts its aim by half a window, which other rounding would do as well. But a bound that is still at
//! its wall is not loose. So the aim is measured for each letter, with the far bound at its wall and without.

use super::halving::{Turn, every_jump, first_heeded_turn, turns};
use super::*;
use crate::diagnosis::step::holds;

pub(super) const ENTRY: Entry = Entry::new("loose-bounds", Some(Episode::One), models);

/// Whole division, and Python's `round`, which goes to the even neighbour.
const HALVINGS: [fn(i32) -> i32; 2] = [
    |sum| sum.div_euclid(2),
    |sum| (f64::from(sum - 1) / 2.0).round_ties_even() as i32,
];

fn models(Evidence { samples, .. }: &Evidence) -> Vec<Model> {
    let first = first_heeded_turn(samples);
    let on_axis = |axis| HALVINGS.map(|halve| fitted_to(samples, axis, first, halve));
    Axis::BOTH.into_iter().flat_map(on_axis).flatten().collect()
}

/// Which of the four measures a turn belongs to.
fn case(turn: &Turn) -> usize {
    match (turn.letter, turn.range) {
        (-1, (0, _)) => 0,
        (-1, _) => 1,
        (_, (_, high)) if high == turn.last => 2,
        _ => 3,
    }
}

/// The model jumps to `(low + high + shift) / 2`, with the shifts that the bot shows.
fn fitted_to(samples: &[Sample], axis: Axis, first: u32, halve: fn(i32) -> i32) -> Option<Model> {
    let mut seen = [None; 4];
    for sample in samples {
        let turns = turns(sample, axis, first).take_while(|it| holds(it.range, it.to));
        for turn in turns.filter(|it| it.letter != 0 && it.step.is_wide(axis)) {
            let shift = Some(2 * turn.to - turn.range.0 - turn.range.1);
            seen[case(&turn)] = seen[case(&turn)].max(shift);
        }
    }
    let shifts = [seen[0]?, seen[1]?, seen[2]?, seen[3]?];
    let [back_to_wall, back, forth_to_wall, forth] = shifts;
    let is_low_loose = back < back_to_wall || forth_to_wall.max(forth) < 0;
    let is_high_loose = forth > forth_to_wall || back_to_wall.min(back) > 1;
    let predict = move |it: &Turn| halve(it.range.0 + it.range.1 + shifts[case(it)]);
    Some(model(move |sample| {
        every_jump(turns(sample, axis, first), predict, |landing| {
            let (letter, is_loose) = match landing.to < landing.range.0 {
                true => (1, is_low_loose),
                false => (-1, is_high_loose),
            };
            let set = turns(sample, axis, first).find(|it| is_loose && it.letter == letter)?;
            let sighting = landing.sighting(Form::LooseBound, Lead::Bound(set.before, set.range));
            Some(sighting.following_turn(set.step.turn))
        })
    }))
}
