//! Lists the numbers in order, by a depth-first search that looks before it steps.
//!
//! ```text
//! 2 ─┬─ 7 ─┬─ 2     272
//!    │     └─ 6     276
//!    └─ 9 ─┬─ 2     292
//!          └─ 4     294
//! ```
//!
//! When keys may repeat, the graph knows which keys lead far enough, so no step is wasted and a
//! number costs O(length · degree). When they may not, the search turns back wherever
//! `DeadEnds` sees no room, and remembers a fixed number of the dead ends that it had to find
//! for itself. Memory does not depend on how many numbers there are.

use std::collections::HashSet;

use super::dead_ends::DeadEnds;
use super::graph::Graph;
use super::key_set::{self, KeySet, only};
use super::limits::{MAX_DEAD_ENDS, MAX_LIST_LENGTH, Refusal};
use super::{Piece, Rules};

/// The most dead ends that are remembered, which take a few megabytes.
const REMEMBERED: usize = 200_000;

pub(crate) struct Numbers {
    graph: Graph,
    length: u64,
    path: Vec<usize>,
    /// For each place of the path and the one after it, how many of its choices were tried.
    tried: Vec<usize>,
    /// How many keys the path shares with the last number found. Those led somewhere.
    fruitful: usize,
    distinct: Option<Distinct>,
}

/// What the search keeps when all keys must differ.
struct Distinct {
    used: KeySet,
    dead_ends: DeadEnds,
    known_dead: HashSet<(KeySet, usize)>,
}

impl Numbers {
    pub(crate) fn new(rules: &Rules, piece: &Piece) -> Result<Self, Refusal> {
        let mut graph = Graph::new(rules, piece);
        let mut distinct = None;
        if graph.is_hopeless(rules) {
            graph.starts.clear();
        } else if rules.length > MAX_LIST_LENGTH {
            return Err(Refusal::ListLength);
        } else if rules.no_repeats {
            distinct = Some(Distinct {
                used: 0,
                dead_ends: DeadEnds::new(&key_set::moves(&graph)?),
                known_dead: HashSet::new(),
            });
        }
        Ok(Self {
            graph,
            length: rules.length,
            path: Vec::new(),
            tried: vec![0],
            fruitful: 0,
            distinct,
        })
    }

    /// Runs on to the next number, unless it meets too many dead ends first.
    pub(super) fn search(&mut self, patience: u32) -> Option<Result<String, Refusal>> {
        let mut dead_ends = 0;
        while dead_ends < patience {
            match self.choose() {
                Some(key) => self.press_if_promising(key),
                None => dead_ends += u32::from(self.turn_back()?),
            }
            if self.path.len() as u64 == self.length {
                self.fruitful = self.path.len();
                let keys = self.path.iter().map(|&key| self.graph.keys[key]);
                return Some(Ok(keys.collect()));
            }
        }
        Some(Err(Refusal::DeadEnds))
    }

    /// The next choice for the place after the path.
    fn choose(&mut self) -> Option<usize> {
        let choices = match self.path.last() {
            _ if self.path.len() as u64 == self.length => return None,
            Some(&last) => &self.graph.next[last],
            None => &self.graph.starts,
        };
        let tried = &mut self.tried[self.path.len()];
        *tried += 1;
        choices.get(*tried - 1).copied()
    }

    fn press_if_promising(&mut self, key: usize) {
        let left = self.length - self.path.len() as u64;
        if self.graph.lasts(key, left)
            && (self.distinct.as_mut()).is_none_or(|distinct| distinct.take(key, left - 1))
        {
            self.path.push(key);
            self.tried.push(0);
        }
    }

    /// Takes the last key back, and says whether it was a dead end. `None` if there is no key.
    fn turn_back(&mut self) -> Option<bool> {
        let dead = self.path.len() > self.fruitful;
        let key = self.path.pop()?;
        self.tried.pop();
        self.fruitful = self.fruitful.min(self.path.len());
        if let Some(distinct) = &mut self.distinct {
            distinct.release(key, dead);
        }
        Some(dead)
    }
}

impl Iterator for Numbers {
    type Item = Result<String, Refusal>;

    fn next(&mut self) -> Option<Self::Item> {
        self.search(MAX_DEAD_ENDS)
    }
}

impl Distinct {
    /// Marks `key` as used, unless it already is, or `more` keys are known not to fit after it.
    fn take(&mut self, key: usize, more: u64) -> bool {
        let used = self.used | only(key);
        let fits =
            || self.dead_ends.room(used, key) >= more && !self.known_dead.contains(&(used, key));
        let taken = used != self.used && (more == 0 || fits());
        if taken {
            self.used = used;
        }
        taken
    }

    fn release(&mut self, key: usize, dead: bool) {
        if dead {
            if self.known_dead.len() == REMEMBERED {
                self.known_dead.clear();
            }
            self.known_dead.insert((self.used, key));
        }
        self.used &= !only(key);
    }
}
