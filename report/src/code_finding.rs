//! What went wrong inside a bot, in words.

use engine::review::{Axis, CodeFault, CodeFinding, End};

use shared::Clue;

use crate::diagnosis::line_name;

/// What the finding's line did, to stand under that line.
pub(crate) fn label(finding: &CodeFinding) -> String {
    let (when, variable) = (
        when(finding),
        finding.variable.as_deref().unwrap_or_default(),
    );
    if let Some(omission) = omission(finding) {
        return match finding.has_run {
            true => format!("ran {when}, and yet {omission}"),
            false => format!("did not run {when}, so {omission}"),
        };
    }
    match &finding.fault {
        CodeFault::Busy => format!("was still running {when}, when the time was up"),
        CodeFault::Prints => format!("printed that line {when}"),
        CodeFault::SetWrong {
            value,
            expected,
            should_stay,
            ..
        } => {
            let should = if *should_stay { "have stayed" } else { "be" };
            format!(
                "ran {when}, and set `{variable}` to {}, where it should {should} {expected}",
                rounded(*value)
            )
        }
        CodeFault::FeedsBound {
            value, variable, ..
        } => {
            format!(
                "gave {} {when}, which led to a wrong `{variable}`",
                rounded(*value)
            )
        }
        CodeFault::WrongAnswer {
            value,
            axis,
            range: (low, high),
        } => {
            let (value, lines) = (rounded(*value), line_name(*axis));
            match finding.clue {
                Clue::Unknown => format!(
                    "gave {value} for the first jump, with {lines}s {low} to {high} possible"
                ),
                _ => format!(
                    "gave {value} {when}, though the bounds were right: {lines}s {low} to {high}"
                ),
            }
        }
        _ => format!("crashed {when}"),
    }
}

/// The whole finding, without a capital or a full stop.
pub(crate) fn clause(finding: &CodeFinding) -> String {
    let Some(line) = finding.line else {
        return format!(
            "{}, {}",
            when(finding),
            omission(finding).unwrap_or_default()
        );
    };
    let file = finding
        .file
        .as_ref()
        .map_or(String::new(), |file| format!(" of {file}"));
    format!("line {line}{file} {}", label(finding))
}

/// For a fault in which no line wrote a wrong value: what failed to happen.
fn omission(finding: &CodeFinding) -> Option<String> {
    let variable = finding.variable.as_deref()?;
    Some(match finding.fault {
        CodeFault::NotSet {
            value, expected, ..
        } => {
            format!(
                "`{variable}` was not set: it stayed {}, where it should become {expected}",
                rounded(value)
            )
        }
        CodeFault::NotUpdated { value, .. } => {
            format!("`{variable}` kept its old value, {}", rounded(value))
        }
        CodeFault::UnhandledMirror { value, .. } => {
            format!(
                "the answer was the plain mirror image in `{variable}`, {}",
                rounded(value)
            )
        }
        _ => return None,
    })
}

fn rounded(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}

/// What to change, if the finding says so by itself.
pub(crate) fn fix(finding: &CodeFinding) -> Option<String> {
    let CodeFault::NotSet { axis, end, .. } = finding.fault else {
        return None;
    };
    let (clue, variable) = (finding.clue, finding.variable.as_ref()?);
    if let (Some(line), false) = (finding.line, finding.has_run) {
        return Some(format!(
            "Check the conditions that keep line {line} from running after {clue}."
        ));
    }
    let side = match (axis, end) {
        (Axis::X, End::Low) => "left",
        (Axis::X, End::High) => "right",
        (Axis::Y, End::Low) => "top",
        (Axis::Y, End::High) => "bottom",
    };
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
