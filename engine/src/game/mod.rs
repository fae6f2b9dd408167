//! The rules of one game. This module sees only the lines that a bot answers, and runs no bot.

mod captured;
mod knowledge;
pub(crate) mod limits;
mod no_answer;
mod own_bot;
mod quoting;
mod record;
mod rejudge;
mod repetition;
mod setup;
mod state;
mod tiling;
mod verdict;

pub use captured::Captured;
pub(crate) use knowledge::middle_window;
pub use knowledge::{AnnotatedTurn, Knowledge};
pub use limits::{FIRST_TURN, JUDGE_MEMORY_MB, LATER_TURN};
pub use no_answer::{Activity, Exit, Malformed, NoAnswer};
pub use own_bot::play_own_bot;
use quoting::bytes_as_text;
pub use quoting::{describe_region, quote};
pub use record::{Bomb, Record, Recurrence, Turn, Warning};
pub use rejudge::RuleViolation;
pub(crate) use rejudge::{Claim, rejudge};
pub use repetition::Cycle;
pub use setup::{Game, GameError, Omission, Scenario};
pub use state::{GameState, Reply};
pub use tiling::Tiling;
pub use verdict::Verdict;
