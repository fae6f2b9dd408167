//! Why a game was lost, in words.

use engine::diagnosis::Diagnosis;
use engine::game::{Bomb, Record, Verdict, describe_region, quote};
use engine::review::Review;
use serde::Serialize;
use shared::{Episode, Grid, Point};

use crate::advice::Advice;
use crate::why_no_answer;

/// The cause of a loss, and the turn to look at.
#[derive(Serialize)]
pub(crate) struct Explanation {
    pub turn: u32,
    /// Sentences, a line each.
    pub text: String,
}

impl Explanation {
    /// `None` for a game that was won.
    pub(crate) fn of(record: &Record, review: &Review, diagnoses: &[Diagnosis]) -> Option<Self> {
        let mut text = ending(record, review)?;
        let top_cause = review
            .causes
            .first()
            .filter(|_| record.verdict == Verdict::OutOfJumps);
        if let Some(advice) = top_cause.and_then(|cause| Advice::on(cause, review, record)) {
            text += &format!("\n{}", advice.happened);
        }
        let diagnosed = diagnoses.first().and_then(|it| it.turn_in(record));
        Some(Self {
            turn: diagnosed.unwrap_or(review.blamed_turn(record)),
            text,
        })
    }
}

/// How a game was lost, less the review's causes. `None` if it was won.
pub(crate) fn ending(record: &Record, review: &Review) -> Option<String> {
    let last = record.turns.last();
    let answered = match last.and_then(|turn| turn.answer.as_deref()) {
        Some(answer) => format!("The bot answered {}: ", quote(answer)),
        None => "No answer: ".to_owned(),
    };
    Some(match record.verdict {
        Verdict::Won => return None,
        Verdict::OutOfJumps => out_of_jumps(record, review),
        Verdict::OutOfBounds => answered + &out_of_bounds(record.game.grid(), last?.target()?),
        Verdict::BadOutput | Verdict::Timeout | Verdict::Exited => {
            let detail = why_no_answer(record);
            let detail = detail.as_deref().unwrap_or("the cause was not recorded");
            format!("{answered}{detail}.")
        }
        Verdict::Unfinished => format!(
            "The log does not show how the game ended.\nStill possible: {}.",
            describe_region(&record.left_possible())
        ),
    })
}

fn out_of_bounds(grid: Grid, Point { x, y }: Point) -> String {
    let (right, bottom) = (grid.width() - 1, grid.height() - 1);
    let is_one_past = x == grid.width() || y == grid.height();
    let hint = match (is_one_past, grid.contains(Point::new(y, x))) {
        // The building's size is no jump that is off by one: it is more likely a note.
        _ if (x, y) == (grid.width(), grid.height()) => {
            "\nThese are the building's width and height."
        }
        (true, false) => "\nThat is one past the last window: they count from 0.",
        (true, true) => {
            "\nThat is one past the last window: they count from 0. Or X and Y are swapped, or W and H."
        }
        (false, true) => "\nX and Y look swapped, or W and H: the other way round, it is inside.",
        (false, false) => "",
    };
    format!("outside the building, where X is 0..{right} and Y is 0..{bottom}.{hint}")
}

fn out_of_jumps(record: &Record, review: &Review) -> String {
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
    if review.causes.is_empty() {
        lines.push(match record.game.episode() {
            Episode::One => "No jump was wasted.",
            Episode::Two if review.one_axis => "No clearly better jump was found along its axes. A slanted cut, as our own search makes, can save a few.",
            Episode::Two => "No clearly better jump was found.",
        }.to_owned());
    }
    lines.join("\n")
}

/// Beside a crash, a bad answer or a jump outside, wasted jumps would only distract.
pub(crate) fn has_causes_worth_showing(record: &Record) -> bool {
    matches!(
        record.verdict,
        Verdict::Won | Verdict::OutOfJumps | Verdict::Unfinished
    )
}
