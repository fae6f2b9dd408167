//! Self-contained pages, and the data of the viewers in `pages/` that draw them.
//!
//! All that needs the rules is worked out here, and reaches a viewer as JSON. The scripts only
//! draw it, and set text only as text.

mod comparison;
mod diagnoses;
mod duel_map;
mod findings;
mod map;
mod notes;
mod outline;
mod page;
mod replay;
mod replay_budget;

pub use comparison::Standings;
pub use diagnoses::Diagnoses;
pub use findings::{Findings, PageOptions};
pub use replay::Replay;

/// A bot's stderr as a page can show it.
fn without_colours(stderr: &str) -> String {
    let plain = anstream::adapter::strip_str(stderr).to_string();
    crate::text::printable(&plain.replace("\r\n", "\n"))
}
