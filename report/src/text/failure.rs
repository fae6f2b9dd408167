//! The one screen that a failed run ends in: the verdict, what to fix first, and a game to watch.

use std::io::{self, Write};

use anstyle::Style;
use engine::diagnosis::Diagnosis;
use engine::game::{Record, Verdict};
use engine::review::Review;

use super::diagnosis;
use super::screen::{Need, Screen};
use super::style::{DIM, ODD};
use crate::PlayCommand;
use crate::explanation::Explanation;
use crate::no_answer::{recurrence, warning};

pub(super) const MORE_WITH_DETAILS: &str = "Add --details for everything that was found.";

/// `screen` holds the verdict. Where there is no diagnosis, the `lost` game has to explain itself.
pub(super) fn show(
    out: &mut dyn Write,
    mut screen: Screen,
    diagnoses: &[Diagnosis],
    lost: &Record,
    command: PlayCommand,
) -> io::Result<()> {
    let first = diagnoses.first();
    match first {
        Some(first) => diagnosis::add(&mut screen, first, false),
        None => explain(&mut screen, lost),
    }
    // Only the lost game has been played again, to see how surely it shows the fault.
    let example = first.filter(|it| it.protocol_error.is_none() && lost.recurrence.is_none());
    screen.gap();
    let to_watch = example.map_or(lost, |it| &it.example.record);
    let heading = if example.is_some() {
        "Watch that game:"
    } else {
        "Watch a lost game:"
    };
    screen.command(heading, &command.of(to_watch));
    if let Some(text) = first.map_or_else(|| warning(lost), |_| recurrence(lost)) {
        screen.paragraph(Need::Always, ODD, "", &format!("Warning: {text}."));
    }
    screen.paragraph(Need::Hint, DIM, "", MORE_WITH_DETAILS);
    screen.cut_to_fit().print(out)
}

fn explain(screen: &mut Screen, lost: &Record) {
    screen.gap();
    if let Some(Explanation { turn, text }) = Explanation::of(lost, &Review::of(lost), &[]) {
        let text = format!(
            "Look at turn {turn} of a game in {}.\n{text}",
            lost.game.grid()
        );
        screen.paragraph(Need::Always, Style::new(), "", &text);
    }
    let last = lost
        .turns
        .last()
        .filter(|_| lost.verdict == Verdict::Exited);
    for line in last.iter().flat_map(|turn| turn.stderr.lines()) {
        screen.paragraph(Need::Stderr, Style::new(), "      | ", line);
    }
}
