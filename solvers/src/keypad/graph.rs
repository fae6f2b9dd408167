//! The moves of one piece, with the geometry gone: a number is a walk in this graph.
//!
//! ```text
//! 1 - 6 - 7     The knight on the phone. No move leads to 5,
//! |   |   |     so 5 is in the graph only if it may start a number.
//! 8   0   2
//! |   |   |
//! 3 - 4 - 9
//! ```
//!
//! Keys that no start leads to are left out, so they cost nothing and count toward no limit.
//! Building takes O(moves · log keys + keys²).

use std::collections::BTreeMap;
use std::iter::successors;

use super::{Piece, Rules};

/// A key is its index in `keys`. Every list is in the order of the keys' characters.
#[derive(Debug)]
pub(super) struct Graph {
    pub(super) keys: Vec<char>,
    pub(super) starts: Vec<usize>,
    pub(super) next: Vec<Vec<usize>>,
    /// The longest walk from each key that never stays; `None` where there is no end to it.
    pub(super) longest: Vec<Option<u64>>,
    may_stay: bool,
}

impl Graph {
    pub(super) fn new(rules: &Rules, piece: &Piece) -> Self {
        let mut starts = Vec::from_iter(rules.starts.iter().copied());
        starts.retain(|&key| rules.allows(key));

        let mut moves: BTreeMap<char, Vec<char>> = BTreeMap::new();
        let mut pending = starts.clone();
        while let Some(key) = pending.pop() {
            moves.entry(key).or_insert_with(|| {
                let after = rules.after(piece, key);
                pending.extend(&after);
                after
            });
        }

        let keys: Vec<char> = moves.keys().copied().collect();
        let index = |key: char| keys.partition_point(|&other| other < key);
        let indices = |list: Vec<char>| list.into_iter().map(index).collect();
        let next: Vec<Vec<usize>> = moves.into_values().map(indices).collect();
        Self {
            starts: indices(starts),
            longest: longest_walks(&next),
            may_stay: rules.may_stay(),
            keys,
            next,
        }
    }

    /// Whether some walk of `length` keys begins at `key`.
    pub(super) fn lasts(&self, key: usize, length: u64) -> bool {
        self.may_stay || self.longest[key].is_none_or(|longest| longest >= length)
    }

    /// Whether it is obvious, without a search, that the rules allow no number.
    pub(super) fn is_hopeless(&self, rules: &Rules) -> bool {
        let too_few_keys = rules.no_repeats && rules.length > self.keys.len() as u64;
        too_few_keys || !self.starts.iter().any(|&key| self.lasts(key, rules.length))
    }

    /// The most moves from one key.
    pub(super) fn degree(&self) -> usize {
        self.next.iter().map(Vec::len).max().unwrap_or(0)
    }
}

/// Every piece but the pawn can take a move back, and so go on for ever. The pawn has only one move.
fn longest_walks(next: &[Vec<usize>]) -> Vec<Option<u64>> {
    let step = |&key: &usize| next[key].iter().copied().find(|&to| to != key);
    let from = |key| successors(Some(key), step).take(next.len() + 1).count();
    let walks = (0..next.len()).map(from);
    Vec::from_iter(walks.map(|keys| (keys <= next.len()).then_some(keys as u64)))
}
