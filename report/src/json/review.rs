//! A game's review.

use engine::diagnosis::Diagnosis;
use engine::game::Record;
use engine::review::{self, CauseKind};
use serde::Serialize;
use shared::Episode;

use super::pair;
use crate::advice::Advice;
use crate::diagnosis::Worded;

#[derive(Serialize)]
pub(crate) struct Review {
    wasted: f64,
    /// Otherwise "best" is only the best that was found.
    exact: bool,
    causes: Vec<Cause>,
    jumps: Vec<Jump>,
    /// These two repeat the first diagnosis.
    source: Option<Source>,
    likely_episode: Option<u8>,
}

#[derive(Serialize)]
struct Cause {
    cause: CauseKind,
    turn: u32,
    turns: Vec<u32>,
    wasted: f64,
    text: String,
    #[serde(flatten)]
    advice: Advice,
}

#[derive(Serialize)]
struct Jump {
    turn: u32,
    possible: u64,
    x: [i32; 2],
    y: [i32; 2],
    pace: u64,
    leaves: u64,
    best: [i32; 2],
    best_leaves: u64,
    better: Option<[i32; 2]>,
    better_leaves: Option<u64>,
    wasted: f64,
    cause: Option<CauseKind>,
}

#[derive(Serialize)]
struct Source {
    line: Option<u32>,
    variable: Option<String>,
    turn: u32,
    text: String,
}

impl Review {
    pub(crate) fn new(record: &Record, review: &review::Review, diagnoses: &[Diagnosis]) -> Self {
        let episode = record.game.episode();
        let causes = review.causes.iter().filter_map(|cause| {
            let advice = Advice::on(cause, review, record)?;
            Some(Cause {
                cause: cause.slip.kind(),
                turn: cause.turn,
                turns: cause.turns.clone(),
                wasted: rounded(cause.wasted),
                text: advice.text(),
                advice,
            })
        });
        Self {
            wasted: rounded(review.wasted()),
            exact: episode == Episode::One,
            causes: causes.collect(),
            jumps: review.jumps.iter().map(Jump::from).collect(),
            source: diagnoses.first().and_then(|it| Source::of(it, record)),
            likely_episode: Diagnosis::likely_episode(diagnoses).map(Episode::number),
        }
    }
}

impl From<&review::Jump> for Jump {
    fn from(jump: &review::Jump) -> Self {
        Self {
            turn: jump.turn,
            possible: jump.possible,
            x: [jump.bounds.left, jump.bounds.right],
            y: [jump.bounds.top, jump.bounds.bottom],
            pace: jump.pace,
            leaves: jump.played.leaves,
            best: pair(jump.best.to),
            best_leaves: jump.best.leaves,
            better: jump.better.map(|better| pair(better.to)),
            better_leaves: jump.better.map(|better| better.leaves),
            wasted: rounded(jump.wasted),
            cause: jump.cause,
        }
    }
}

impl Source {
    /// `None` unless the diagnosis names a place in the code, and explains this game.
    fn of(diagnosis: &Diagnosis, record: &Record) -> Option<Self> {
        let turn = diagnosis.turn_in(record)?;
        let Worded {
            line,
            variable,
            code,
            ..
        } = diagnosis.into();
        Some(Self {
            line,
            variable,
            turn,
            text: code?.sentence,
        })
    }
}

fn rounded(jumps: f64) -> f64 {
    (jumps * 100.0).round() / 100.0
}
