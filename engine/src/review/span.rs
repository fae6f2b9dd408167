//! Episode 2 along one axis: how many jumps it takes to settle a column or a row.
//!
//! Halving is not always best. From a wall, it leaves the bot as far from that wall as the range is
//! long, and the next mirror image is outside. A cut at a quarter makes that side cheap:
//!
//! ```text
//!     |@ # # # # # # # # # # #        |@ # # # # # # # # # # #
//!     |. # # # # # . . . . . @        |. # # . . . @ . . . . .     COLDER, and a jump to come back
//! ```
//!
//! So a few kinds of jump are tried, two jumps deep. That is some thousand steps of arithmetic.

use super::Axis;
use super::position::Position;

/// How many jumps are tried before the rest is estimated.
const DEPTH: u32 = 2;

#[derive(Clone, Copy)]
pub(super) struct Span {
    low: i32,
    high: i32,
    here: i32,
    /// The building's last column or row.
    last: i32,
}

impl Span {
    pub(super) fn of(position: &Position, axis: Axis) -> Self {
        let (low, high) = axis.ends(position.bounds);
        let (_, last) = axis.ends(position.grid.rect());
        Self {
            low,
            high,
            here: axis.of(position.here),
            last,
        }
    }

    /// An estimate, for the worst clues.
    pub(super) fn jumps_needed(self) -> f64 {
        self.work(DEPTH).log2()
    }

    /// `None` when the axis is settled.
    pub(super) fn best_jump(self) -> Option<i32> {
        let priced = self.jumps().map(|to| (self.work_after(to, DEPTH), to));
        let (_, to) = priced.min_by(|a, b| a.0.total_cmp(&b.0))?;
        (self.low < self.high).then_some(to)
    }

    /// The mirror image, a return to either end of the range, and cuts off centre. The first of equals is taken.
    fn jumps(self) -> impl Iterator<Item = i32> {
        let Self {
            low,
            high,
            here,
            last,
        } = self;
        let (mirror, length) = (low + high - here, high - low + 1);
        let (far, near) = (length / 2, (length + 3) / 4);
        [
            mirror,
            low,
            high,
            mirror - far,
            mirror + far,
            mirror - near,
            mirror + near,
        ]
        .into_iter()
        .map(move |to| to.clamp(0, last))
        .filter(move |&to| to != here)
    }

    /// Two to the power of the jumps needed, which spares a logarithm at each step.
    fn work(self, depth: u32) -> f64 {
        match depth {
            _ if self.low >= self.high => 1.0,
            0 => self.estimate(),
            _ => {
                2.0 * self
                    .jumps()
                    .map(|to| self.work_after(to, depth - 1))
                    .fold(f64::INFINITY, f64::min)
            }
        }
    }

    /// For the worse of `WARMER` and `COLDER`, since `SAME` settles the axis.
    fn work_after(self, to: i32, depth: u32) -> f64 {
        let twice_the_cut = self.here + to;
        let below = Self {
            high: self.high.min((twice_the_cut - 1) / 2),
            here: to,
            ..self
        };
        let above = Self {
            low: self.low.max(twice_the_cut / 2 + 1),
            here: to,
            ..self
        };
        below.work(depth).max(above.work(depth))
    }

    /// With room on both sides, `k` jumps settle `2^(k+1) - 1` columns. A mirror image that is
    /// outside costs up to a jump, and a wall beside the range costs a factor of up to 3/2.
    fn estimate(self) -> f64 {
        let length = f64::from(self.high - self.low + 1);
        let mirror = self.low + self.high - self.here;
        let overhang = f64::from((mirror - mirror.clamp(0, self.last)).abs());
        let gap = f64::from(self.low.min(self.last - self.high));
        let detour = 1.0 + (overhang / length).min(1.0);
        let wall = 1.0 + (0.5 - gap / length).max(0.0);
        ((length + 1.0) / 2.0 * wall).max(2.0) * detour
    }
}
