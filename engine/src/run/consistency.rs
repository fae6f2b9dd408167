//! Catching a bot that answers the same clues in two ways.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use shared::Clue;

use crate::game::{Game, Record, Verdict};

/// Bounds the memory. Later games are still compared with the responses kept.
const MAX_RESPONSES: usize = 1 << 18;

/// Proof that a bot does not always do the same after the same clues.
#[derive(Clone, Debug)]
pub struct Inconsistency {
    pub game: Game,
    pub clues: Vec<Clue>,
    /// What it did on the last of them, in two games.
    pub responses: [Response; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Response {
    Line(String),
    NoLine(Verdict),
}

impl Inconsistency {
    /// False if the bot was only too late once, which says nothing of its answers.
    pub fn is_in_answers(&self) -> bool {
        !self.responses.contains(&Response::NoLine(Verdict::Timeout))
    }

    pub(super) fn between(one: &Record, other: &Record) -> Option<Self> {
        let mut responses = Responses::default();
        responses.add(one);
        responses.add(other)
    }
}

/// The responses that a bot gave, each under a hash of all that it had read by then.
#[derive(Default)]
pub(super) struct Responses(HashMap<u64, Response>);

impl Responses {
    /// Remembers this game's responses, and compares them with those of earlier games.
    pub(super) fn add(&mut self, record: &Record) -> Option<Inconsistency> {
        let mut input = DefaultHasher::new();
        record.game.hash(&mut input);
        for (index, turn) in record.turns.iter().enumerate() {
            turn.clue.hash(&mut input);
            let response = match &turn.answer {
                Some(line) => Response::Line(line.trim_end().to_owned()),
                None => Response::NoLine(record.verdict),
            };
            match self.0.get(&input.finish()) {
                None if self.0.len() < MAX_RESPONSES => {
                    self.0.insert(input.finish(), response);
                }
                Some(earlier) if *earlier != response => {
                    return Some(Inconsistency {
                        game: record.game,
                        clues: record.turns[..=index]
                            .iter()
                            .map(|turn| turn.clue)
                            .collect(),
                        responses: [earlier.clone(), response],
                    });
                }
                _ => {}
            }
        }
        None
    }
}
