//! From what the user named to a command that starts the bot: finding tools, and building.

mod build;
mod executable;
mod language;
mod program;

pub(crate) use program::{Launch, Program};
