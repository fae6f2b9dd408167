//! Bots as players: built from a file, started for each game, and timed.

mod bot;
mod build;
mod child;
mod clock;
mod executable;
mod language;
mod launcher;
mod os;
mod output;
mod own;
mod program;

pub(crate) use bot::{Bot, Played};
pub(crate) use os::{HANGUP, end_strays, max_jobs, shell_quote, stdout_closes_within};
pub(crate) use program::Program;
