//! A bot for Shadows of the Knight. The first clue tells which episode is being played.

mod candidates;
mod dialogue;
mod effort;
mod endgame;
mod foresight;
mod halving;
mod mirroring;
mod position;
mod sample;
mod search;
mod sources;

pub use dialogue::run;
pub use halving::Halving;
pub use position::jump_from;
pub use search::{Contradiction, Search};
pub use sources::SOURCES;
