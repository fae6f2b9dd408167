//! Counts long numbers by doubling the tails. A matrix holds the number of walks from each key
//! to each other; its square holds the walks of twice as many moves.
//!
//! ```text
//! M → M² → M⁴ → M⁸       13 moves are 1101 in binary,
//! ↓        ↓    ↓        so the tails are M⁸ · M⁴ · M · (1, 1, …, 1)
//! ```
//!
//! It takes keys³ · log length multiplications, and keeps a few matrices.

use super::{Arithmetic, Graph};

type Matrix<A> = Vec<Vec<<A as Arithmetic>::Number>>;

/// The number of walks of `length` keys from each key.
pub(super) fn count<A: Arithmetic>(graph: &Graph, length: u64, arithmetic: &A) -> Vec<A::Number> {
    let keys = graph.keys.len();
    let mut walks = vec![vec![arithmetic.number(0); keys]; keys];
    for (row, next) in walks.iter_mut().zip(&graph.next) {
        for &key in next {
            row[key] = arithmetic.number(1);
        }
    }
    let mut tails = vec![arithmetic.number(1); keys];
    let mut moves = length - 1;
    while moves > 0 {
        if moves % 2 == 1 {
            tails = products(&walks, &tails, arithmetic);
        }
        moves /= 2;
        if moves > 0 {
            walks = square(&walks, arithmetic);
        }
    }
    tails
}

/// Each squaring works on numbers half the size of the next one's.
pub(super) fn cost<A: Arithmetic>(graph: &Graph, length: u64, bits: f64) -> f64 {
    let rounds = length.ilog2() as i32 + 1;
    let term = (1..=rounds).map(|round| A::dot_cost(bits / 2f64.powi(round)));
    (graph.keys.len() as f64).powi(3) * term.sum::<f64>()
}

fn square<A: Arithmetic>(matrix: &Matrix<A>, arithmetic: &A) -> Matrix<A> {
    let column = |x: usize| matrix.iter().map(|row| row[x].clone()).collect();
    let columns: Matrix<A> = (0..matrix.len()).map(column).collect();
    matrix
        .iter()
        .map(|row| products(&columns, row, arithmetic))
        .collect()
}

/// The dot product of each of `rows` with `vector`.
fn products<A: Arithmetic>(
    rows: &Matrix<A>,
    vector: &[A::Number],
    arithmetic: &A,
) -> Vec<A::Number> {
    rows.iter().map(|row| arithmetic.dot(row, vector)).collect()
}
