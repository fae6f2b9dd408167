//! Playing games, and deciding what they show. The engine chooses the games, and a [`Runner`]
//! plays them. Each command gets one finished report, which a front end only has to show:
//!
//! | Command | Report |
//! |---|---|
//! | `play`, `replay` | [`GameReport`] |
//! | `test` | [`suite::SuiteReport`] |
//! | `verify` | [`verify::VerifyReport`] |
//! | `compare` | [`compare::Comparison`] |
//!
//! The functions here are `async` for one reason: a web page cannot block while a worker plays a
//! game. The command line simply blocks on them.

mod checked_runner;
pub mod compare;
mod consistency;
mod game_report;
mod hangs;
mod host;
mod inspector;
mod repair;
mod submission;
pub mod suite;
pub mod verify;

pub use consistency::{Inconsistency, Response};
pub use game_report::GameReport;
pub use host::{
    Cancel, Clock, Event, Host, Interruption, Pending, Played, Request, RunError, Runner, Shortcut,
    Start, USUAL_GAMES_FOR_REPAIR, Unit,
};
pub use submission::{MAX_CHARACTERS, Objections, SubmissionProblem};
