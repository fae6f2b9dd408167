//! Why a scenario or a record is refused. Each message names the place, the cause and the fix.

use shared::ClueError;

use super::{FORMAT, SAVE_AS_UTF_8};
use crate::game::RuleViolation;
use crate::scenario::DraftError;
use crate::scenario::values::ValueError;

/// A `place` is such as "game.toml, line 3".
#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("{place}: {message}, in {line}; {fix}")]
    Syntax {
        place: String,
        message: String,
        line: String,
        fix: String,
    },
    #[error(
        "{name} looks like a game's log; `referee import LOG -o game.toml` makes a record of it"
    )]
    Log { name: String },
    #[error("{place}: {SAVE_AS_UTF_8}")]
    LostCharacter { place: String },
    #[error("{name} sets nothing; a scenario has lines such as `size = [50, 30]`")]
    Empty { name: String },
    #[error(
        "{name} holds far more values than any scenario or record; check that it is the right file"
    )]
    TooLarge { name: String },
    #[error(
        "{place}: format: {found} is newer than this referee, which reads {FORMAT}; upgrade the referee"
    )]
    NewerFormat { place: String, found: i64 },
    #[error("{place}: format: must be {FORMAT}, or left out")]
    NoSuchFormat { place: String },
    #[error("{place}: unknown key {key}; {fix}")]
    UnknownKey {
        place: String,
        key: String,
        fix: String,
    },
    #[error("{place}: {key}: {error} (for example, `{key} = {example}`)")]
    Value {
        place: String,
        key: &'static str,
        example: &'static str,
        error: ValueError,
    },
    #[error(
        "{place}: `evasive` belongs to a record; for a bomb that moves, write `bomb = \"evasive\"`"
    )]
    EvasiveKeyInScenario { place: String },
    #[error(
        "{place}: only a record's bomb can be \"unknown\"; use [X, Y], \"random\" or \"evasive\""
    )]
    UnknownBombInScenario { place: String },
    #[error(transparent)]
    Draft(#[from] DraftError),
    #[error(
        "{name} has no verdict, so it is a scenario and not a record; play it with `referee play`"
    )]
    NotARecord { name: String },
    #[error(
        "{name}: a record must give its size, its start, and its bomb as [X, Y] or \"unknown\""
    )]
    IncompleteRecord { name: String },
    #[error("{place}: this turn's time_ms is no time; correct it, or remove it")]
    Time { place: String },
    #[error("{place}: {error}")]
    Clue { place: String, error: ClueError },
    #[error(
        "{place}: {error}. The record breaks the rules; undo the edit, or record the game again"
    )]
    Rules { place: String, error: RuleViolation },
}
