//! A small change to a bot's source, and the order in which such changes are tried.

use serde::Deserialize;

use super::{BotSource, Sample};

/// A word of the source, and what may have been meant. The bot's tracer lists these.
#[derive(Clone, Debug, Deserialize)]
pub(super) struct EditPlace {
    line: u32,
    /// In bytes from the start of the line.
    column: usize,
    old: String,
    /// The likeliest comes first.
    new: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    pub file: String,
    pub line: u32,
    pub old: String,
    pub new: String,
    /// The whole line, before and after the edit.
    pub old_line: String,
    pub new_line: String,
    /// The word is the variable that the line assigns to.
    pub(crate) is_of_target: bool,
}

impl Edit {
    /// Every place gets its likeliest edit before any gets its second.
    pub(crate) fn all(samples: &[Sample], source: &BotSource) -> Vec<Self> {
        let mut edits = Vec::new();
        let mut lists = samples.iter().map(|it| &it.trace.edit_places);
        for place in lists.find(|it| !it.is_empty()).into_iter().flatten() {
            let made = place.new.iter().filter_map(|new| {
                let old_line = source.line(place.line)?;
                let (before, rest) = old_line.split_at_checked(place.column)?;
                let after = rest.strip_prefix(&place.old)?;
                let operator = after.trim_start();
                Some(Self {
                    is_of_target: operator.starts_with('=') && !operator.starts_with("=="),
                    file: source.file.clone(),
                    line: place.line,
                    old: place.old.clone(),
                    new: new.clone(),
                    old_line: old_line.to_owned(),
                    new_line: [before, new, after].concat(),
                })
            });
            edits.extend(made.enumerate());
        }
        edits.sort_by_key(|&(rank, _)| rank);
        edits.into_iter().map(|(_, edit)| edit).collect()
    }

    /// An edit of the same line that leaves it as it is.
    pub(crate) fn undone(&self) -> Self {
        Self {
            new: self.old.clone(),
            new_line: self.old_line.clone(),
            ..self.clone()
        }
    }
}
