//! A variable that serves the bot as one of its four bounds, and how far it is from the truth.

use shared::Rect;

use super::moment::Moment;
use super::trace::{Value, Variable};
use crate::review::{Axis, End};

#[derive(Clone, Copy)]
pub(super) struct Bound<'a> {
    /// A list of candidates serves as both bounds of an axis, by its least and its greatest item.
    pub variable: &'a str,
    pub axis: Axis,
    pub end: End,
    /// The bot keeps this bound one beyond the last possible column or row.
    pub is_exclusive: bool,
    /// Episode 2: the variable serves one axis, and then the other.
    pub is_reused: bool,
}

impl<'a> Bound<'a> {
    pub(super) fn new(variable: &'a str, axis: Axis, end: End) -> Self {
        Self {
            variable,
            axis,
            end,
            is_exclusive: false,
            is_reused: false,
        }
    }

    /// `None` if the variable does not exist at this moment, or may be serving the other axis.
    pub(super) fn read(&self, moment: &Moment) -> Option<Variable> {
        let is_ours = !self.is_reused || moment.searched_axis() == self.axis;
        let variable = moment.snapshot.variables.get(self.variable);
        variable.copied().filter(|_| is_ours)
    }

    pub(super) fn value(&self, moment: &Moment) -> Option<f64> {
        Some(self.read(moment)?.value.as_bound(self.axis, self.end))
    }

    /// The line that wrote to the variable on this very turn, if one did.
    pub(super) fn written_by(&self, moment: &Moment) -> Option<u32> {
        self.read(moment)
            .filter(|it| it.turn == Some(moment.turn))?
            .line
    }

    /// Whether a line that writes to `name` may be writing to this variable.
    pub(super) fn is_named(&self, name: &str) -> bool {
        let last_field = self.variable.rsplit('.').next().unwrap_or_default();
        last_field.split('[').next() == Some(name)
    }

    /// The value that a flawless bot of this kind would have.
    pub(super) fn expected(&self, range: Rect) -> i32 {
        self.end.of(self.axis.ends(range)) + i32::from(self.is_exclusive) * self.end.outward()
    }

    /// How many columns or rows too many the bound lets in. It is negative if it shuts some out.
    pub(super) fn error(&self, moment: &Moment) -> Option<i32> {
        let value = self.value(moment)?;
        let rounded_inward = self.end.of((value.ceil(), value.floor())) as i32;
        let beyond = |range| (rounded_inward - self.expected(range)) * self.end.outward();
        let too_wide = match self.read(moment)?.value {
            // The corner of a polygon can reach well beyond its last window.
            Value::Extents(_) => beyond(moment.exact) - 2 - self.axis.length(moment.exact) / 2,
            _ => beyond(moment.ranges),
        };
        Some(beyond(moment.exact).min(0) + too_wide.max(0))
    }
}
