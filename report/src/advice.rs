//! A review in words: for each cause, what happened, and which jump was better.

use engine::game::Record;
use engine::review::{Axis, Cause, CauseKind, ClueAtTurn, Habit, Jump, Place, Review, Slip};
use serde::Serialize;
use shared::{Episode, Point, Rect};

/// A longer cycle is not spelt out.
const CYCLE_SHOWN: usize = 4;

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
        let is_about_cuts = matches!(cause.slip, Slip::Wall { .. } | Slip::Uneven);
        let aside = format!(
            "Our own search cuts at a slant here, to {}; you need not.",
            jump.best.to
        );
        Some(Self {
            happened: happened(&cause.slip, jump, review),
            instead: instead(jump, episode),
            fix: rule(cause.slip.kind()),
            aside: (review.one_axis && is_about_cuts && is_slanted).then_some(aside),
        })
    }

    pub(crate) fn text(&self) -> String {
        let sentences = [&self.happened].into_iter().chain(&self.instead);
        Vec::from_iter(sentences.cloned()).join(" ")
    }
}

fn happened(slip: &Slip, jump: &Jump, review: &Review) -> String {
    let Jump {
        turn,
        possible,
        played,
        ..
    } = jump;
    let (to, leaves) = (played.to, played.leaves);
    let told = |ClueAtTurn { turn, clue }: &ClueAtTurn| format!("the {clue} of turn {turn}");
    match slip {
        Slip::IgnoredSame {
            turn: same,
            settled,
        } => {
            let line = place(*settled);
            format!(
                "The SAME of turn {same} put the bomb on {line}, but on turn {turn} the bot still searched off that line."
            )
        }
        Slip::LostBomb { aim, ruled_out } => {
            format!(
                "Its jumps close in on {}, which {} ruled out.",
                place(*aim),
                told(ruled_out)
            )
        }
        Slip::Stuck(Habit::StandsStill(Place::Window(window))) => {
            format!("On turn {turn} it stands still, on {window}.")
        }
        Slip::Stuck(Habit::StandsStill(line)) => {
            format!(
                "On turn {turn} it stands still in {}, which is ruled out.",
                place(*line)
            )
        }
        Slip::Stuck(Habit::GoesRound(windows)) => format!(
            "From turn {turn} it goes round in a cycle: {}.",
            cycle(windows)
        ),
        Slip::LateLanding if jump.is_last => format!(
            "On turn {turn}, its last, it jumped to {to}, which was ruled out. Only a possible window can win."
        ),
        Slip::LateLanding => {
            let left = if *possible == 1 {
                "only 1 window was".to_owned()
            } else {
                format!("only {possible} windows were")
            };
            format!("On turn {turn} {left} possible, and it went on cutting, to {to}.")
        }
        Slip::Wall { cut_short_on } => match cut_short_on.and_then(|turn| review.jump(turn)) {
            Some(short) => {
                let why = if short.turn == *turn {
                    String::new()
                } else {
                    format!(", as turn {turn} had gone too far")
                };
                format!(
                    "On turn {} the mirror image of {} lay beyond the wall{why}, and the jump was cut short at {}.",
                    short.turn, short.from, short.played.to
                )
            }
            None if leaves == *possible => format!(
                "On turn {turn} the mirror image of {} lay beyond the wall, and its jump to {to} gained nothing.",
                jump.from
            ),
            None => format!(
                "On turn {turn} it went so far, to {to}, that the next mirror image could have lain beyond the wall."
            ),
        },
        Slip::Uneven => format!(
            "On turn {turn} its jump to {to} cut unevenly: it could leave {leaves} of {possible} windows."
        ),
        Slip::IgnoredClue {
            place: line,
            ruled_out,
        } => {
            format!(
                "On turn {turn} it jumped to {to}, though {} ruled out {}.",
                told(ruled_out),
                place(*line)
            )
        }
        Slip::Idle => format!(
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
            windows(better.leaves)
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

/// "x 3..5, y 0..3"
pub(crate) fn ranges(
    Rect {
        left,
        top,
        right,
        bottom,
    }: Rect,
) -> String {
    format!("x {left}..{right}, y {top}..{bottom}")
}

fn place(place: Place) -> String {
    match place {
        Place::Window(window) => window.to_string(),
        Place::Line(axis, at) => format!("{} {at}", line_name(axis)),
    }
}

fn windows(number: u64) -> String {
    crate::words::count(number, "window")
}

fn cycle(windows: &[Point]) -> String {
    match windows {
        [first, ..] if windows.len() > CYCLE_SHOWN => {
            format!("{} windows, from {first}", windows.len())
        }
        _ => {
            windows
                .iter()
                .map(Point::to_string)
                .collect::<Vec<_>>()
                .join(" then ")
                + ", and back"
        }
    }
}
