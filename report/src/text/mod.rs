//! Results as text for a terminal. The caller drops the colours where they are not wanted.

pub(crate) mod answer;
pub mod compare;
mod diagnosis;
mod failure;
pub mod game;
pub(crate) mod hunt;
pub mod import;
pub(crate) mod phrases;
mod picture;
pub mod review;
pub mod rules;
mod screen;
mod style;
pub mod suite;
pub(crate) mod survey;
pub mod verify;
pub mod watch;

pub use phrases::{first_loss, unit_name};
pub use survey::inconsistency;
