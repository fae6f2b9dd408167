//! The disk: reading scenarios and logs, and writing records and pages.

mod bots_and_games;
mod catalog;
mod destination;
mod output;
mod snapshot;

pub(crate) use bots_and_games::{BUILT_IN, BotsAndGames};
pub(crate) use catalog::{as_argument, expand, open, read, read_stdin};
pub(crate) use destination::{Destination, RecordFolder, is_among};
pub(crate) use output::Output;
pub(crate) use snapshot::{FileSnapshot, POLL_INTERVAL};
