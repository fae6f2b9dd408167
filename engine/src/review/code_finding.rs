//! A fact that went wrong inside a bot, during one game. The `diagnosis` module finds these.

use shared::Clue;

use super::{Axis, End};

#[derive(Clone, Debug, PartialEq)]
pub struct CodeFinding {
    /// Turn 0 is the time before the first clue.
    pub turn: u32,
    pub clue: Clue,
    /// The name of the line's file, if that may not be the bot's own.
    pub file: Option<String>,
    pub line: Option<u32>,
    /// False if the fault is that the line did not run.
    pub has_run: bool,
    /// As the bot would write it, such as `low[0]` or `self.left`.
    pub variable: Option<String>,
    pub fault: CodeFault,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CodeFault {
    Crash,
    /// The bot was on this line when its time ran out.
    Busy,
    /// The line printed something that is no answer.
    Prints,
    /// The line set a bound to `value`, where the clues call for `expected`.
    SetWrong {
        value: f64,
        expected: i32,
        /// The clue has not moved this end of the range, so the line may be in the wrong branch.
        should_stay: bool,
        axis: Axis,
        end: End,
    },
    /// A bound kept its `value`.
    NotSet {
        value: f64,
        expected: i32,
        axis: Axis,
        end: End,
    },
    /// The line made a `value` that fits nothing in the game, and the bound `variable` came from it.
    FeedsBound {
        value: f64,
        variable: String,
        is_too_tight: bool,
    },
    /// A variable that has to follow the bot's jumps still held an old `value`.
    NotUpdated {
        value: f64,
        axis: Axis,
    },
    /// Episode 2: the answer was the true mirror image, on a turn that called for another jump.
    UnhandledMirror {
        value: f64,
        axis: Axis,
        computed_on: u32,
    },
    /// The bounds held the true `range`, and the answer came from this `value`.
    WrongAnswer {
        value: f64,
        axis: Axis,
        range: (i32, i32),
    },
}

impl CodeFault {
    /// Whether a bound has shut out windows that the clues allow.
    pub(crate) fn is_too_tight(&self) -> bool {
        match *self {
            Self::SetWrong {
                value,
                expected,
                end,
                ..
            } => end.of((value > expected.into(), value < expected.into())),
            Self::FeedsBound { is_too_tight, .. } => is_too_tight,
            _ => false,
        }
    }
}
