//! What the judge would hold against a bot, in words.

use engine::game::JUDGE_MEMORY_MB;
use engine::run::{MAX_CHARACTERS, Objections, SubmissionProblem};
use serde::Serialize;

use crate::words::{Tone, printable};

/// Each is a clause, with no final full stop.
#[derive(Default, Serialize)]
pub(crate) struct WordedObjections {
    #[serde(rename = "submission_problems")]
    pub problems: Vec<String>,
    #[serde(rename = "submission_doubts")]
    pub doubts: Vec<String>,
}

impl From<&Objections> for WordedObjections {
    fn from(objections: &Objections) -> Self {
        Self {
            problems: objections.problems.iter().map(problem).collect(),
            doubts: objections.doubts.iter().map(|it| printable(it)).collect(),
        }
    }
}

fn problem(problem: &SubmissionProblem) -> String {
    match problem {
        SubmissionProblem::InSource(text) => printable(text),
        SubmissionProblem::Length(characters) => format!(
            "the source has {characters} characters, and the judge takes at most {MAX_CHARACTERS}; shorten it"
        ),
        SubmissionProblem::Memory(peak) => format!(
            "it used {peak} MB of memory, and the judge allows {JUDGE_MEMORY_MB}; store less"
        ),
    }
}

impl WordedObjections {
    pub(crate) fn refusal(&self, subject: &str) -> Option<String> {
        let problems = list(&self.problems)?;
        Some(format!(
            "{subject} cannot be submitted as it is: {problems}."
        ))
    }

    /// A sentence on the problems and one on the doubts, as far as there are any.
    pub(crate) fn sentences(&self, subject: &str) -> Option<(String, Tone)> {
        Some(match (self.refusal(subject), list(&self.doubts)) {
            (None, doubts) => (
                format!("{subject} may fail on the judge: {}.", doubts?),
                Tone::Odd,
            ),
            (Some(refusal), None) => (refusal, Tone::Bad),
            (Some(refusal), Some(doubts)) => (
                format!("{refusal} It may also fail because {doubts}."),
                Tone::Bad,
            ),
        })
    }
}

fn list(clauses: &[String]) -> Option<String> {
    (!clauses.is_empty()).then(|| clauses.join("; also, "))
}

/// The sentences that open a verdict, if there is an objection.
pub(crate) fn verdict(wins: bool, objections: &Objections) -> Option<(String, Tone)> {
    WordedObjections::from(objections).sentences(if wins { "It wins, but" } else { "It" })
}
