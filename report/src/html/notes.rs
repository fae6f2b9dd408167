//! A game's review in words, as the terminal gives it.

use engine::game::Record;
use engine::review::Review;
use serde::Serialize;

use crate::advice::{self, Advice};
use crate::text::printable;
use crate::text::review::cause_cost;
use crate::{code_finding, explanation};

/// See notes.js.
#[derive(Serialize)]
pub(super) struct Note {
    /// The turn to look at; 0 for none.
    turn: u32,
    title: Option<String>,
    text: String,
}

impl Note {
    pub(super) fn plain(turn: u32, text: &str) -> Self {
        Self {
            turn,
            text: printable(text),
            title: None,
        }
    }
}

pub(super) fn notes(record: &Record, review: &Review) -> Vec<Note> {
    let plain = |turn, text: String| Note::plain(turn, &text);
    let ending = explanation::ending(record, review);
    let mut notes = Vec::from_iter(ending.map(|text| plain(record.turns.len() as u32, text)));
    if review.is_for_other_episode {
        notes.push(plain(0, advice::other_episode(record.game.episode())));
    } else {
        let causes = review
            .causes
            .iter()
            .filter(|_| explanation::has_causes_worth_showing(record));
        notes.extend(causes.filter_map(|cause| {
            Some(Note {
                turn: cause.turn,
                title: Some(format!(
                    "{}: {}",
                    cause.fault.kind(),
                    cause_cost(cause, record)
                )),
                text: Advice::on(cause, review, record)?.text(),
            })
        }));
    }
    notes.extend(review.source.iter().map(|finding| {
        plain(
            finding.turn.max(1),
            format!("In the code, {}.", code_finding::clause(finding)),
        )
    }));
    notes
}
