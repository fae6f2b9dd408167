//! From what a person asked for to a scenario: reading values, checking them, filling the gaps.

mod draft;
pub(crate) mod random;
#[cfg(test)]
mod tests;
pub mod values;

pub use draft::{BombChoice, Draft, DraftError, Located};
