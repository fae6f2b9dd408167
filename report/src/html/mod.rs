//! Reports as HTML, for a saved page and for the playground.
//!
//! The words are written here, with `maud`, which escapes all text. Games and maps reach the scripts in
//! `pages/` as JSON, since how they are drawn depends on the screen. The scripts hold no rule of the game.
//! `cargo test` writes the TypeScript types of that JSON to `bindings/`.

mod comparison;
mod diagnoses;
mod findings;
mod game;
mod map;
mod markup;
mod notes;
mod outline;
mod page;
mod replay;
mod report;
mod stderr;
mod suite;

pub use comparison::comparison;
pub use findings::{PageOptions, findings};
pub use game::game;
pub use replay::Replay;
pub use report::{Report, View};
pub use suite::{early_diagnosis, listed_game, visible_tests};
