//! Why a turn gave no line that can be read as a jump. The `report` crate puts it into words.

use serde::{Deserialize, Serialize};
use shared::AnswerError;

use super::Verdict;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum NoAnswer {
    /// The bot finished a line, but the line is not `X Y`.
    #[serde(skip)]
    Malformed(Malformed),
    /// The line passed the judge's limit on length before it ended.
    LineTooLong { text: String },
    Timeout {
        limit_ms: u64,
        activity: Activity,
        /// What the bot had written since its last newline.
        unfinished_line: String,
        /// The bot's stdout was a pipe, where an answer can get stuck in a buffer.
        must_flush: bool,
        /// How to flush, if the entry of the bot's language says so.
        advice: Option<String>,
    },
    Exited {
        exit: Exit,
        never_read_input: bool,
        unfinished_line: String,
        /// What the runner knows about this kind of crash.
        advice: Option<String>,
    },
    /// The referee stopped the bot, before it could take all of the machine's memory.
    TooMuchMemory { limit_mb: u64 },
    /// An imported console shows that the judge ended the game with these words.
    JudgeSaid { verdict: Verdict, words: String },
    /// From a stored record. Its `detail` is only ever shown, and never interpreted.
    Recorded {
        verdict: Verdict,
        detail: Option<String>,
    },
}

/// What a bot was doing when its time ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Activity {
    Computing,
    Reading,
    Sleeping,
    /// It was writing its line a few bytes at a time.
    Dripping,
    /// Other programs kept it from running.
    Starved,
    /// The operating system does not tell.
    Unknown,
}

/// How a bot stopped talking to the referee.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exit {
    Status(i32),
    /// With the operating system's name for the signal.
    Signal(String),
    /// It closed its stdout, and kept running.
    ClosedStdout,
}

/// The likeliest reason why a line is not an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Malformed {
    NotUtf8,
    ByteOrderMark,
    ColourCodes,
    Floats,
    /// A word such as `NaN` stands where a number should.
    NoValue,
    DebugText,
    Comma,
    Tab,
    Other(AnswerError),
}

impl NoAnswer {
    /// Whether the bot may have written its answer, and not flushed it.
    pub fn may_be_buffered(&self) -> bool {
        matches!(
            self,
            Self::Timeout { must_flush: true, activity: Activity::Reading | Activity::Unknown, unfinished_line, .. }
                if unfinished_line.is_empty()
        )
    }

    /// Whether the bot went on to read, with nothing printed, though its stdout shows each line at once.
    pub fn waits_without_answering(&self) -> bool {
        matches!(
            self,
            Self::Timeout { must_flush: false, activity: Activity::Reading, unfinished_line, .. }
                if unfinished_line.is_empty()
        )
    }

    /// What the runner knows of the cause.
    pub(crate) fn advice(&self) -> Option<&str> {
        match self {
            Self::Timeout { advice, .. } | Self::Exited { advice, .. } => advice.as_deref(),
            _ => None,
        }
    }

    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Malformed(_) | Self::LineTooLong { .. } => Verdict::BadOutput,
            Self::Timeout { .. } => Verdict::Timeout,
            Self::Exited { .. } | Self::TooMuchMemory { .. } => Verdict::Exited,
            Self::JudgeSaid { verdict, .. } | Self::Recorded { verdict, .. } => *verdict,
        }
    }
}

impl Malformed {
    pub(super) fn of(line: &[u8], error: AnswerError) -> Self {
        let Ok(text) = str::from_utf8(line) else {
            return Self::NotUtf8;
        };
        let words: Vec<_> = text.split_whitespace().collect();
        let is_number = |word: &&str| word.parse().is_ok_and(f64::is_finite);
        let is_missing = |word: &&str| {
            let word = word.trim_start_matches('-').to_lowercase();
            ["nan", "inf", "infinity", "undefined", "none", "null", "nil"].contains(&&*word)
        };
        let is_pair = words.len() == 2 && words.iter().all(|it| is_number(it) || is_missing(it));
        if text.contains('\u{FEFF}') {
            Self::ByteOrderMark
        } else if text.contains('\u{1B}') {
            Self::ColourCodes
        } else if is_pair && words.iter().any(is_missing) {
            Self::NoValue
        } else if error == AnswerError::NotAnInteger && is_pair {
            Self::Floats
        } else if text.contains(char::is_alphabetic) {
            Self::DebugText
        } else if text.contains(',') {
            Self::Comma
        } else if text.contains('\t') {
            Self::Tab
        } else {
            Self::Other(error)
        }
    }
}
