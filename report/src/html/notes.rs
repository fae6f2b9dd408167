//! A game's review in words, as the terminal gives it.

use engine::game::Record;
use engine::review::Review;
use serde::Serialize;

use crate::advice::{self, Advice};
use crate::explanation;
use crate::text::printable;
use crate::text::review::cause_cost;

/// See notes.js.
#[derive(Default, Serialize)]
pub(super) struct Note {
    /// The turn to look at; 0 for none.
    turn: u32,
    title: Option<String>,
    text: String,
    fix: Option<&'static str>,
    aside: Option<String>,
}

pub(super) fn notes(record: &Record, review: &Review) -> Vec<Note> {
    let plain = |turn, text: String| Note {
        turn,
        text: printable(&text),
        ..Note::default()
    };
    let ending = explanation::ending(record, review);
    let mut notes = Vec::from_iter(ending.map(|text| plain(record.turns.len() as u32, text)));
    if review.is_for_other_episode {
        notes.push(plain(0, advice::other_episode(record.game.episode())));
    } else {
        notes.extend(review.causes.iter().filter_map(|cause| {
            let Advice {
                happened,
                instead,
                fix,
                aside,
            } = Advice::on(cause, review, record)?;
            Some(Note {
                turn: cause.turn,
                title: Some(format!(
                    "{}: {}",
                    cause.fault.kind(),
                    cause_cost(cause, record)
                )),
                text: instead
                    .iter()
                    .fold(happened, |text, instead| text + " " + instead),
                fix: Some(fix),
                aside,
            })
        }));
    }
    let source = review.source.iter();
    notes.extend(source.map(|source| {
        plain(
            source.turn(),
            format!("In the code, {}.", advice::source(source)),
        )
    }));
    notes
}
