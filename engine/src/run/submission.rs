//! What the judge would hold against a bot, whether or not it wins its games here.

/// The longest source that the judge takes.
pub const MAX_CHARACTERS: usize = 100_000;

#[derive(Clone, Debug, Default)]
pub struct Objections {
    /// What the judge surely refuses. Any of these fails the bot.
    pub problems: Vec<SubmissionProblem>,
    /// What it only may refuse, in the words of the runner.
    pub doubts: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SubmissionProblem {
    /// In the words of the runner, which knows the bot's language.
    InSource(String),
    /// The source has this many characters.
    Length(usize),
    /// A game needed this many megabytes.
    Memory(u64),
}

impl SubmissionProblem {
    pub fn of_length(source: &str) -> Option<Self> {
        let characters = source.chars().count();
        (characters > MAX_CHARACTERS).then_some(Self::Length(characters))
    }
}

impl Objections {
    pub fn fail_the_bot(&self) -> bool {
        !self.problems.is_empty()
    }
}
