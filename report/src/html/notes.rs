//! A game's review in words, as the terminal gives it.

use engine::game::Record;
use engine::review::{Choice, Jump, Review};
use maud::{Markup, html};

use super::markup::prose;
use crate::advice::Advice;
use crate::explanation::{ending, has_causes_worth_showing};
use crate::text::review::cause_cost;
use crate::warning;
use crate::words::{count, printable};

/// How many of a player's jumps are set beside a better one.
const JUMPS_SHOWN_TO_PLAYER: usize = 3;

/// How the game ended, and the causes.
pub(super) fn notes(record: &Record, review: &Review) -> Markup {
    let causes = (review.causes.iter()).filter(|_| has_causes_worth_showing(record));
    html! {
        @if let Some(text) = ending(record, review) {
            (note(record.turns.len() as u32, None, &printable(&text)))
        }
        @for cause in causes {
            @if let Some(advice) = Advice::on(cause, review, record) {
                @let title = format!("{}: {}", cause.kind, cause_cost(cause, record));
                (note(cause.turn, Some(title), &advice.text()))
            }
        }
        @if let Some(text) = warning(record) { p { "Warning: " (prose(text)) "." } }
    }
}

/// A person keeps no bounds and has no bugs, so this only shows where another jump was better.
pub(super) fn notes_for_player(review: &Review) -> Markup {
    let mut jumps = Vec::from_iter(review.jumps.iter().filter(|jump| jump.better.is_some()));
    jumps.sort_by(|one, other| other.wasted.total_cmp(&one.wasted));
    jumps.truncate(JUMPS_SHOWN_TO_PLAYER);
    jumps.sort_by_key(|jump| jump.turn);
    html! {
        @if jumps.is_empty() { (note(0, None, "No clearly better jump than yours was found.")) }
        @for jump in jumps {
            @let title = format!("Jump {}, to {}", jump.turn, jump.played.to);
            (note(jump.turn, Some(title), &remark(jump)))
        }
    }
}

/// What a jump was worth, whichever clue followed.
pub(super) fn remark(jump: &Jump) -> String {
    let leaves = count(jump.played.leaves, "window");
    let played = format!("This jump leaves at most {leaves}.");
    match jump.better {
        Some(Choice { to, .. }) if jump.is_last => {
            format!("This last jump cannot win, since its window is ruled out. One to {to} could.")
        }
        None if jump.is_last => format!("This last jump has 1 chance in {} to win.", jump.possible),
        Some(Choice { to, leaves: 0 }) => format!("{played} One to {to} is sure to win."),
        Some(Choice { to, leaves }) if leaves < jump.played.leaves => {
            format!("{played} One to {to} leaves at most {leaves}.")
        }
        Some(Choice { to, .. }) => {
            format!("{played} One to {to} leaves no fewer, but makes the rest quicker.")
        }
        None => played,
    }
}

/// `turn` is the one to look at, or 0 for none.
fn note(turn: u32, title: Option<String>, text: &str) -> Markup {
    html! {
        div.note {
            @if turn > 0 { button type="button" title="Go to this turn" value=(turn) { "Turn " (turn) } }
            @if let Some(title) = title { p { strong { (title) } } }
            p { (prose(text)) }
        }
    }
}
