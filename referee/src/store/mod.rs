//! The disk: reading scenarios and logs, and writing records and pages.

mod catalog;
mod destination;
mod roster;
mod saves;

pub(crate) use catalog::{expand, open, read, read_stdin};
pub(crate) use destination::{Destination, Inputs, RecordFolder};
pub(crate) use roster::{BUILT_IN, Roster};
pub(crate) use saves::{LOOK_EVERY, Snapshot};
