//! The first fact that went wrong inside a bot, from a trace of its variables.
//!
//! The bot plays a few easy `probes`, and the lost game again, while a tracer notes its
//! variables at each answer. One that follows the true bounds, or the true candidates,
//! has a `role`. In the lost game, it is then held to that role.

mod facts;
mod role;
mod trace;

use shared::{Episode, Grid, Point};

use super::{Axis, CauseKind, Review};
use crate::game::{Game, Record, Scenario};
use role::Role;
use trace::moments;
pub use trace::{Snapshot, Trace};

/// A place in the bot's source.
#[derive(Clone, Debug, PartialEq)]
pub enum CodeFinding {
    Variable(VariableFact),
    Crash { turn: u32, file: String, line: u32 },
}

#[derive(Clone, Debug, PartialEq)]
pub struct VariableFact {
    pub turn: u32,
    /// As the bot would write it, such as `low[0]` or `self.left`.
    pub variable: String,
    /// The last line that wrote to it. An argument has none.
    pub line: Option<u32>,
    /// That line ran on this turn.
    pub is_fresh: bool,
    pub wrong: BoundError,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoundError {
    /// A bound has passed the bomb's column or row.
    ShutsOut {
        value: f64,
        axis: Axis,
        bomb: i32,
    },
    /// A bound lets in a column or row that is ruled out.
    LetsIn {
        value: f64,
        is_unchanged: bool,
        axis: Axis,
        ruled_out: i32,
    },
    /// A list of columns or rows has lost the bomb's.
    DropsLine {
        axis: Axis,
        bomb: i32,
    },
    KeepsLine {
        axis: Axis,
        ruled_out: i32,
    },
    /// A list of windows has lost the bomb.
    DropsBomb {
        bomb: Point,
    },
    KeepsWindows {
        held: u64,
        possible: u64,
    },
}

impl BoundError {
    pub(super) fn loses_the_bomb(self) -> bool {
        matches!(
            self,
            Self::ShutsOut { .. } | Self::DropsLine { .. } | Self::DropsBomb { .. }
        )
    }
}

impl CodeFinding {
    /// `None` where no variable fits a role, or none went wrong.
    pub fn find(
        lost: &Record,
        review: &Review,
        trace: &Trace,
        probes: &[(Record, Trace)],
    ) -> Option<Self> {
        if let Some((file, line)) = trace.crash.clone() {
            let turn = lost.turns.len() as u32;
            return Some(Self::Crash { turn, file, line });
        }
        let in_lost = moments(lost, trace);
        // A game that was won shows best what a variable is for, but there may be too few.
        let roles_in = |only_wins: bool| {
            let games = probes.iter().filter(|(probe, _)| probe.won() || !only_wins);
            Role::find(
                &games
                    .flat_map(|(probe, trace)| moments(probe, trace))
                    .collect::<Vec<_>>(),
            )
        };
        let mut roles: Vec<_> = [true, false].into_iter().flat_map(roles_in).collect();
        // Of two names for one bound, the one that keeps to its axis is the more telling.
        roles.sort_by_key(|role| role.may_be_reused);

        // A bound that is too wide is often harmless. It counts if it is so when a jump goes astray.
        let is_about_bounds = |kind| match kind {
            CauseKind::Wall => false,
            CauseKind::Uneven => lost.game.episode() == Episode::One,
            _ => true,
        };
        let astray = review
            .causes
            .iter()
            .find(|cause| is_about_bounds(cause.fault.kind()));
        let too_narrow = roles
            .iter()
            .filter_map(|role| facts::first_too_narrow(role, &in_lost));
        let too_wide = roles
            .iter()
            .filter_map(|role| facts::too_wide_until(role, &in_lost, astray?.turn));
        let first = too_narrow
            .min_by_key(|fact| fact.turn)
            .or_else(|| too_wide.min_by_key(|fact| fact.turn));
        first.map(Self::Variable)
    }

    pub fn turn(&self) -> u32 {
        match self {
            Self::Variable(VariableFact { turn, .. }) | Self::Crash { turn, .. } => *turn,
        }
    }

    pub fn line(&self) -> Option<u32> {
        match self {
            Self::Variable(fact) => fact.line,
            Self::Crash { line, .. } => Some(*line),
        }
    }
}

/// Easy games, with a bomb in each direction, that show how a bot works when it works.
pub fn easy_games(episode: Episode) -> Vec<Scenario> {
    const JUMPS: u32 = 40;
    let starts_and_bombs = [
        (70, 50, 121, 92),
        (92, 71, 31, 22),
        (53, 84, 111, 37),
        (108, 35, 45, 86),
        (9, 110, 89, 48),
        (150, 8, 67, 69),
    ];
    let probe = |(x, y, bomb_x, bomb_y)| {
        let game = Game::new(episode, Grid::new(160, 120).ok()?, Point::new(x, y)).ok()?;
        Scenario::new(game.with_jumps(JUMPS).ok()?, Point::new(bomb_x, bomb_y)).ok()
    };
    starts_and_bombs.into_iter().filter_map(probe).collect()
}
