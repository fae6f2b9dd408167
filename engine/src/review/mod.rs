//! What each jump of a game cost, why, and what was better.
//!
//! A jump is judged by what the bot knew when it made it, and by the worst clue that could follow,
//! so luck plays no part. `cost_model` prices the jumps, `cause_finder` finds the cause of each price,
//! and `cause` groups and ranks those.

mod axis;
mod cause;
mod cause_finder;
mod cost_model;
mod lost_track;
mod position;
mod span;

use shared::{Point, Rect};

use crate::game::{Record, Verdict};
pub use axis::{Axis, End};
pub use cause::{Cause, CauseKind};
use cost_model::CostModel;
use position::Move;

#[derive(Clone, Debug)]
pub struct Review {
    /// One for each turn that ended on a window of the building.
    pub jumps: Vec<Jump>,
    /// Costliest first.
    pub causes: Vec<Cause>,
    /// Episode 2: the bot searches one axis at a time, and is measured against jumps of that kind.
    pub one_axis: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Jump {
    /// Counted from 1.
    pub turn: u32,
    pub from: Point,
    /// The game allows no jump after it, so all that counts is whether it lands on a possible window.
    pub is_last: bool,
    /// The windows that were possible before it, and the rectangle around them.
    pub possible: u64,
    pub bounds: Rect,
    /// What `possible` would be, had every jump halved the windows (in episode 1, both sides).
    pub pace: u64,
    pub played: Choice,
    /// What our own search does from the same place.
    pub best: Choice,
    /// The jump to offer instead, if this one wasted something. It suits the bot's way of searching.
    pub better: Option<Choice>,
    /// In jumps, against `better`.
    pub wasted: f64,
    /// A jump that a wall cut short has one even if the waste belongs to the jump before it.
    pub cause: Option<CauseKind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub to: Point,
    /// The most windows that it can leave possible.
    pub leaves: u64,
}

impl Review {
    pub fn of(record: &Record) -> Self {
        let moves = Move::all_of(record);
        let model = CostModel::for_bot(record.game.episode(), &moves);
        let mut jumps = model.price(&moves);
        cause_finder::set_causes(record, &moves, &mut jumps);
        Self {
            causes: cause::rank(&mut jumps),
            jumps,
            one_axis: model == CostModel::OneAxis,
        }
    }

    /// In jumps.
    pub fn wasted(&self) -> f64 {
        self.causes.iter().fold(0.0, |sum, it| sum + it.wasted)
    }

    /// The turn to look at: where the costliest cause shows, or else where the game ended.
    pub fn blamed_turn(&self, record: &Record) -> u32 {
        match (record.verdict, self.causes.first()) {
            (Verdict::OutOfJumps | Verdict::Won, Some(cause)) => cause.turn,
            _ => record.turns.len() as u32,
        }
    }

    pub fn jump(&self, turn: u32) -> Option<&Jump> {
        self.jumps.get((turn as usize).checked_sub(1)?)
    }
}
