//! What the judge is sure to refuse, whether or not the bot wins.

use super::Runner;
use crate::game::JUDGE_MEMORY_MB;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SubmissionProblem {
    /// In the words of the runner, which knows the bot's language.
    InSource(String),
    /// A game needed this many megabytes.
    Memory(u64),
}

impl SubmissionProblem {
    /// Those of the runner's bot, whose games have needed at most `peak_memory_mb`.
    pub(super) fn all(runner: &dyn Runner, peak_memory_mb: Option<u64>) -> Vec<Self> {
        let in_source = runner.submission_problems().iter().cloned();
        let memory = peak_memory_mb.filter(|&peak| peak > JUDGE_MEMORY_MB);
        (in_source
            .map(Self::InSource)
            .chain(memory.map(Self::Memory)))
        .collect()
    }
}
