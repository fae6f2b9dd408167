//! Holds a variable to its role, through the lost game.

use super::role::{End, Job, Role};
use super::trace::{Moment, Value};
use super::{BoundError, VariableFact};
use crate::review::Axis;

/// The first turn on which it leaves out the bomb.
pub(super) fn first_too_narrow(role: &Role, moments: &[Moment]) -> Option<VariableFact> {
    moments.iter().find_map(|moment| {
        fact(
            role,
            moment,
            too_narrow(role.job, moment, value(role, moment)?)?,
        )
    })
}

/// If it holds what is ruled out on `turn`, the turn since which it has done so.
pub(super) fn too_wide_until(role: &Role, moments: &[Moment], turn: u32) -> Option<VariableFact> {
    let until = moments.get(..turn as usize)?;
    let facts = until.iter().enumerate().rev().map_while(|(index, moment)| {
        let now = value(role, moment)?;
        let before = index
            .checked_sub(1)
            .and_then(|last| value(role, &until[last]));
        fact(
            role,
            moment,
            too_wide(role.job, moment, now, before == Some(now))?,
        )
    });
    facts.last()
}

/// `None` if on this turn it may be serving the other axis.
fn value(role: &Role, moment: &Moment) -> Option<Value> {
    let value = moment.variables.get(role.variable)?.value;
    let Some(axis) = role.job.axis().filter(|_| role.may_be_reused) else {
        return Some(value);
    };
    let size = f64::from(axis.other().length(moment.building));
    let is_reset = match value {
        Value::Number(number) => moment.turn > 1 && [-1.0, 0.0, size - 1.0, size].contains(&number),
        Value::Numbers { count, .. } => count as f64 == size,
        _ => false,
    };
    (moment.searching == Some(axis) && !is_reset).then_some(value)
}

fn fact(role: &Role, moment: &Moment, wrong: BoundError) -> Option<VariableFact> {
    let variable = moment.variables.get(role.variable)?;
    Some(VariableFact {
        turn: moment.turn,
        variable: role.variable.to_owned(),
        line: variable.line,
        is_fresh: variable.turn == Some(moment.turn),
        wrong,
    })
}

/// The outermost column or row that a bound lets in.
fn edge(bound: f64, end: End, is_exclusive: bool) -> i32 {
    let inclusive = if is_exclusive {
        bound - end.outward()
    } else {
        bound
    };
    end.of((inclusive.ceil(), inclusive.floor())) as i32
}

fn is_beyond(at: i32, limit: i32, end: End) -> bool {
    end.of((at < limit, at > limit))
}

fn too_narrow(job: Job, moment: &Moment, value: Value) -> Option<BoundError> {
    match (job, value) {
        (
            Job::Bound {
                axis,
                end,
                is_exclusive,
            },
            Value::Number(value),
        ) => {
            let bomb = axis.of(moment.bomb);
            is_beyond(bomb, edge(value, end, is_exclusive), end).then_some(BoundError::ShutsOut {
                value,
                axis,
                bomb,
            })
        }
        (Job::Lines(axis @ Axis::X), Value::Numbers { has_x: false, .. })
        | (Job::Lines(axis @ Axis::Y), Value::Numbers { has_y: false, .. })
        | (Job::Lines(axis), Value::Empty) => Some(BoundError::DropsLine {
            axis,
            bomb: axis.of(moment.bomb),
        }),
        (
            Job::Windows,
            Value::Pairs {
                has_bomb: false, ..
            }
            | Value::Empty,
        ) => Some(BoundError::DropsBomb { bomb: moment.bomb }),
        _ => None,
    }
}

fn too_wide(job: Job, moment: &Moment, value: Value, is_unchanged: bool) -> Option<BoundError> {
    let ruled_out = |axis: Axis, end: End, at: i32| {
        let is_window = axis.range(moment.building).contains(&at);
        (is_window && is_beyond(at, end.of(axis.ends(moment.ranges)), end)).then_some(at)
    };
    match (job, value) {
        (
            Job::Bound {
                axis,
                end,
                is_exclusive,
            },
            Value::Number(value),
        ) => {
            let ruled_out = ruled_out(axis, end, edge(value, end, is_exclusive))?;
            Some(BoundError::LetsIn {
                value,
                is_unchanged,
                axis,
                ruled_out,
            })
        }
        (Job::Lines(axis), Value::Numbers { min, max, .. }) => {
            let ruled_out =
                ruled_out(axis, End::Low, min as i32).or(ruled_out(axis, End::High, max as i32))?;
            Some(BoundError::KeepsLine { axis, ruled_out })
        }
        (Job::Windows, Value::Pairs { count, .. }) => {
            (count > moment.possible).then_some(BoundError::KeepsWindows {
                held: count,
                possible: moment.possible,
            })
        }
        _ => None,
    }
}
