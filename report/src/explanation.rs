//! Why a game was lost, in words.

use engine::game::{Bomb, Record, Verdict, describe_region, quote};
use engine::review::{Mistake, MistakeKind};
use serde::Serialize;
use shared::{Grid, Point};

/// The cause of a loss, and the turn to look at.
#[derive(Serialize)]
pub(crate) struct Explanation {
    pub turn: u32,
    /// Sentences, a line each.
    pub text: String,
}

impl Explanation {
    /// `None` for a game that was won.
    pub(crate) fn of(record: &Record) -> Option<Self> {
        let last = record.turns.last();
        let answered = match last.and_then(|turn| turn.answer.as_deref()) {
            Some(answer) => format!("The bot answered {}: ", quote(answer)),
            None => "No answer: ".to_owned(),
        };
        let text = match record.verdict {
            Verdict::Won => return None,
            Verdict::OutOfJumps => return Some(out_of_jumps(record)),
            Verdict::OutOfBounds => answered + &out_of_bounds(record.game.grid(), last?.target()?),
            Verdict::BadOutput | Verdict::Timeout | Verdict::Exited => {
                let detail = record
                    .detail
                    .as_deref()
                    .unwrap_or("the cause was not recorded");
                format!("{answered}{detail}.")
            }
            Verdict::Unfinished => format!(
                "The log does not show how the game ended.\nStill possible: {}.",
                describe_region(&record.left_possible())
            ),
        };
        Some(Self {
            turn: record.turns.len() as u32,
            text,
        })
    }
}

fn out_of_bounds(grid: Grid, Point { x, y }: Point) -> String {
    let (right, bottom) = (grid.width() - 1, grid.height() - 1);
    let hint = if grid.contains(Point::new(y, x)) {
        "\nX and Y look swapped, or W and H: the other way round, it is inside."
    } else if x == grid.width() || y == grid.height() {
        "\nThat is one past the last window: they count from 0."
    } else {
        ""
    };
    format!("outside the building, where X is 0..{right} and Y is 0..{bottom}.{hint}")
}

fn out_of_jumps(record: &Record) -> Explanation {
    let mut lines = vec![match record.bomb {
        Bomb::Unknown(_) => format!(
            "The bomb was not revealed. Still possible: {}.",
            describe_region(&record.left_possible())
        ),
        known => format!("The bomb was at {}.", known.window()),
    }];
    let (allowed, fewest) = (record.game.jumps(), record.game.fewest_jumps());
    if allowed < fewest {
        lines.push(format!(
            "No bot wins every bomb here in {allowed} jumps: that takes at least {fewest}."
        ));
    }
    let mistakes = Mistake::find(record);
    lines.extend(mistakes.iter().map(describe_mistake));
    Explanation {
        turn: mistakes.first().map_or(allowed, |mistake| mistake.turn),
        text: lines.join("\n"),
    }
}

fn describe_mistake(mistake: &Mistake) -> String {
    let jump = format!("Jump {}, to {}", mistake.turn, mistake.landing);
    let fault = match &mistake.kind {
        MistakeKind::TaughtNothing => {
            return format!("{jump}, was the first that could teach it nothing.");
        }
        MistakeKind::RepeatedWindow => "repeated a window, which could teach it nothing".to_owned(),
        MistakeKind::OutsidePossibleWindows => "went outside the windows still possible".to_owned(),
        MistakeKind::LeftTooMuch {
            jumps_left,
            possible_after,
        } => {
            let left = describe_region(possible_after);
            format!("left more than the remaining jumps ({jumps_left}) could cover: {left}")
        }
    };
    let before = describe_region(&mistake.possible_before);
    format!("{jump}, {fault}.\nStill possible before it: {before}.")
}
