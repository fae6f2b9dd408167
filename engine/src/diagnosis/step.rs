//! One turn of a game, with what the clues had shown by then.

use shared::{Clue, Episode, Point, Rect};

use crate::game::Record;
use crate::review::Axis;

/// The first and the last of some columns or rows.
pub type Range = (i32, i32);

/// In a shorter range, rounding decides where the middle is.
pub(super) const WIDE: i32 = 8;
/// An answer may hold any number, and sums of it must not overflow.
const MAX_COORDINATE: i32 = 1 << 28;

#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// Turn 0 is the time before the first clue.
    pub turn: u32,
    pub clue: Clue,
    pub building: Rect,
    /// Where the last jump started, where the bot stands, and what it answers, in the building or not.
    /// Without a last jump or an answer, they are the same as `here`.
    pub from: Point,
    pub here: Point,
    pub to: Point,
    pub has_answer: bool,
    /// How many windows are possible, and the rectangle around them.
    pub possible: u64,
    pub exact: Rect,
    /// What a bot that keeps two ranges can know. In episode 2 it learns only from a jump along one axis.
    ranges: [Range; 2],
}

impl Step {
    /// One for each turn, from turn 0.
    pub(super) fn all_of(record: &Record) -> Vec<Self> {
        let (building, start) = (record.game.grid().rect(), record.game.start());
        let mut last = Self {
            turn: 0,
            clue: Clue::Unknown,
            building,
            from: start,
            here: start,
            to: start,
            has_answer: false,
            possible: building.area(),
            exact: building,
            ranges: Axis::BOTH.map(|axis| axis.ends(building)),
        };
        let mut steps = vec![last];
        for turn in record.steps() {
            let (known, target) = (turn.knowledge, turn.turn.target());
            let Point { x, y } = target.unwrap_or(known.here);
            let [x, y] = [x, y].map(|it| it.clamp(-MAX_COORDINATE, MAX_COORDINATE));
            last = Self {
                turn: turn.number,
                clue: turn.turn.clue,
                from: last.here,
                here: known.here,
                to: Point::new(x, y),
                has_answer: target.is_some(),
                possible: known.possible.count(),
                exact: known.possible.bounds().unwrap_or(last.exact),
                ..last
            };
            last.ranges = Axis::BOTH.map(|axis| match record.game.episode() {
                Episode::One => axis.ends(last.exact),
                Episode::Two => last.narrow(axis, last.range(axis)),
            });
            steps.push(last);
        }
        steps
    }

    pub fn range(&self, axis: Axis) -> Range {
        self.ranges[axis as usize]
    }

    /// Episode 1: 1 for `R` or `D`, -1 for `L` or `U`, and 0 if the clue has no letter for the axis.
    pub fn letter(&self, axis: Axis) -> i32 {
        match self.clue {
            Clue::Toward(direction) => axis.of(direction.step()),
            _ => 0,
        }
    }

    /// How far the answer is from where the bot stands.
    pub fn stride(&self, axis: Axis) -> i32 {
        axis.of(self.to) - axis.of(self.here)
    }

    /// Episode 2: where a jump must end to cut the range in the middle, in the building or not.
    pub fn mirror(&self, axis: Axis) -> i32 {
        let (low, high) = self.range(axis);
        low + high - axis.of(self.here)
    }

    /// Episode 2: what this clue leaves of a range.
    pub(super) fn narrow(&self, axis: Axis, range: Range) -> Range {
        match Axis::of_jump(self.from, self.here) == Some(axis) {
            true => self.cut_at(axis, range, axis.of(self.from) + axis.of(self.here)),
            false => range,
        }
    }

    /// The side of a cut that the clue points to. `twice` is twice the cut, which may lie between two windows.
    pub(super) fn cut_at(&self, axis: Axis, (low, high): Range, twice: i32) -> Range {
        let went_up = axis.of(self.here) > axis.of(self.from);
        match self.clue {
            Clue::Same => (twice / 2, twice / 2),
            clue if (clue == Clue::Warmer) == went_up => (low.max(twice / 2 + 1), high),
            _ => (low, high.min((twice - 1).div_euclid(2))),
        }
    }

    /// For an axis that is settled: whether the bot jumps along it again, and not onto the line of the bomb.
    pub(super) fn keeps_searching(&self, axis: Axis) -> bool {
        Axis::of_jump(self.here, self.to) == Some(axis)
            && !holds(self.range(axis), axis.of(self.to))
    }

    pub(super) fn is_inside(&self, axis: Axis, at: i32) -> bool {
        axis.range(self.building).contains(&at)
    }

    pub(super) fn is_wall(&self, axis: Axis, at: i32) -> bool {
        at == 0 || at == axis.length(self.building) - 1
    }

    pub(super) fn is_wide(&self, axis: Axis) -> bool {
        axis.length(self.exact) >= WIDE
    }
}

pub(super) fn middle((low, high): Range) -> i32 {
    (low + high) / 2
}

pub(super) fn holds((low, high): Range, at: i32) -> bool {
    low <= at && at <= high
}

/// Whether two columns or rows are the same, but for rounding.
pub(super) fn is_near(one: i32, other: i32) -> bool {
    (one - other).abs() <= 1
}
