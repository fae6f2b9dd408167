//! The price of a jump: the jumps still needed after it, less those needed after the best found.

use std::collections::HashMap;

use shared::{Episode, Point, Rect};

use super::cause::WORTH_NAMING;
use super::position::{Move, Position};
use super::span::Span;
use super::{Axis, Jump};
use crate::game::limits::fewest_jumps;
use crate::game::middle_window;

/// Episode 2's estimates are no finer than this many jumps.
const NOISE: f64 = 0.25;
/// A jump is charged no more than itself, even if it also spoils the next.
const MAX_WASTE: f64 = 1.0;
/// With no more windows than this, landing is best, however the bot searches.
const LANDING: u64 = 2;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum CostModel {
    /// Episode 1.
    Exact,
    /// Episode 2, against the best jump along the bot's own axis.
    OneAxis,
    /// Episode 2, against our own search.
    AnyAngle,
}

/// Episode 2: whether the bot searches one axis at a time, as three cuts of four show.
fn cuts_along_axes(moves: &[Move]) -> bool {
    // Whatever the bot, the last few jumps may be slanted.
    let cuts = moves
        .iter()
        .filter(|it| it.before.count > LANDING && !it.stands_still());
    4 * cuts.clone().filter(|it| it.axis().is_some()).count() >= 3 * cuts.count()
}

impl CostModel {
    pub(super) fn for_bot(episode: Episode, moves: &[Move]) -> Self {
        match episode {
            Episode::One => Self::Exact,
            Episode::Two if cuts_along_axes(moves) => Self::OneAxis,
            Episode::Two => Self::AnyAngle,
        }
    }

    pub(super) fn price(self, moves: &[Move]) -> Vec<Jump> {
        let mut axis = moves.iter().find_map(Move::axis).unwrap_or(Axis::X);
        // The windows only ever get fewer, so their count stands for them. A stuck bot is priced once.
        let mut known = HashMap::new();
        let priced = moves.iter().map(|played| {
            axis = played.axis().unwrap_or(axis);
            let key = (
                played.before.count,
                played.before.here,
                played.to,
                played.is_last,
            );
            let jump = known
                .entry(key)
                .or_insert_with(|| self.price_one(played, axis));
            Jump {
                turn: played.turn,
                pace: self.pace(&moves[0].before, played.turn - 1),
                ..*jump
            }
        });
        priced.collect()
    }

    /// `axis` is the one that the bot last moved along.
    fn price_one(self, played: &Move, axis: Axis) -> Jump {
        let position = &played.before;
        let mut own = position.own_jump();
        if played.is_last && !position.possible.contains(own) {
            own = middle_window(&position.possible).unwrap_or(own);
        }
        let best = position.choice(own);
        let choice = |to| {
            if to == best.to {
                best
            } else {
                position.choice(to)
            }
        };
        let along_axis = self
            .along_an_axis(position, axis)
            .filter(|_| !played.is_last);
        let rival = along_axis.unwrap_or(best.to);
        let extra = || self.needed_after(position, played.to) - self.needed_after(position, rival);
        let wasted = match played.is_last {
            true if position.possible.contains(played.to) => 0.0,
            true => extra().max(WORTH_NAMING),
            false if [best.to, rival].contains(&played.to) => 0.0,
            false => extra(),
        };
        let is_waste = wasted >= NOISE;
        Jump {
            turn: played.turn,
            from: position.here,
            is_last: played.is_last,
            possible: position.count,
            bounds: position.bounds,
            pace: position.count,
            played: choice(played.to),
            best,
            better: is_waste.then(|| choice(rival)),
            wasted: if is_waste { wasted.min(MAX_WASTE) } else { 0.0 },
            cause: None,
        }
    }

    /// A bot that searches one axis at a time has no use for a slanted jump, until it is time to land.
    fn along_an_axis(self, position: &Position, first: Axis) -> Option<Point> {
        if self != Self::OneAxis || position.count <= LANDING {
            return None;
        }
        let along =
            |axis: Axis| Some(axis.set(position.here, Span::of(position, axis).best_jump()?));
        along(first).or_else(|| along(first.other()))
    }

    /// For the worst clue.
    fn needed_after(self, position: &Position, to: Point) -> f64 {
        let parts: Vec<_> = position.after(to).map(|(_, next)| next).collect();
        let most = parts.iter().map(|next| next.count).max().unwrap_or(0);
        // Even with a jump lost, an eighth of the windows take no longer. That spares a search.
        let may_be_worst = |next: &&Position| self != Self::AnyAngle || 8 * next.count > most;
        parts
            .iter()
            .filter(may_be_worst)
            .map(|next| self.needed(next))
            .fold(0.0, f64::max)
    }

    fn needed(self, position: &Position) -> f64 {
        match self {
            Self::Exact => fewest_jumps(Episode::One, &position.possible).into(),
            _ if position.count <= LANDING => position.count as f64,
            Self::OneAxis => {
                let [x, y] = Axis::BOTH.map(|axis| Span::of(position, axis).jumps_needed());
                let filled = position.count as f64 / position.bounds.area() as f64;
                (x + y + filled.log2()).max(1.0) + 1.0
            }
            // With the next jump in view, coming back from a wall gets its credit.
            Self::AnyAngle => {
                1.0 + (position.choice(position.own_jump()).leaves as f64 + 1.0).log2()
            }
        }
    }

    fn pace(self, start: &Position, jumps: u32) -> u64 {
        let halved = |number: u64| number.checked_shr(jumps).unwrap_or(0).max(1);
        let sides = |rect: Rect| halved(rect.width() as u64) * halved(rect.height() as u64);
        match self {
            Self::Exact => sides(start.bounds),
            Self::OneAxis | Self::AnyAngle => halved(start.count),
        }
    }
}
