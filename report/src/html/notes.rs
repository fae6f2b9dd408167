//! A game's review in words, as the terminal gives it.

use engine::game::Record;
use engine::review::{Jump, Review};
use serde::Serialize;

use crate::advice::Advice;
use crate::explanation;
use crate::text::review::cause_cost;
use crate::text::{count, printable};

/// How many of a player's jumps are set beside a better one.
const JUMPS_SHOWN_TO_PLAYER: usize = 3;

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
    let causes = (review.causes.iter()).filter(|_| explanation::has_causes_worth_showing(record));
    notes.extend(causes.filter_map(|cause| {
        Some(Note {
            turn: cause.turn,
            title: Some(format!(
                "{}: {}",
                cause.slip.kind(),
                cause_cost(cause, record)
            )),
            text: Advice::on(cause, review, record)?.text(),
        })
    }));
    notes
}

/// A person keeps no bounds and has no bugs, so this only shows where another jump was better.
pub(super) fn notes_for_player(review: &Review) -> Vec<Note> {
    let mut jumps: Vec<_> = (review.jumps.iter())
        .filter_map(|jump| Some((jump, advice_to_player(jump)?)))
        .collect();
    if jumps.is_empty() {
        return vec![Note::plain(
            0,
            "No clearly better jump than yours was found.",
        )];
    }
    jumps.sort_by(|(one, _), (other, _)| other.wasted.total_cmp(&one.wasted));
    jumps.truncate(JUMPS_SHOWN_TO_PLAYER);
    jumps.sort_by_key(|(jump, _)| jump.turn);
    let note = |(jump, text): (&Jump, String)| Note::plain(jump.turn, &text);
    jumps.into_iter().map(note).collect()
}

fn advice_to_player(jump: &Jump) -> Option<String> {
    let (played, better) = (jump.played, jump.better?);
    if jump.is_last {
        return Some(format!(
            "The clues had ruled out {}, where your last jump went. The bomb could still be at {}.",
            played.to, better.to
        ));
    }
    let instead = match better.leaves {
        0 => "would have won".to_owned(),
        leaves if leaves < played.leaves => format!("would have left at most {leaves}"),
        _ => "would have put you in a better place for the next".to_owned(),
    };
    Some(format!(
        "The bomb could be in {} when you made jump {}, to {}. With the worst clue, that leaves {}. A jump to {} {instead}.",
        count(jump.possible, "window"),
        jump.turn,
        played.to,
        played.leaves,
        better.to
    ))
}
