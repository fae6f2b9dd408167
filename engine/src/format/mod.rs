//! Scenarios, records and logs, from and to text.

mod built_in;
mod encoding;
mod error;
mod log;
mod markup;
mod pasted;
mod record_file;
mod scenario_file;
mod source;
mod spelling;

pub use built_in::{built_in, hidden_tests, judges_test, judges_tests, visible_tests};
pub use encoding::{SAVE_AS_UTF_8, decode, has_lost_character};
pub use error::FileError;
pub use log::{Imported, LogError, LogOption, Origin, import};
pub use record_file::to_toml;
pub use source::Source;
pub use spelling::nearest;

/// The version of the file format that this release writes, and the newest that it reads.
const FORMAT: i64 = 1;
