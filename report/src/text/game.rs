//! One game as text.

use std::io::{self, Write};

use engine::game::{AnnotatedTurn, Record, quote};
use engine::review::{Jump, Review};
use engine::run::GameReport;
use shared::Answer;

use super::phrases::{describe, mark, outcome, peak_memory, stderr_line, submission_verdict};
use super::style::{BOLD, DIM, ODD, style_of};
use super::{diagnosis, picture, review};
use crate::PlayCommand;
use crate::words::printable;

/// The width of the review's column.
const MARK: usize = 18;
/// The fewest turns that are worth leaving out of a table.
const MIN_HIDDEN: usize = 4;

fn row(out: &mut dyn Write, step: &AnnotatedTurn, jump: Option<&Jump>) -> io::Result<()> {
    let (number, turn, possible) = (step.number, step.turn, &step.knowledge.possible);
    let answer = match (step.landing, &turn.answer) {
        (Some(landing), _) => Answer(landing).to_string(),
        (None, Some(answer)) => quote(answer),
        (None, None) => "(none)".to_owned(),
    };
    let time = turn
        .milliseconds()
        .map_or(String::new(), |ms| format!("{ms:.1}"));
    let is_faulted = jump.is_some_and(|jump| jump.cause.is_some());
    let style = if is_faulted { ODD } else { DIM };
    let mark = jump.map_or(String::new(), mark);
    let better = jump
        .and_then(|jump| jump.better)
        .map_or(String::new(), |better| Answer(better.to).to_string());
    let rest = format!(
        "{:gap$} {better:11} {time:>7}",
        "",
        gap = MARK.saturating_sub(mark.len())
    );
    let (clue, count, rest) = (turn.clue, possible.count(), rest.trim_end());
    writeln!(
        out,
        "{number:4}  {clue:7} {count:9}  {answer:11} {style}{mark}{style:#}{rest}"
    )?;

    let mut truth = possible
        .bounds()
        .map_or(String::new(), |bounds| format!("{bounds} "));
    for line in turn.stderr.lines() {
        stderr_line(out, &truth, line)?;
        truth = " ".repeat(truth.len());
    }
    Ok(())
}

/// There is no `seed` if nothing was random.
pub(super) fn table(
    out: &mut dyn Write,
    name: Option<&str>,
    record: &Record,
    review: &Review,
    seed: Option<u64>,
) -> io::Result<()> {
    let name = name.map_or(String::new(), |name| {
        format!("{BOLD}{}{BOLD:#}: ", printable(name))
    });
    let seed = seed.map_or(String::new(), |seed| format!(", seed {seed}"));
    writeln!(out, "{name}{}{seed}\n", describe(record.game))?;
    writeln!(
        out,
        "{DIM}turn  clue     possible  answer      review             better           ms{DIM:#}"
    )?;

    // A cycle is shown once, unless that would hide only a few turns.
    let (cycle, last) = (record.final_cycle(), record.turns.len());
    let once_round =
        (cycle.as_ref()).map_or(last, |cycle| cycle.since as usize + cycle.windows.len() - 1);
    let shown = if once_round + MIN_HIDDEN <= last {
        once_round
    } else {
        last
    };
    for step in record.steps().take(shown) {
        row(out, &step, review.jump(step.number))?;
    }
    if let Some(cycle) = cycle.filter(|_| shown < last) {
        let repeated = match cycle.windows.len() {
            1 => "the last answer".to_owned(),
            answers => format!("the last {answers} answers"),
        };
        writeln!(
            out,
            "{DIM}      turns {} to {last} repeat {repeated}{DIM:#}",
            shown + 1
        )?;
    }
    Ok(())
}

/// The table, a picture and the result, which need no diagnosis. There is no `seed` if nothing was random.
pub fn game(out: &mut dyn Write, report: &GameReport, seed: Option<u64>) -> io::Result<()> {
    let record = &report.record;
    table(out, record.name.as_deref(), record, &report.review, seed)?;
    peak_memory(out, record.peak_memory_mb)?;
    picture::draw(out, record)?;
    let style = style_of(record.verdict);
    writeln!(out)?;
    submission_verdict(out, record.won(), &report.objections)?;
    writeln!(out, "{style}{}{style:#}, {}", outcome(record), record.bomb)
}

/// What follows the game.
pub fn explanation(out: &mut dyn Write, game: &GameReport, command: PlayCommand) -> io::Result<()> {
    let (record, review) = (&game.record, &game.review);
    let Some(first) = game.diagnoses.first() else {
        return review::explain(out, record, review, command);
    };
    review::ending(out, record, review)?;
    if first.protocol_error.is_none() {
        review::causes(out, record, review)?;
    }
    review::warn(out, record)?;
    diagnosis::show(out, first)?;
    writeln!(out, "\nPlay it again:\n  {}", command.of(record))
}

/// Where a bot's game first differs from the `stored` one.
pub fn departure(out: &mut dyn Write, record: &Record, stored: &Record) -> io::Result<()> {
    let Some(index) = record.first_difference(stored) else {
        return writeln!(out, "The bot gives the record's answer on every turn.");
    };
    let [gives, has] = [record, stored].map(|game| {
        let answer = game.turns[index].answer.as_deref();
        answer.map_or("no answer".to_owned(), quote)
    });
    let turn = index + 1;
    writeln!(
        out,
        "The bot first differs from the record on turn {turn}: it gives {gives}, the record has {has}."
    )
}
