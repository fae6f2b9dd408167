//! Counts numbers without listing them. A plan picks the cheapest method, or refuses, before
//! any counting is done.

mod arithmetic;
mod distinct;
mod doubling;
mod tails;

use std::f64::consts::LOG10_2;
use std::num::NonZeroU64;

use num_bigint::BigUint;

use super::graph::Graph;
use super::key_set::{self, KeySet};
use super::limits::{MAX_DIGITS, MAX_OPERATIONS, Refusal};
use super::{Piece, Rules};
use arithmetic::{Arithmetic, Exact, Modulo};

pub(crate) struct Plan {
    graph: Graph,
    length: u64,
    modulo: Option<NonZeroU64>,
    method: Method,
}

enum Method {
    Hopeless,
    Distinct(Vec<KeySet>),
    Tails,
    Doubling,
}

impl Plan {
    pub(crate) fn new(
        rules: &Rules,
        piece: &Piece,
        modulo: Option<NonZeroU64>,
    ) -> Result<Self, Refusal> {
        let (graph, length) = (Graph::new(rules, piece), rules.length);
        let method = if graph.is_hopeless(rules) {
            Method::Hopeless
        } else if rules.no_repeats {
            Method::Distinct(key_set::moves(&graph)?)
        } else if modulo.is_some() {
            cheapest::<Modulo>(&graph, length, 64.0).map_err(Refusal::ModularWork)?
        } else {
            let bits = most_bits(&graph, length);
            if bits * LOG10_2 > MAX_DIGITS {
                return Err(Refusal::Digits);
            }
            cheapest::<Exact>(&graph, length, bits).map_err(Refusal::ExactWork)?
        };
        Ok(Self {
            graph,
            length,
            modulo,
            method,
        })
    }

    /// Only a count without repeats can still be refused: its size is known only as it runs.
    pub(crate) fn count(self) -> Result<BigUint, Refusal> {
        match self.modulo {
            Some(modulus) => self.count_in(&Modulo(modulus)).map(BigUint::from),
            None => self.count_in(&Exact),
        }
    }

    fn count_in<A: Arithmetic>(&self, arithmetic: &A) -> Result<A::Number, Refusal> {
        let Self { graph, length, .. } = self;
        let from_each_key = match &self.method {
            Method::Hopeless => return Ok(arithmetic.number(0)),
            Method::Distinct(moves) => {
                return Ok(arithmetic.number(distinct::count(graph, moves, *length)?));
            }
            Method::Tails => tails::count(graph, *length, arithmetic),
            Method::Doubling => doubling::count(graph, *length, arithmetic),
        };
        Ok(arithmetic.sum(graph.starts.iter().map(|&key| &from_each_key[key])))
    }
}

/// The method with fewer operations, or their number if even that is too many.
fn cheapest<A: Arithmetic>(graph: &Graph, length: u64, bits: f64) -> Result<Method, f64> {
    let by_tails = tails::cost::<A>(graph, length, bits);
    let by_doubling = doubling::cost::<A>(graph, length, bits);
    match by_tails.min(by_doubling) {
        cost if cost > MAX_OPERATIONS => Err(cost),
        _ if by_tails <= by_doubling => Ok(Method::Tails),
        _ => Ok(Method::Doubling),
    }
}

/// A bound on the size of the count.
fn most_bits(graph: &Graph, length: u64) -> f64 {
    let choice = (graph.degree().max(1) as f64).log2();
    let any_walk = (length - 1) as f64 * choice;
    // A piece that never comes back makes only so many moves, and chooses when to make each.
    let most_moves = graph
        .longest
        .iter()
        .try_fold(0, |most, &walk| Some(walk?.max(most)));
    let one_way = most_moves.map_or(f64::INFINITY, |moves| {
        moves as f64 * (choice + (length as f64).log2())
    });
    (graph.starts.len() as f64).log2() + any_walk.min(one_way)
}
