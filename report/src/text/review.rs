//! Why games were lost, as text: the causes, and the bot's own stderr.

use std::io::{self, Write};

use engine::game::{Record, Verdict};
use engine::review::{Cause, Review};
use engine::run::GameReport;
use shared::Episode;

use super::diagnosis;
use super::phrases::{describe, outcome, stderr_line};
use super::style::{DIM, ODD, number_ranges, style_of};
use crate::advice::Advice;
use crate::no_answer::warning;
use crate::words::{count, printable};
use crate::{PlayCommand, explanation};

const CAUSES_SHOWN: usize = 3;
/// How many lines of the blamed turn's stderr are shown.
const STDERR_TAIL: usize = 12;

/// A lost game among others, so without its table.
pub(super) fn loss(out: &mut dyn Write, record: &Record, command: PlayCommand) -> io::Result<()> {
    let name =
        (record.name.as_deref()).map_or(String::new(), |it| format!(" in {}", printable(it)));
    let style = style_of(record.verdict);
    writeln!(out, "\n{style}{}{style:#}{name}", outcome(record))?;
    writeln!(out, "  Game: {}, {}", describe(record.game), record.bomb)?;
    explain(out, record, &Review::of(record), command)
}

pub(super) fn explain(
    out: &mut dyn Write,
    record: &Record,
    review: &Review,
    command: PlayCommand,
) -> io::Result<()> {
    findings(out, record, review)?;
    if record.won() {
        return Ok(());
    }
    stderr(out, record, review.blamed_turn(record))?;
    writeln!(out, "  Play it again:\n    {}", command.of(record))
}

/// That of the `blamed` turn or, if it has none, of the last turn before it that has.
fn stderr(out: &mut dyn Write, record: &Record, blamed: u32) -> io::Result<()> {
    let turns = (1..=blamed).zip(&record.turns);
    let Some((number, turn)) = turns.filter(|(_, it)| !it.stderr.is_empty()).last() else {
        return Ok(());
    };
    let truth = match record.verdict {
        Verdict::OutOfJumps => truth(record, number),
        _ => String::new(),
    };
    let skipped = turn.stderr.lines().count().saturating_sub(STDERR_TAIL);
    let cut = match skipped {
        0 => String::new(),
        _ => format!(", cut to the last {STDERR_TAIL} lines"),
    };
    writeln!(out, "  Its stderr on turn {number}{truth}{cut}:")?;
    (turn.stderr.lines().skip(skipped)).try_for_each(|line| stderr_line(out, "", line))
}

fn findings(out: &mut dyn Write, record: &Record, review: &Review) -> io::Result<()> {
    ending(out, record, review)?;
    causes(out, record, review)?;
    warn(out, record)
}

pub(super) fn ending(out: &mut dyn Write, record: &Record, review: &Review) -> io::Result<()> {
    let text = explanation::ending(record, review).unwrap_or_default();
    (text.lines()).try_for_each(|line| writeln!(out, "  {}", printable(line)))
}

pub(super) fn warn(out: &mut dyn Write, record: &Record) -> io::Result<()> {
    warning(record).map_or(Ok(()), |text| {
        writeln!(out, "  {ODD}Warning:{ODD:#} {}.", printable(&text))
    })
}

pub(super) fn causes(out: &mut dyn Write, record: &Record, review: &Review) -> io::Result<()> {
    if !explanation::has_causes_worth_showing(record) {
        return Ok(());
    }
    for cause in review.causes.iter().take(CAUSES_SHOWN) {
        let Some(advice) = Advice::on(cause, review, record) else {
            continue;
        };
        let (kind, cost) = (cause.kind, cause_cost(cause, record));
        writeln!(out, "  {ODD}{kind}{ODD:#}: {cost}\n    {}", advice.happened)?;
        if let Some(instead) = &advice.instead {
            writeln!(out, "    {instead}")?;
        }
    }
    Ok(())
}

/// "2 jumps wasted, on turns 3-4"
pub(crate) fn cause_cost(cause: &Cause, record: &Record) -> String {
    let wasted = jumps(cause.wasted, record.game.episode());
    let plural = if cause.turns.len() == 1 { "" } else { "s" };
    format!(
        "{wasted} wasted, on turn{plural} {}",
        number_ranges(&cause.turns)
    )
}

/// Episode 1's are whole and exact.
fn jumps(wasted: f64, episode: Episode) -> String {
    match episode {
        Episode::One => count(wasted as u64, "jump"),
        Episode::Two => format!("about {wasted:.1} jumps"),
    }
}

/// What to know before pdb takes the terminal, and stops on `turn`.
pub fn before_debugger(out: &mut dyn Write, game: &GameReport, turn: u32) -> io::Result<()> {
    let (record, review) = (&game.record, &game.review);
    let style = style_of(record.verdict);
    writeln!(out, "{style}{}{style:#}, {}", outcome(record), record.bomb)?;
    findings(out, record, review)?;
    (game.diagnoses.first()).map_or(Ok(()), |first| diagnosis::show(out, first))?;
    writeln!(
        out,
        "pdb stops once the bot has read the clue of turn {turn}{}.",
        truth(record, turn)
    )?;
    writeln!(
        out,
        "{DIM}n: next line   s: step in   p NAME: print   l: list   c: continue   q: quit{DIM:#}\n"
    )
}

fn truth(record: &Record, turn: u32) -> String {
    let step = record.steps().find(|step| step.number == turn);
    let bounds = step.and_then(|step| step.knowledge.possible.bounds());
    bounds.map_or(String::new(), |bounds| {
        format!(", when the clues left {bounds}")
    })
}
