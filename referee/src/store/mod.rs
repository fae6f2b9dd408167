//! The disk: reading scenarios and logs, and writing records and pages.

mod catalog;
mod destination;

pub(crate) use catalog::{expand, open, read, read_stdin};
pub(crate) use destination::{Destination, Inputs, RecordFolder};
