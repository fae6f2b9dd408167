//! Catching a bot that answers the same clues in two ways.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use shared::Clue;

use crate::game::{Game, Record};

/// Bounds the memory. Later games are still compared with the answers kept.
const MAX_ANSWERS: usize = 1 << 20;

/// Proof that a bot is not deterministic.
#[derive(Clone, Debug)]
pub struct Inconsistency {
    pub game: Game,
    pub clues: Vec<Clue>,
    /// What it answered to the last of them, in two games.
    pub answers: [String; 2],
}

/// The answers given in one building, each under a hash of the clues before it.
#[derive(Default)]
pub(super) struct Answers(HashMap<u64, String>);

impl Answers {
    /// Remembers this game's answers, and compares them with those of earlier games.
    pub(super) fn add(&mut self, record: &Record) -> Option<Inconsistency> {
        let mut clues = DefaultHasher::new();
        for (index, turn) in record.turns.iter().enumerate() {
            turn.clue.hash(&mut clues);
            let answer = turn.answer.as_deref()?.trim_end();
            match self.0.get(&clues.finish()) {
                None if self.0.len() < MAX_ANSWERS => {
                    self.0.insert(clues.finish(), answer.to_owned());
                }
                Some(earlier) if earlier != answer => {
                    return Some(Inconsistency {
                        game: record.game,
                        clues: record.turns[..=index]
                            .iter()
                            .map(|turn| turn.clue)
                            .collect(),
                        answers: [earlier.clone(), answer.to_owned()],
                    });
                }
                _ => {}
            }
        }
        None
    }
}
