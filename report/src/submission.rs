//! What the judge would refuse, in words.

use engine::game::JUDGE_MEMORY_MB;
use engine::run::SubmissionProblem;

use crate::text::printable;

/// Each is a clause, with no final full stop.
pub(crate) fn problems(problems: &[SubmissionProblem]) -> Vec<String> {
    let in_words = |problem: &SubmissionProblem| match problem {
        SubmissionProblem::InSource(text) => printable(text),
        SubmissionProblem::Memory(peak) => {
            format!("it used {peak} MB of memory, and the judge allows {JUDGE_MEMORY_MB}")
        }
    };
    problems.iter().map(in_words).collect()
}

/// The sentence that opens a verdict, if there is a problem.
pub(crate) fn verdict(wins: bool, all: &[SubmissionProblem]) -> Option<String> {
    sentence(if wins { "It wins, but" } else { "It" }, &problems(all))
}

pub(crate) fn sentence(subject: &str, problems: &[String]) -> Option<String> {
    let list = problems.join("; also, ");
    (!problems.is_empty()).then(|| format!("{subject} cannot be submitted as it is: {list}."))
}
