//! A review in words: for each cause, what happened and what to do.

use engine::game::Record;
use engine::review::{
    Axis, BoundError, Cause, CauseKind, ClueAtTurn, CodeFinding, Fault, Habit, Jump, Pair, Place,
    Review, VariableFact,
};
use serde::Serialize;
use shared::{Episode, Point, Rect};

/// A longer cycle is not spelt out.
const CYCLE_SHOWN: usize = 4;

#[derive(Serialize)]
pub(crate) struct Advice {
    pub happened: String,
    /// The jump, or the pair of jumps, that was better on the cause's turn.
    pub instead: Option<String>,
    pub fix: &'static str,
    pub aside: Option<String>,
}

impl Advice {
    pub(crate) fn on(cause: &Cause, review: &Review, record: &Record) -> Option<Self> {
        let (jump, episode) = (review.jump(cause.turn)?, record.game.episode());
        let is_slanted = Axis::of_jump(jump.from, jump.best.to).is_none();
        let is_about_cuts = matches!(cause.fault, Fault::Wall { .. } | Fault::Uneven);
        let aside = format!(
            "Our own search cuts at a slant here, to {}; you need not.",
            jump.best.to
        );
        Some(Self {
            happened: happened(&cause.fault, jump, review),
            instead: instead(&cause.fault, jump, episode),
            fix: fix(cause.fault.kind(), jump, episode, review.one_axis),
            aside: (review.one_axis && is_about_cuts && is_slanted).then_some(aside),
        })
    }

    pub(crate) fn text(&self) -> String {
        let sentences = [
            Some(self.happened.as_str()),
            self.instead.as_deref(),
            Some(self.fix),
        ];
        sentences
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" ")
    }
}

fn happened(fault: &Fault, jump: &Jump, review: &Review) -> String {
    let Jump {
        turn,
        possible,
        played,
        ..
    } = jump;
    let (to, leaves) = (played.to, played.leaves);
    let told = |ClueAtTurn { turn, clue }: &ClueAtTurn| format!("the {clue} of turn {turn}");
    match fault {
        Fault::IgnoredSame {
            turn: same,
            settled,
        } => {
            let line = settled.map_or("a slanted line".to_owned(), place);
            format!(
                "The SAME of turn {same} put the bomb on {line}, but on turn {turn} the bot still searched off that line."
            )
        }
        Fault::LostBomb { aim, ruled_out } => {
            format!(
                "Its jumps close in on {}, which {} ruled out.",
                place(*aim),
                told(ruled_out)
            )
        }
        Fault::ShutOut(clue) => format!(
            "From {} its own bounds shut out the bomb, and it closes in on other windows.",
            told(clue)
        ),
        Fault::Stuck(Habit::StandsStill(Place::Window(window))) => {
            format!("On turn {turn} it stands still, on {window}.")
        }
        Fault::Stuck(Habit::StandsStill(line)) => {
            format!(
                "On turn {turn} it stands still in {}, which is ruled out.",
                place(*line)
            )
        }
        Fault::Stuck(Habit::GoesRound(windows)) => format!(
            "From turn {turn} it goes round in a cycle: {}.",
            cycle(windows)
        ),
        Fault::LateLanding => {
            let left = if *possible == 1 {
                "only 1 window was".to_owned()
            } else {
                format!("only {possible} windows were")
            };
            format!("On turn {turn} {left} possible, and it went on cutting, to {to}.")
        }
        Fault::Wall { cut_short_on, .. } => match cut_short_on.and_then(|turn| review.jump(turn)) {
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
        Fault::Uneven => format!(
            "On turn {turn} its jump to {to} cut unevenly: it could leave {leaves} of {possible} windows."
        ),
        Fault::IgnoredClue {
            place: line,
            ruled_out,
        } => {
            format!(
                "On turn {turn} it jumped to {to}, though {} ruled out {}.",
                told(ruled_out),
                place(*line)
            )
        }
        Fault::Idle => format!(
            "On turn {turn} its jump to {to} could teach it nothing: every possible window gives the same clue."
        ),
    }
}

fn instead(fault: &Fault, jump: &Jump, episode: Episode) -> Option<String> {
    let better = jump.better?;
    let best = match episode {
        Episode::One => "Best",
        Episode::Two => "Best found",
    };
    let heading = format!("{best} on turn {}, from {}", jump.turn, jump.from);
    Some(match fault {
        Fault::Wall {
            instead:
                Some(Pair {
                    first,
                    clue,
                    second,
                    leaves,
                    played_leaves,
                }),
            ..
        } => {
            let against = if leaves < played_leaves {
                format!(", against {played_leaves}")
            } else {
                String::new()
            };
            format!(
                "{heading}: {first} and then, if {clue}, {second}. The pair leaves at most {}{against}.",
                windows(*leaves)
            )
        }
        _ if better.leaves == 0 => format!("{heading}: {}, which wins.", better.to),
        _ if better.leaves == jump.possible => {
            format!("{heading}: {}, to get into position.", better.to)
        }
        _ => format!(
            "{heading}: {}, which leaves at most {}.",
            better.to,
            windows(better.leaves)
        ),
    })
}

fn fix(kind: CauseKind, jump: &Jump, episode: Episode, one_axis: bool) -> &'static str {
    // A bot that misses by a window most likely aims well, at a range that is a little off.
    let miss = jump.better.map(|better| better.to - jump.played.to);
    let is_near_miss = miss.is_some_and(|miss| miss.x.abs().max(miss.y.abs()) == 1);
    match (kind, episode) {
        (CauseKind::Wall, _) if one_axis => {
            "When the mirror image is outside, jump to the end of the range on that side; and when you stand at a \
             wall and in the range, jump only to the range's middle, which cuts off the quarter by the wall."
        }
        (CauseKind::Wall, _) => {
            "When the mirror image is outside, cut at another angle or come close first; and leave a wall the smaller part."
        }
        (CauseKind::IgnoredSame, _) => {
            "SAME puts the bomb midway between the last two windows: keep only that line, and search along it."
        }
        (CauseKind::LostBomb, Episode::One) => {
            "Check which bound each letter moves, and that it moves just past the bot: U is a smaller y, L a smaller x."
        }
        (CauseKind::LostBomb, Episode::Two) => {
            "Check the bounds after a jump from a to b: keep exactly the windows on the clue's side of (a + b) / 2, \
             which is b's side for WARMER."
        }
        (CauseKind::Stuck, Episode::One) => {
            "Each clue rules out the bot's own window: move a bound past it, to x + 1 or x - 1, and the same for y."
        }
        (CauseKind::Stuck, Episode::Two) => {
            "Look for a bound that is off by one after a jump from a to b, which cuts at (a + b) / 2; and when \
             the mirror image is the window that you are on, step one aside."
        }
        (CauseKind::Uneven, Episode::One) if is_near_miss => {
            "Jump to the middle of both ranges; if you do, check that each clue moves its bound just past the bot, to x + 1 or x - 1."
        }
        (CauseKind::Uneven, Episode::Two) if is_near_miss && one_axis => {
            "Jump to the mirror image, low + high - here; if you do, look for a bound that is off by one."
        }
        (CauseKind::Uneven, Episode::One) => {
            "Jump to the middle of both ranges: (left + right) / 2, (top + bottom) / 2."
        }
        (CauseKind::Uneven, Episode::Two) if one_axis => {
            "The cut lies midway along the jump, so jump to the mirror image, low + high - here."
        }
        (CauseKind::Uneven, Episode::Two) => {
            "The cut lies midway along the jump, so jump to your mirror image in the middle of the possible windows."
        }
        (CauseKind::LateLanding, _) => {
            "Only a landing wins: once one or two windows are left, jump onto one."
        }
        (CauseKind::IgnoredClue, _) => {
            "Keep all four bounds from turn to turn; a clue of one letter also settles the other axis."
        }
        (CauseKind::Idle, _) => {
            "Aim each cut through the possible windows; only the last jump has to be on the bomb's column and row."
        }
    }
}

/// The first fact that went wrong, without its full stop.
pub(crate) fn source(source: &CodeFinding) -> String {
    let VariableFact {
        turn,
        variable,
        line,
        is_fresh,
        wrong,
    } = match source {
        CodeFinding::Variable(fact) => fact,
        CodeFinding::Crash { turn, file, line } => {
            return format!("turn {turn}: it crashed on line {line} of {file}");
        }
    };
    let at = match line {
        Some(line) if *is_fresh => format!(" on line {line}"),
        Some(line) => format!(" (last set on line {line})"),
        None => String::new(),
    };
    let became = if *is_fresh { "became" } else { "was" };
    let coordinate = |axis, at| format!("{} {at}", if axis == Axis::X { 'x' } else { 'y' });
    let though = |axis, at| format!("though the clue ruled out {}", place(Place::Line(axis, at)));
    let fact = match *wrong {
        BoundError::ShutsOut { value, axis, bomb } => format!(
            "{became} {value}{at}, which shuts out the bomb at {}",
            coordinate(axis, bomb)
        ),
        BoundError::LetsIn {
            value,
            is_unchanged,
            axis,
            ruled_out,
        } => {
            format!(
                "{} {value}{at}, {}",
                if is_unchanged { "stayed" } else { became },
                though(axis, ruled_out)
            )
        }
        BoundError::DropsLine { axis, bomb } => format!(
            "lost {bomb}{at}, which shuts out the bomb at {}",
            coordinate(axis, bomb)
        ),
        BoundError::KeepsLine { axis, ruled_out } => {
            format!("kept {ruled_out}{at}, {}", though(axis, ruled_out))
        }
        BoundError::DropsBomb { bomb } => format!("lost the bomb's window, {bomb}{at}"),
        BoundError::KeepsWindows { held, possible } => format!(
            "kept {}{at}, though the clues left {possible}",
            windows(held)
        ),
    };
    format!("turn {turn}: `{variable}` {fact}")
}

pub(crate) fn other_episode(played: Episode) -> String {
    let (this, other) = (
        played.number(),
        engine::review::other_episode(played).number(),
    );
    format!(
        "This looks like a bot for episode {other}: it wins an easy game there, and none in episode {this}. Try `-e {other}`."
    )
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
        Place::Line(Axis::X, x) => format!("column {x}"),
        Place::Line(Axis::Y, y) => format!("row {y}"),
    }
}

fn windows(number: u64) -> String {
    crate::text::count(number, "window")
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
