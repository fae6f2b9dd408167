//! Looking for the games that a bot loses: in one building, or in many.

mod answers;
mod hunt;
mod inline;
mod loss;
mod plan;
mod sample;
mod shrink;
mod survey;
mod tally;
mod walk;

pub(crate) use hunt::Hunt;
pub(crate) use loss::{Counterexample, Fate, Kind};
pub(crate) use plan::Stage;
pub(crate) use survey::{Bombs, Survey, Surveyor};
pub(crate) use tally::{Map, Tally};
