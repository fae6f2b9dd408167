//! Whether a diagnosis points at the planted fault.

use crate::change::Change;
use crate::referee::Hunt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Score {
    Right,
    /// It is not right, and it names a line.
    Wrong,
    None,
}

impl Score {
    pub(crate) fn of(change: &Change, hunt: &Hunt) -> Self {
        let Some(diagnosis) = &hunt.diagnosis else {
            return Self::None;
        };
        let right_variable = diagnosis.variable.as_ref().is_some_and(|named| {
            let mut written = change.right_variables.iter();
            written.any(|written| same_variable(written, named))
        });
        match diagnosis.line {
            _ if right_variable => Self::Right,
            Some(line) if change.right_lines.contains(&line) => Self::Right,
            Some(_) => Self::Wrong,
            None => Self::None,
        }
    }
}

/// The code and a diagnosis may spell one variable in two ways.
///
/// | Written | Matches | Does not match |
/// |---|---|---|
/// | `self.lo` | `xs.lo` | `self.hi` |
/// | `low[axis]`, `low` | `low[0]` | `high[0]` |
/// | `low[1]` | `low[1]`, `low` | `low[0]` |
fn same_variable(written: &str, named: &str) -> bool {
    let (name, index) = name_and_index(written.rsplit('.').next().unwrap());
    named
        .split('.')
        .map(name_and_index)
        .any(|(other, at)| other == name && (index.is_none() || at.is_none() || index == at))
}

/// The index is `None` unless it is a plain number.
fn name_and_index(variable: &str) -> (&str, Option<usize>) {
    let mut parts = variable.split(['[', ']']);
    let name = parts.next().unwrap();
    (name, parts.next().and_then(|index| index.parse().ok()))
}
