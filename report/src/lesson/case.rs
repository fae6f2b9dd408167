//! The numbers and the names that a lesson is told with, and the sentences that several lessons share.

use engine::diagnosis::{Diagnosis, Habits, Mistake, Names, Range, Step};
use engine::review::Axis;
use shared::Grid;

use crate::advice::{line_name, span};
use crate::strip::Strip;

/// One turn of one game, along the axis on which the bot goes wrong.
pub(super) struct Case<'a> {
    pub grid: Grid,
    pub jumps_allowed: u32,
    pub step: Step,
    pub axis: Axis,
    pub habits: Habits,
    pub names: &'a Names,
    /// The language's own fix for a clue that is never seen.
    pub hint: Option<&'a str>,
    /// Where the last jump began, where the bot stands, and where it goes.
    pub from: i32,
    pub here: i32,
    pub to: i32,
    pub bomb: i32,
    /// What the clues leave, and what the bot took them to leave.
    pub left: Range,
    pub kept: Range,
    /// "column" or "row".
    pub line: &'static str,
    /// "x" and "y", with this axis first.
    pub this_axis: &'static str,
    pub other_axis: &'static str,
    /// The bot's own variables, or else names such as `min_x`, `max_x` and `x`.
    pub low: String,
    pub high: String,
    pub position: &'a str,
}

impl<'a> Case<'a> {
    pub(super) fn new(mistake: &'a Mistake, diagnosis: &'a Diagnosis) -> Self {
        let (
            Mistake {
                sighting,
                habits,
                names,
                ..
            },
            record,
        ) = (mistake, &diagnosis.example.record);
        let (step, axis) = (sighting.step, sighting.axis);
        let [this_axis, other_axis] = [axis, axis.other()].map(|it| ["x", "y"][it as usize]);
        let our_names = || ["min", "max"].map(|end| format!("{end}_{this_axis}"));
        let [low, high] = names.range.clone().unwrap_or_else(our_names);
        Self {
            grid: record.game.grid(),
            jumps_allowed: record.game.jumps(),
            step,
            axis,
            habits: *habits,
            names,
            hint: (diagnosis.source.as_ref()).and_then(|it| it.fix_for_ignored_clues()),
            from: axis.of(step.from),
            here: axis.of(step.here),
            to: axis.of(step.to),
            bomb: axis.of(record.bomb.window()),
            left: step.range(axis),
            kept: sighting.kept,
            line: line_name(axis),
            this_axis,
            other_axis,
            low,
            high,
            position: names.position.as_deref().unwrap_or(this_axis),
        }
    }

    pub(super) fn span(&self, range: Range) -> String {
        span(self.axis, range)
    }

    pub(super) fn answered(&self) -> String {
        let (grid, Step { here, clue, to, .. }) = (self.grid, self.step);
        format!("In {grid} it stood at {here}, heard {clue}, and jumped to {to}.")
    }

    /// Ends a fix that uses `low` and `high`. It says what they are, unless they are the bot's own.
    pub(super) fn and_names(&self, fix: String) -> String {
        let Self {
            low, high, line, ..
        } = self;
        match self.names.range {
            Some(_) => fix,
            None => {
                format!("{fix} Here `{low}` and `{high}` are the first and last possible {line}.")
            }
        }
    }

    /// The same for a mistake that may be on both axes, though a game shows it on one.
    pub(super) fn and_other_axis(&self, fix: String) -> String {
        let fix = self.and_names(fix);
        format!("{fix} Check {} for the same mistake.", self.other_axis)
    }

    fn length(&self) -> i32 {
        self.axis.length(self.step.building)
    }

    pub(super) fn draw_range(&self, label: String, range: Range) -> Strip {
        Strip::range(label, self.length(), range)
    }

    pub(super) fn draw_possible(&self, range: Range) -> Strip {
        let label = format!("possible {}s (* is the bomb)", self.line);
        self.draw_range(label, range).with_bomb(self.bomb)
    }

    pub(super) fn draw_jump(&self, label: &str, from: i32, to: i32) -> Strip {
        Strip::jump(label.to_owned(), self.length(), from, to)
    }
}
