//! A place in a bot's code, and what went wrong there in one game.

use shared::Clue;

use crate::diagnosis::{Range, Step};
use crate::review::{Axis, End};

/// A line, and the variable that it sets, or fails to set.
pub(super) type Place<'a> = (u32, Option<&'a str>);

#[derive(Clone, Debug, PartialEq)]
pub struct Blame {
    /// Turn 0 is the time before the first clue.
    pub turn: u32,
    pub clue: Clue,
    /// The name of the line's file, if that may not be the bot's own.
    pub file: Option<String>,
    /// `None` if the fault is that no line did something.
    pub line: Option<u32>,
    /// As the bot would write it, such as `low[0]` or `self.left`.
    pub variable: Option<String>,
    pub fact: Fact,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    /// The line makes the mistake that the diagnosis names.
    Mistake,
    Crash,
    /// The bot was on this line when its time ran out.
    Busy,
    /// The line began to print something that is no answer.
    Prints,
    /// The line printed an answer, and no newline came after it.
    Unfinished,
    /// The line made this number of the answer, which is a float.
    Float(f64),
    /// The line set a bound to `value`, where the clues call for `expected`.
    SetWrong {
        value: f64,
        expected: i32,
    },
    /// A bound kept its `value`.
    NotSet {
        value: f64,
        expected: i32,
        axis: Axis,
        end: End,
    },
    /// A variable that has to follow the bot's jumps still held this old value.
    NotUpdated(f64),
    /// The clues left this `range`, and the answer came from this `value`.
    WrongAnswer {
        value: f64,
        axis: Axis,
        range: Range,
    },
}

impl Blame {
    pub(in crate::diagnosis) fn new(
        step: &Step,
        line: Option<u32>,
        variable: Option<&str>,
        fact: Fact,
    ) -> Self {
        Self {
            turn: step.turn,
            clue: step.clue,
            file: None,
            line,
            variable: variable.map(str::to_owned),
            fact,
        }
    }
}
