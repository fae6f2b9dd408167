//! Counts numbers whose keys all differ. How such a number can go on depends on the keys it has
//! used and its last key, not on their order, so beginnings that agree on both share a state.
//!
//! ```text
//! 2 3 5 ─┬─ used {2, 3, 5}, last 5: 2 ways ─┬─ used {2, 3, 5, 6}, last 6: 2 more ways
//! 3 2 5 ─┘                                  └─ used {2, 3, 5, 8}, last 8: 2 more ways
//! ```
//!
//! The states grow a key at a time; only the latest length is kept, without the obvious dead ends.
//! There are at most 2^keys · keys of them in all, each taking O(keys). If they outgrow memory
//! with few keys to go, those keys are walked one by one.

use super::Graph;
use crate::keypad::dead_ends::DeadEnds;
use crate::keypad::key_set::{KeySet, members, only};
use crate::keypad::limits::{MAX_OPERATIONS, MAX_STATES, Refusal};

/// The operations in one step of `endings`.
const STEP_COST: f64 = 5.0;

struct State {
    used: KeySet,
    last: usize,
    ways: u64,
}

pub(super) fn count(graph: &Graph, moves: &[KeySet], length: u64) -> Result<u128, Refusal> {
    let dead_ends = DeadEnds::new(moves);
    let mut more = length - 1;
    let mut states: Vec<State> = (graph.starts.iter())
        .map(|&last| State {
            used: only(last),
            last,
            ways: 1,
        })
        .collect();
    while more > 1 {
        states.retain(|state| dead_ends.room(state.used, state.last) >= more);
        let Some(longer) = lengthen(&states, moves) else {
            let steps = states.len() as f64 * (graph.degree() as f64).powf(more as f64 - 1.0);
            if steps * STEP_COST > MAX_OPERATIONS {
                return Err(Refusal::States);
            }
            break;
        };
        states = longer;
        more -= 1;
    }
    let numbers =
        |state: &State| u128::from(state.ways) * endings(moves, state.used, state.last, more);
    Ok(states.iter().map(numbers).sum())
}

/// The states one key longer, or `None` if they do not fit. Both lists are sorted by `used`.
fn lengthen(states: &[State], moves: &[KeySet]) -> Option<Vec<State>> {
    let mut longer = Vec::new();
    let mut ways_to = vec![0u64; moves.len()];
    // A new state comes from one set of used keys alone, so it is complete after that group.
    for group in states.chunk_by(|a, b| a.used == b.used) {
        let used = group[0].used;
        let mut reached = 0;
        for state in group {
            let free = moves[state.last] & !used;
            reached |= free;
            for key in members(free) {
                ways_to[key] = ways_to[key].checked_add(state.ways)?;
            }
        }
        longer.extend(members(reached).map(|last| State {
            used: used | only(last),
            last,
            ways: std::mem::take(&mut ways_to[last]),
        }));
        if longer.len() > MAX_STATES {
            return None;
        }
    }
    longer.sort_unstable_by_key(|state| state.used);
    Some(longer)
}

/// The ways to press `more` unused keys after `last`.
fn endings(moves: &[KeySet], used: KeySet, last: usize, more: u64) -> u128 {
    let free = moves[last] & !used;
    match more {
        0 => 1,
        1 => free.count_ones().into(),
        _ => members(free)
            .map(|key| endings(moves, used | only(key), key, more - 1))
            .sum(),
    }
}
