//! A set of a graph's keys in one integer, a bit a key.

use std::iter::from_fn;

use super::graph::Graph;
use super::limits::{MAX_DISTINCT_KEYS, Refusal};

pub(super) type KeySet = u128;

pub(super) fn only(key: usize) -> KeySet {
    1 << key
}

pub(super) fn members(mut set: KeySet) -> impl Iterator<Item = usize> {
    from_fn(move || {
        let lowest = set.trailing_zeros() as usize;
        set &= set.checked_sub(1)?;
        Some(lowest)
    })
}

/// The keys one move from each key.
pub(super) fn moves(graph: &Graph) -> Result<Vec<KeySet>, Refusal> {
    if graph.keys.len() > MAX_DISTINCT_KEYS {
        return Err(Refusal::DistinctKeys(graph.keys.len()));
    }
    let set = |keys: &Vec<usize>| keys.iter().copied().map(only).sum();
    Ok(graph.next.iter().map(set).collect())
}
