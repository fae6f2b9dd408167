//! Playing many games. The engine chooses them, and a [`Runner`] plays them.
//!
//! The functions here are `async` for one reason: a web page cannot block while a worker plays a
//! game. The command line simply blocks on them.

pub mod compare;
mod consistency;
mod host;
mod own_bot;
mod session;
pub mod suite;
pub mod verify;

pub use consistency::{Inconsistency, Response};
pub use host::{
    Cancel, Clock, Event, Host, Interruption, Pending, Played, Request, RunError, Runner, Shortcut,
    Start, Unit,
};
pub use own_bot::play_own_bot;
