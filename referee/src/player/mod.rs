//! Bots as players: built from a file, started for each game, and timed.

mod build;
mod child;
mod clock;
mod executable;
mod language;
mod os;
mod output;
mod own;
mod program;
mod runner;

pub(crate) use os::{HANGUP, end_strays, max_jobs, shell_quote, stdout_closes_within};
pub(crate) use program::Program;
pub(crate) use runner::{Bot, Played};
