//! A king walks a chessboard and pushes a stone.

mod position;
mod puzzle;
mod square;
#[cfg(test)]
mod tests;

pub(crate) use position::{Outcome, Position};
pub(crate) use puzzle::{Judge, Puzzle};
pub(crate) use square::Square;
