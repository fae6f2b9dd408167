//! One game, by the rules. A bot is only the lines that it answers.

mod bad_output;
mod captured;
mod knowledge;
pub(crate) mod limits;
mod quoting;
mod record;
mod rejudge;
mod setup;
mod state;
mod tiling;

pub use captured::{Captured, extra_line_warning};
pub(crate) use knowledge::middle_window;
pub use knowledge::{Knowledge, Step};
pub use limits::{FIRST_TURN, JUDGE_MEMORY_MB, LATER_TURN};
pub use quoting::{bytes_as_text, describe_region, quote};
pub use record::{Bomb, Record, Turn, Verdict};
pub use rejudge::RuleViolation;
pub(crate) use rejudge::{Claim, rejudge};
pub use setup::{Game, GameError, Scenario};
pub use state::{GameState, NoAnswer, Reply};
pub use tiling::Tiling;
