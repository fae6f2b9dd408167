//! The rules of Shadows of the Knight, and the searches for a game that a bot loses.
//!
//! This crate is the inside of the referee, and is not offered as a library: any release may
//! change it. It touches no file, process, thread, clock, terminal or global, so it also runs in
//! a browser. Whoever calls it hands it a [`run::Host`].
//!
//! A module uses only those listed before it: `game`, `scenario`, `format`, `review`,
//! `edit`, `diagnosis`, `run`.

pub mod diagnosis;
pub mod edit;
pub mod format;
pub mod game;
pub mod review;
pub mod run;
pub mod scenario;
