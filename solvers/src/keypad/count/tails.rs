//! Counts by shared tails: how a number can go on depends on its last key alone, so the walks
//! from a key are the sum of the walks, one key shorter, from the keys it moves to.
//!
//! ```text
//! knight on   0  1  2  3  4  5  6  7  8  9
//! length 1    1  1  1  1  1  1  1  1  1  1
//! length 2    2  2  2  2  3  0  3  2  2  2
//! length 3    6  5  4  5  6  0  6  5  4  5     0 moves to 4 and 6, so 3 + 3
//! ```
//!
//! It takes length · moves additions, and keeps two rows.

use super::{Arithmetic, Graph};

/// The number of walks of `length` keys from each key.
pub(super) fn count<A: Arithmetic>(graph: &Graph, length: u64, arithmetic: &A) -> Vec<A::Number> {
    let mut tails = vec![arithmetic.number(1); graph.keys.len()];
    for _ in 1..length {
        let longer = |next: &Vec<usize>| arithmetic.sum(next.iter().map(|&key| &tails[key]));
        tails = graph.next.iter().map(longer).collect();
    }
    tails
}

/// The numbers grow steadily to `bits`, so on average they are half that size.
pub(super) fn cost<A: Arithmetic>(graph: &Graph, length: u64, bits: f64) -> f64 {
    let terms: usize = graph.next.iter().map(|next| next.len() + 1).sum();
    (length - 1) as f64 * terms as f64 * A::sum_cost(bits / 2.0)
}
