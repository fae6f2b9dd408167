//! Bots as players: started for each game, and timed.

mod bot;
mod child;
mod clock;
mod launcher;
mod os;
mod output;
mod own;

pub(crate) use bot::{Bot, Played};
pub(crate) use os::{HANGUP, end_strays, max_jobs, shell_quote, stdout_closes_within};
