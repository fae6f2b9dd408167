//! Why a log is refused.

use shared::{ClueError, Point, SetupError};

use crate::format::{FileError, SAVE_AS_UTF_8};
use crate::game::{Game, RuleViolation};
use crate::scenario::DraftError;
use crate::scenario::values::ValueError;

/// Where the fix depends on the front end, the `report` crate adds it.
#[derive(Debug, thiserror::Error)]
pub enum LogError {
    #[error("{place}: {problem}")]
    At { place: String, problem: Problem },
    #[error("{name} is empty")]
    Empty { name: String },
    #[error("{name} is not a game's log")]
    NotALog { name: String },
    #[error("{name} does not show the start")]
    NoStart { name: String },
    #[error("{name} does not show the building, and no test of the judge's starts at {start}")]
    NoSize { name: String, start: Point },
    #[error("{error}\nThat is with the size and limit of {test}")]
    DoesNotFitTest { test: String, error: Box<Self> },
    #[error("{error}")]
    OptionDoesNotFit { option: LogOption, error: Box<Self> },
    #[error("{0}. If it is text, {SAVE_AS_UTF_8}")]
    LostCharacter(Box<Self>),
    #[error(transparent)]
    Draft(#[from] DraftError),
    #[error(transparent)]
    BuiltInTest(#[from] FileError),
}

/// What the user may say of a game, since its log may not.
#[derive(Clone, Copy, Debug)]
pub enum LogOption {
    Bomb,
    Jumps,
    Size,
    Start,
}

impl LogOption {
    pub(super) const ALL: [Self; 4] = [Self::Bomb, Self::Jumps, Self::Size, Self::Start];
}

impl LogError {
    /// The text itself could not be read, so no option would help.
    pub(super) fn is_about_text(&self) -> bool {
        match self {
            Self::At { .. } => !self.is_about_rules(),
            Self::Empty { .. } | Self::NotALog { .. } | Self::LostCharacter(_) => true,
            _ => false,
        }
    }

    pub(super) fn is_about_rules(&self) -> bool {
        match self {
            Self::At { problem, .. } => matches!(problem, Problem::Rules { .. }),
            _ => matches!(self, Self::DoesNotFitTest { .. }),
        }
    }
}

/// What is wrong with one line. A `String` is a quotation from the log.
#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error("the log ends before its first clue; copy the whole of it")]
    NoTurns,
    #[error(
        "no heading was recognised, such as `Game information:`; switch the site to English, and copy its console again"
    )]
    NoHeading,
    #[error("cannot read {0}; switch the site to English, and copy its console again")]
    Wording(String),
    #[error("no clue comes before this first jump; copy the log from its top")]
    JumpBeforeClue,
    #[error(
        "no clue was recognised before this answer; switch the site to English, and copy the whole log"
    )]
    AnswerWithoutClue,
    #[error(
        "several turns are on this one line; copy the console's own text, with its line breaks"
    )]
    LinesRunTogether,
    #[error(
        "this cannot be read as the JSON of the judge's replay ({0}); save the whole replay again"
    )]
    Json(String),
    #[error(
        "this JSON has no list `frames`, so it is not the judge's replay; import a replay, or the console's text"
    )]
    NoFrames,
    #[error(
        "no frame's `gameInformation` was recognised; import a replay of this puzzle, in English"
    )]
    UnknownFrames,
    #[error("a second clue, with no jump after the first; copy the whole log")]
    TwoClues,
    #[error("cannot read {0}: a clue says above, below, left or right")]
    NoDirection(String),
    #[error("cannot read the windows in {0}; they are written like (2,4)")]
    Windows(String),
    #[error("the jump starts at {from}, but the last one ended at {here}; copy one whole game")]
    JumpStartsElsewhere { from: Point, here: Point },
    #[error("the jump ends at {to}, but the bot answered {answer}; copy one whole game")]
    JumpEndsElsewhere { to: Point, answer: String },
    #[error("{0}, but found {1}; a log is the judge's console text, or the protocol's lines")]
    Opening(SetupError, String),
    #[error("expected the bot's answer, `X Y`, but found {0}; each clue needs its answer")]
    NoAnswer(String),
    #[error("{error}. Check that the log is of one whole game: episode {}, {game}, {} jumps", game.episode().number(), game.jumps())]
    Rules { error: RuleViolation, game: Game },
    #[error(transparent)]
    Value(ValueError),
    #[error(transparent)]
    Clue(ClueError),
}

impl Problem {
    pub(super) fn at(self, place: String) -> LogError {
        LogError::At {
            place,
            problem: self,
        }
    }
}
