//! Scenarios and records on disk, and built in.

mod catalog;
mod destination;
mod record;
mod scenario;
mod source;

pub(crate) use catalog::{built_in, expand, open, visible_tests};
pub(crate) use destination::{Destination, Inputs, RecordFolder};
pub(crate) use record::to_toml;
pub(crate) use source::Source;

/// The version of the file format that this release writes, and the newest that it reads.
const FORMAT: i64 = 1;
