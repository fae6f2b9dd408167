//! What a tracer saw inside the bot. `languages/README.md` describes the format for tracers' authors.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::review::{Axis, End};

/// Two numbers that differ by no more than this may be the same, before and after rounding.
pub(super) const ROUNDING: f64 = 0.99;

/// One game, as its tracer reported it.
#[derive(Clone, Debug, Default)]
pub struct Trace {
    /// The bot as it asked for its first clue.
    pub(super) start: Snapshot,
    /// The bot as it gave each answer.
    pub(super) answers: Vec<Snapshot>,
    /// The bot as it crashed, or was found busy, or asked for more input than the game had.
    pub(super) stop: Option<Snapshot>,
    /// Why there is no trace, though the bot's language has a tracer.
    pub(super) failure: Option<Untraced>,
}

/// Why the traces of the failed games are of no use.
#[derive(Clone, Debug, PartialEq)]
pub enum Untraced {
    /// In the words of the tracer, or of whatever kept it from starting.
    Failed(String),
    AnswersDiffer,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Snapshot {
    /// The game's place among those that the tracer was given.
    game: usize,
    event: Event,
    pub(super) answer: String,
    /// The line that was running, and its file if that may not be the bot's own.
    pub(super) line: Option<u32>,
    pub(super) file: Option<String>,
    pub(super) variables: BTreeMap<String, Variable>,
    /// What was written since the last snapshot, in order.
    pub(super) writes: Vec<Write>,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Event {
    /// The tracer is ready.
    Source,
    Start,
    #[default]
    Answer,
    Stop,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub(super) struct Variable {
    pub value: Value,
    /// The line and the turn of the last write to it. Turn 0 is the time before the first clue.
    pub line: Option<u32>,
    pub turn: Option<u32>,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(untagged)]
pub(super) enum Value {
    Number(f64),
    /// The least and the greatest in a list of numbers.
    Extent([f64; 2]),
    /// The same for each coordinate, in a list of pairs.
    Extents([[f64; 2]; 2]),
}

/// An assignment, an argument of a call, a function's result, or the test of a branch, which writes nothing.
#[derive(Clone, Debug, Deserialize)]
pub(super) struct Write {
    pub line: u32,
    /// The word by which other lines mention what was written, such as `low` for `self.low[0]`.
    pub name: String,
    #[serde(default)]
    pub values: Vec<f64>,
    #[serde(default)]
    pub is_argument: bool,
}

impl Write {
    pub(super) fn is_test(&self) -> bool {
        self.name == "?"
    }

    pub(super) fn holds(&self, number: f64) -> bool {
        self.values.iter().any(|it| (it - number).abs() <= ROUNDING)
    }
}

impl Value {
    /// The number that this value would stand for as one of the bot's four bounds.
    pub(super) fn as_bound(self, axis: Axis, end: End) -> f64 {
        match (self, axis) {
            (Self::Number(number), _) => number,
            (Self::Extent([low, high]), _)
            | (Self::Extents([[low, high], _]), Axis::X)
            | (Self::Extents([_, [low, high]]), Axis::Y) => end.of((low, high)),
        }
    }
}

impl Trace {
    /// Sorts a tracer's snapshots into one trace for each of its games.
    pub fn of_games(games: usize, snapshots: impl IntoIterator<Item = Snapshot>) -> Vec<Self> {
        let mut traces = vec![Self::default(); games];
        for snapshot in snapshots {
            match (traces.get_mut(snapshot.game), snapshot.event) {
                (Some(trace), Event::Start) => trace.start = snapshot,
                (Some(trace), Event::Answer) => trace.answers.push(snapshot),
                (Some(trace), Event::Stop) => trace.stop = Some(snapshot),
                (None, _) | (_, Event::Source) => {}
            }
        }
        for Self {
            start,
            answers,
            stop,
            ..
        } in &mut traces
        {
            super::last_write::find([start].into_iter().chain(answers).chain(stop));
        }
        traces
    }

    pub fn failed(why: &str) -> Self {
        Self {
            failure: Some(Untraced::Failed(why.to_owned())),
            ..Self::default()
        }
    }

    /// Adds the place that the bot's own runtime names. That is surer than a tracer's.
    pub fn add_crash(&mut self, file: Option<String>, line: u32) {
        let stop = self.stop.get_or_insert_default();
        (stop.file, stop.line) = (file, Some(line));
    }
}
