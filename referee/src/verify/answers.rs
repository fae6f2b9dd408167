//! Catching a bot that answers the same clues in two ways.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::game::{Record, quote};

/// Bounds the memory. Later games are still compared with the answers kept.
const MAX_ANSWERS: usize = 1 << 20;

/// The answers given in one building, each under a hash of the clues before it.
#[derive(Default)]
pub(super) struct Answers(HashMap<u64, String>);

impl Answers {
    /// Notes this game's answers. Returns the evidence if one differs from an earlier game's.
    pub(super) fn contradicted_by(&mut self, record: &Record) -> Option<String> {
        let mut clues = DefaultHasher::new();
        for (index, turn) in record.turns.iter().enumerate() {
            turn.clue.hash(&mut clues);
            let answer = turn.answer.as_deref()?.trim_end();
            match self.0.get(&clues.finish()) {
                None if self.0.len() < MAX_ANSWERS => {
                    drop(self.0.insert(clues.finish(), answer.to_owned()))
                }
                Some(earlier) if earlier != answer => {
                    let heard: Vec<_> = record.turns[..=index]
                        .iter()
                        .map(|turn| turn.clue.to_string())
                        .collect();
                    let (game, heard, once, again) =
                        (record.game, heard.join(" "), quote(earlier), quote(answer));
                    return Some(format!(
                        "in {game}, after {heard}, it answered {once} once and {again} another time"
                    ));
                }
                _ => {}
            }
        }
        None
    }
}
