//! A review in words: for each cause, what happened, and which jump was better.

use engine::game::Record;
use engine::review::{Axis, Cause, CauseKind, Choice, Jump, Review};
use serde::Serialize;
use shared::{Episode, Rect};

use crate::words::count;

#[derive(Serialize)]
pub(crate) struct Advice {
    pub happened: String,
    /// The jump that was better on the cause's turn.
    pub instead: Option<String>,
    /// The rule that was broken. It is only in JSON, where the key has this name.
    pub fix: &'static str,
    pub aside: Option<String>,
}

impl Advice {
    pub(crate) fn on(cause: &Cause, review: &Review, record: &Record) -> Option<Self> {
        let (jump, episode) = (review.jump(cause.turn)?, record.game.episode());
        let is_slanted = Axis::of_jump(jump.from, jump.best.to).is_none();
        let is_about_cuts = matches!(cause.kind, CauseKind::Wall | CauseKind::Uneven);
        let aside = format!(
            "Our own search cuts at a slant here, to {}; you need not.",
            jump.best.to
        );
        Some(Self {
            happened: happened(cause.kind, jump, record),
            instead: instead(jump, episode),
            fix: rule(cause.kind),
            aside: (review.one_axis && is_about_cuts && is_slanted).then_some(aside),
        })
    }

    pub(crate) fn text(&self) -> String {
        let sentences = [&self.happened].into_iter().chain(&self.instead);
        Vec::from_iter(sentences.cloned()).join(" ")
    }
}

fn happened(kind: CauseKind, jump: &Jump, record: &Record) -> String {
    let (turn, possible, Choice { to, leaves }) = (jump.turn, jump.possible, jump.played);
    let jumped = format!("On turn {turn} it jumped from {} to {to}", jump.from);
    let left = windows_left(jump.bounds);
    let cycle = record.final_cycle().filter(|it| it.since <= turn);
    match kind {
        CauseKind::IgnoredSame => {
            format!("{jumped}, and so searched on, though SAME had left only {left}.")
        }
        CauseKind::LostBomb => format!(
            "From turn {turn} its jumps close in on a place that is ruled out. The clues left {left}."
        ),
        CauseKind::Stuck if to == jump.from => format!("On turn {turn} it stands still, on {to}."),
        CauseKind::Stuck if cycle.is_some() => {
            format!("From turn {turn} it goes round in a cycle.")
        }
        CauseKind::Stuck | CauseKind::IgnoredClue => {
            format!("{jumped}, though the clues had left only {left}.")
        }
        CauseKind::LateLanding if jump.is_last => format!(
            "On turn {turn}, its last, it jumped to {to}, which was ruled out. Only a possible window can win."
        ),
        CauseKind::LateLanding => format!(
            "{jumped}, and so went on cutting, with only {} left.",
            count(possible, "window")
        ),
        CauseKind::Wall => {
            format!("{jumped}. A wall keeps that jump, or the next, from cutting in the middle.")
        }
        CauseKind::Uneven => format!(
            "On turn {turn} its jump to {to} cut unevenly: it could leave {leaves} of {possible} windows."
        ),
        CauseKind::Idle => format!(
            "On turn {turn} its jump to {to} could teach it nothing: every possible window gives the same clue."
        ),
    }
}

fn instead(jump: &Jump, episode: Episode) -> Option<String> {
    let better = jump.better?;
    let best = match episode {
        Episode::One => "Best",
        Episode::Two => "Best found",
    };
    let heading = format!("{best} on turn {}, from {}", jump.turn, jump.from);
    Some(match better.leaves {
        0 => format!("{heading}: {}, which wins.", better.to),
        _ if jump.is_last => format!("{heading}: {}, which may win.", better.to),
        leaves if leaves >= jump.played.leaves => format!(
            "{heading}: {}, to get into position for the next jump.",
            better.to
        ),
        _ => format!(
            "{heading}: {}, which leaves at most {}.",
            better.to,
            count(better.leaves, "window")
        ),
    })
}

/// The rule that a cause breaks. One game cannot tell what to change in the code: a diagnosis does.
fn rule(kind: CauseKind) -> &'static str {
    match kind {
        CauseKind::Wall => "A jump should leave the next mirror image inside the building.",
        CauseKind::IgnoredSame => "SAME puts the bomb midway between the last two windows.",
        CauseKind::LostBomb | CauseKind::IgnoredClue => {
            "The bomb is in a window that fits every clue so far."
        }
        CauseKind::Stuck | CauseKind::Idle => {
            "A jump should rule out some of the possible windows."
        }
        CauseKind::Uneven => "A jump should rule out as much as it can, whichever clue follows.",
        CauseKind::LateLanding => "Only a landing on the bomb wins.",
    }
}

pub(crate) fn line_name(axis: Axis) -> &'static str {
    match axis {
        Axis::X => "column",
        Axis::Y => "row",
    }
}

/// "row 16", or "rows 17 to 32".
pub(crate) fn span(axis: Axis, (low, high): (i32, i32)) -> String {
    match high - low {
        ..0 => format!("no {}", line_name(axis)),
        0 => format!("{} {low}", line_name(axis)),
        _ => format!("{}s {low} to {high}", line_name(axis)),
    }
}

/// "columns 3 to 5 and row 0"
pub(crate) fn windows_left(rect: Rect) -> String {
    [Axis::X, Axis::Y]
        .map(|it| span(it, it.ends(rect)))
        .join(" and ")
}
