//! A variable that serves the bot as one of its four bounds, and how far it is from the truth.

use super::moment::Moment;
use crate::diagnosis::trace::Variable;
use crate::review::{Axis, End};

#[derive(Clone, Copy)]
pub(super) struct Bound<'a> {
    /// A list of candidates serves as both bounds of an axis, by its least and its greatest item.
    pub variable: &'a str,
    pub axis: Axis,
    pub end: End,
    /// Episode 2: the variable serves one axis, and then the other.
    pub is_reused: bool,
}

impl<'a> Bound<'a> {
    pub(super) fn new(variable: &'a str, axis: Axis, end: End) -> Self {
        Self {
            variable,
            axis,
            end,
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

    /// The true end of the range.
    pub(super) fn expected(&self, moment: &Moment) -> i32 {
        self.end.of(self.axis.ends(moment.exact))
    }

    /// How many columns or rows too many the bound lets in. It is negative if it shuts some out.
    /// One too many does not count, since many sound bots keep a bound one beyond the range.
    pub(super) fn error(&self, moment: &Moment) -> Option<i32> {
        let value = self.value(moment)?;
        let rounded_inward = self.end.of((value.ceil(), value.floor())) as i32;
        let beyond = |end: i32| (rounded_inward - end) * self.end.outward();
        let too_wide = beyond(self.end.of(moment.range(self.axis))) - 1;
        Some(beyond(self.expected(moment)).min(0) + too_wide.max(0))
    }
}
