//! A bot's diagnoses, in the terminal's own sentences.

use engine::diagnosis::Diagnosis;
use serde::Serialize;

use super::without_colours;
use crate::diagnosis::Worded;
use crate::text::printable;

/// The data of diagnosis.js.
#[derive(Default, Serialize)]
pub struct Diagnoses(Vec<Worded>);

impl Diagnoses {
    pub fn new(diagnoses: &[Diagnosis]) -> Self {
        Self::of_worded(diagnoses.iter().map(Worded::from).collect())
    }

    /// Takes the control characters out of the bot's stderr and its source.
    pub(super) fn of_worded(mut diagnoses: Vec<Worded>) -> Self {
        for Worded { stderr, code, .. } in &mut diagnoses {
            for line in stderr {
                *line = without_colours(line);
            }
            if let Some(code) = code {
                code.source_line = code.source_line.as_deref().map(printable);
            }
        }
        Self(diagnoses)
    }
}
