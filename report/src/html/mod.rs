//! Self-contained pages, and the data of the viewers in `pages/` that draw them.
//!
//! All that needs the rules is worked out here, and reaches a viewer as JSON. The scripts only
//! draw it, and set text only as text.

mod comparison;
mod diagnoses;
mod findings;
mod map;
mod notes;
mod outline;
mod page;
mod replay;
mod replay_budget;
mod stderr;

pub use comparison::Standings;
pub use diagnoses::Diagnoses;
pub use findings::{Findings, PageOptions};
pub use replay::Replay;
