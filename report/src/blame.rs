//! What went wrong inside a bot, in words.

use engine::diagnosis::{Blame, Fact};
use engine::review::{Axis, End};
use shared::Clue;

use crate::advice::span;

/// What the blamed line did, to stand under it. Without a line, it is what failed to happen.
pub(crate) fn label(blame: &Blame) -> String {
    let variable = blame.variable.as_deref().unwrap_or_default();
    let when = match blame.turn {
        0 => "before the first clue".to_owned(),
        _ => format!("after {}", blame.clue),
    };
    let rounded = |value: &f64| (value * 100.0).round() / 100.0;
    match &blame.fact {
        Fact::Mistake => "makes that mistake".to_owned(),
        Fact::Crash => format!("crashed {when}"),
        Fact::Busy => format!("was still running {when}, when the time was up"),
        Fact::Prints => format!("printed that line {when}"),
        Fact::Unfinished => "printed an answer with no newline after it".to_owned(),
        Fact::Float(value) => format!("gave {value:?}, which is a float"),
        Fact::SetWrong { value, expected } => {
            format!(
                "ran {when}, and set `{variable}` to {}, where the clues call for {expected}",
                rounded(value)
            )
        }
        Fact::NotSet {
            value, expected, ..
        } => {
            format!(
                "{when}, `{variable}` stayed {}, where the clues call for {expected}",
                rounded(value)
            )
        }
        Fact::NotUpdated(value) => format!(
            "{when}, `{variable}` kept its old value, {}",
            rounded(value)
        ),
        Fact::WrongAnswer { value, axis, range } => {
            format!(
                "gave {} {when}, when the clues left {}",
                rounded(value),
                span(*axis, *range)
            )
        }
    }
}

/// What to change, if the blame says so by itself.
pub(crate) fn fix(blame: &Blame) -> Option<String> {
    let Fact::NotSet { axis, end, .. } = blame.fact else {
        return None;
    };
    let side = match (axis, end) {
        (Axis::X, End::Low) => "first possible column",
        (Axis::X, End::High) => "last possible column",
        (Axis::Y, End::Low) => "first possible row",
        (Axis::Y, End::High) => "last possible row",
    };
    let clue = Some(blame.clue).filter(|&it| it != Clue::Unknown)?;
    let variable = blame.variable.as_ref()?;
    Some(format!(
        "Move `{variable}`, the {side}, past what {clue} has ruled out."
    ))
}
