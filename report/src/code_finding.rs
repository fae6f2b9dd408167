//! What went wrong inside a bot, in words.

use engine::review::{Axis, CodeFault, CodeFinding, End};

use crate::diagnosis::line_name;

/// What the finding's line did, to stand under that line.
pub(crate) fn label(finding: &CodeFinding) -> String {
    let (when, variable) = (
        when(finding),
        finding.variable.as_deref().unwrap_or_default(),
    );
    match &finding.fault {
        CodeFault::Crash => format!("crashed {when}"),
        CodeFault::Busy => format!("was still running {when}, when the time was up"),
        CodeFault::Prints => format!("printed that line {when}"),
        CodeFault::SetWrong {
            value, expected, ..
        } => {
            format!("ran {when}, and set `{variable}` to {value}, where it should be {expected}")
        }
        CodeFault::NotSet {
            value, expected, ..
        } => {
            format!(
                "did not run {when}, so `{variable}` stayed {value}, where it should become {expected}"
            )
        }
        CodeFault::FeedsBound {
            value,
            variable: bound,
        } => {
            format!("gave {value} {when}, which led to a wrong `{bound}`")
        }
        CodeFault::NotUpdated { value } => format!("left `{variable}` at {value} {when}"),
        CodeFault::WrongAnswer {
            value,
            axis,
            range: (low, high),
        } => format!(
            "gave {value} {when}, though the bounds were right: {}s {low} to {high}",
            line_name(*axis)
        ),
    }
}

/// The whole finding, without a capital or a full stop.
pub(crate) fn clause(finding: &CodeFinding) -> String {
    let (when, variable) = (
        when(finding),
        finding.variable.as_deref().unwrap_or_default(),
    );
    match (finding.line, &finding.fault) {
        (Some(line), _) => {
            let file = finding
                .file
                .as_ref()
                .map_or(String::new(), |file| format!(" of {file}"));
            format!("line {line}{file} {}", label(finding))
        }
        (
            None,
            CodeFault::NotSet {
                value, expected, ..
            },
        ) => {
            format!(
                "nothing sets `{variable}` {when}: it stayed {value}, where it should become {expected}"
            )
        }
        (None, CodeFault::NotUpdated { value }) => {
            format!("`{variable}` still held its old value, {value}, {when}")
        }
        (None, CodeFault::WrongAnswer { value, .. }) => {
            format!(
                "the bounds were right {when}, and `{variable}` held the mirror image, {value}, but that was not the jump to make"
            )
        }
        (None, _) => format!("it {}", label(finding)),
    }
}

/// What to change, if the finding says so by itself.
pub(crate) fn fix(finding: &CodeFinding) -> Option<String> {
    let CodeFault::NotSet { axis, end, .. } = finding.fault else {
        return None;
    };
    let side = match (axis, end) {
        (Axis::X, End::Low) => "left",
        (Axis::X, End::High) => "right",
        (Axis::Y, End::Low) => "top",
        (Axis::Y, End::High) => "bottom",
    };
    let (clue, variable) = (finding.clue, finding.variable.as_ref()?);
    Some(format!(
        "Move `{variable}`, the {side} end of the range, past what {clue} has ruled out."
    ))
}

fn when(finding: &CodeFinding) -> String {
    match finding.turn {
        0 => "before the first clue".to_owned(),
        _ => format!("after {}", finding.clue),
    }
}
