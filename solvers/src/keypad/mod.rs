//! Chess pieces dial phone numbers.
//!
//! ```text
//! Board + keys → Rules ─┬─ + Piece → Graph → count | Numbers
//!                       └─ + Piece → check
//! ```

mod board;
mod check;
mod count;
mod dead_ends;
mod graph;
mod key_set;
mod limits;
mod list;
mod piece;
mod rules;
mod selection;
#[cfg(test)]
mod tests;

use std::num::NonZeroU64;

use num_bigint::BigUint;

pub(crate) use board::Board;
pub(crate) use check::check;
pub(crate) use count::Plan;
pub(crate) use list::Numbers;
pub(crate) use piece::{Piece, PieceError};
pub(crate) use rules::{PHONE_STARTS, PHONE_SYMBOLS, Rules};
pub(crate) use selection::select;

/// The benchmark's entry point: starting a process takes longer than most counts do.
pub fn count_phone_numbers(piece: &str, length: u64, modulo: Option<u64>) -> Option<BigUint> {
    let rules = Rules::phone(length);
    let plan = Plan::new(
        &rules,
        &piece.parse().ok()?,
        modulo.and_then(NonZeroU64::new),
    );
    plan.and_then(Plan::count).ok()
}
