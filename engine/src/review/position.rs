//! A place in a game, and what a jump from it may lead to.

use shared::{Clue, Episode, Grid, Point, Rect, Region};

use super::{Axis, Choice};
use crate::game::Record;

/// At least one window is possible, and it is not `here`.
#[derive(Clone)]
pub(super) struct Position {
    episode: Episode,
    pub grid: Grid,
    pub here: Point,
    pub possible: Region,
    pub count: u64,
    pub bounds: Rect,
}

impl Position {
    pub(super) fn new(episode: Episode, grid: Grid, here: Point, possible: Region) -> Option<Self> {
        Some(Self {
            episode,
            grid,
            here,
            count: possible.count(),
            bounds: possible.bounds()?,
            possible,
        })
    }

    /// Each clue that a jump may get, and the position that it leads to.
    pub(super) fn after(&self, to: Point) -> impl Iterator<Item = (Clue, Self)> {
        let clues = Clue::all().filter(|clue| clue.episode() == self.episode);
        clues.filter_map(move |clue| {
            let part = self.possible.narrow(Some(self.here), to, clue);
            Some((clue, Self::new(self.episode, self.grid, to, part)?))
        })
    }

    pub(super) fn choice(&self, to: Point) -> Choice {
        let leaves = self.after(to).map(|(_, next)| next.count).max();
        Choice {
            to,
            leaves: leaves.unwrap_or(0),
        }
    }

    pub(super) fn own_jump(&self) -> Point {
        let searched = match self.episode {
            Episode::One => None,
            Episode::Two => bot::jump_from(self.grid, &self.possible, self.here),
        };
        searched.unwrap_or(self.bounds.centre())
    }

    /// Where a jump along `axis` must end to cut the range in the middle, in the building or not.
    pub(super) fn mirror(&self, axis: Axis) -> Point {
        let (low, high) = axis.ends(self.bounds);
        axis.set(self.here, low + high - axis.of(self.here))
    }

    pub(super) fn mirror_is_outside(&self, axis: Axis) -> bool {
        !self.grid.contains(self.mirror(axis))
    }
}

/// A jump that the bot made.
pub(super) struct Move {
    pub turn: u32,
    /// The clue that it answers.
    pub clue: Clue,
    pub before: Position,
    pub to: Point,
    /// The game allows no jump after it.
    pub is_last: bool,
}

impl Move {
    pub(super) fn all_of(record: &Record) -> Vec<Self> {
        let (episode, grid) = (record.game.episode(), record.game.grid());
        let moves = record.steps().map_while(|step| {
            Some(Self {
                turn: step.number,
                clue: step.turn.clue,
                to: step.landing?,
                is_last: step.number == record.game.jumps(),
                before: Position::new(episode, grid, step.knowledge.here, step.knowledge.possible)?,
            })
        });
        moves.collect()
    }

    pub(super) fn step(&self) -> Point {
        self.to - self.before.here
    }

    pub(super) fn stands_still(&self) -> bool {
        self.to == self.before.here
    }

    /// `None` for a slanted jump, and for one in place.
    pub(super) fn axis(&self) -> Option<Axis> {
        Axis::of_jump(self.before.here, self.to)
    }

    pub(super) fn axes(&self) -> impl Iterator<Item = Axis> {
        Axis::BOTH
            .into_iter()
            .filter(|axis| axis.of(self.step()) != 0)
    }

    pub(super) fn ends_at_wall(&self, axis: Axis) -> bool {
        let (first, last) = axis.ends(self.before.grid.rect());
        [first, last].contains(&axis.of(self.to))
    }

    /// It stopped at a wall, with the mirror image beyond that wall.
    pub(super) fn was_cut_short(&self) -> bool {
        self.axes().any(|axis| {
            let beyond = axis.of(self.before.mirror(axis)) - axis.of(self.to);
            // One window beyond may be only the window that it stood on, missing from the range.
            self.ends_at_wall(axis) && beyond * axis.of(self.step()).signum() > 1
        })
    }
}
