//! Why games were lost, as text: the causes, and the bot's own stderr.

use std::collections::HashSet;
use std::io::{self, Write};

use engine::game::{Record, Verdict};
use engine::review::{Cause, CauseSum, CauseTotals, Review};
use engine::run::GameReport;
use shared::Episode;

use super::diagnosis;
use super::phrases::{describe, outcome, stderr_line};
use super::style::{BOLD, DIM, ODD, count, number_ranges, printable, style_of};
use crate::advice::{self, Advice};
use crate::no_answer::warning;
use crate::{PlayCommand, explanation};

const CAUSES_SHOWN: usize = 3;
/// How many lines of the blamed turn's stderr are shown.
const STDERR_TAIL: usize = 12;
/// What opens the report of a crash, in Python, Rust, Java and C#.
const CRASH_MARKS: [&str; 4] = [
    "Traceback (most recent",
    "panicked at",
    "Exception in thread",
    "Unhandled exception",
];

/// Explains one game after another, and prints each traceback only once.
#[derive(Default)]
pub(super) struct Explainer {
    printed: HashSet<String>,
}

impl Explainer {
    /// A lost game among others, so without its table.
    pub(super) fn loss(
        &mut self,
        out: &mut dyn Write,
        record: &Record,
        review: &Review,
        command: PlayCommand,
    ) -> io::Result<()> {
        let name = record
            .name
            .as_deref()
            .map_or(String::new(), |name| format!(" in {}", printable(name)));
        let style = style_of(record.verdict);
        writeln!(out, "\n{style}{}{style:#}{name}", outcome(record))?;
        writeln!(out, "  Game: {}, {}", describe(record.game), record.bomb)?;
        self.explain(out, record, review, command)
    }

    pub(super) fn explain(
        &mut self,
        out: &mut dyn Write,
        record: &Record,
        review: &Review,
        command: PlayCommand,
    ) -> io::Result<()> {
        findings(out, record, review)?;
        if record.won() {
            return Ok(());
        }
        self.stderr(out, record, review)?;
        writeln!(out, "  Play it again:\n    {}", command.of(record))
    }

    fn is_new(&mut self, text: &str) -> bool {
        self.printed.insert(text.to_owned())
    }

    /// That of the blamed turn or, if it has none, of the last turn before it that has.
    fn stderr(&mut self, out: &mut dyn Write, record: &Record, review: &Review) -> io::Result<()> {
        let blamed = review.blamed_turn(record);
        let steps = record.steps().take(blamed as usize);
        let Some(step) = steps.filter(|step| !step.turn.stderr.is_empty()).last() else {
            return Ok(());
        };
        let (turn, lines): (_, Vec<_>) = (step.number, step.turn.stderr.lines().collect());
        let (before, traceback) = lines.split_at(traceback_start(&lines));
        // The last line may differ, as the key of a `KeyError` does.
        if let [frames @ .., last] = traceback
            && record.verdict == Verdict::Exited
            && !frames.is_empty()
            && !self.is_new(&frames.join("\n"))
        {
            writeln!(
                out,
                "  Its stderr on turn {turn}, without the same traceback as above:"
            )?;
            return tail(before)
                .iter()
                .chain([last])
                .try_for_each(|line| stderr_line(out, "", line));
        }
        let truth = if record.verdict == Verdict::OutOfJumps {
            truth(record, turn)
        } else {
            String::new()
        };
        let cut = if lines.len() > STDERR_TAIL {
            format!(", cut to the last {STDERR_TAIL} lines")
        } else {
            String::new()
        };
        writeln!(out, "  Its stderr on turn {turn}{truth}{cut}:")?;
        tail(&lines)
            .iter()
            .try_for_each(|line| stderr_line(out, "", line))
    }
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
        let (kind, cost) = (cause.slip.kind(), cause_cost(cause, record));
        writeln!(out, "  {ODD}{kind}{ODD:#}: {cost}\n    {}", advice.happened)?;
        if let Some(instead) = &advice.instead {
            writeln!(out, "    {instead}")?;
        }
    }
    Ok(())
}

/// In a language that has no mark, all of the last turn's stderr is taken for it.
fn traceback_start(lines: &[&str]) -> usize {
    let opens = |line: &&str| CRASH_MARKS.iter().any(|mark| line.contains(mark));
    lines.iter().position(opens).unwrap_or(0)
}

fn tail<'a>(lines: &'a [&'a str]) -> &'a [&'a str] {
    &lines[lines.len().saturating_sub(STDERR_TAIL)..]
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

pub(super) fn summary(out: &mut dyn Write, summary: &CauseTotals) -> io::Result<()> {
    let Some((heading, sums)) = summed_causes(summary) else {
        return Ok(());
    };
    writeln!(out, "\n{BOLD}{heading}{BOLD:#}")?;
    sums.iter()
        .try_for_each(|sum| writeln!(out, "  {:12} {}", sum.kind.to_string(), sum_cost(sum)))
}

/// With their heading. A single game is not summed, since its causes are shown with it.
pub(crate) fn summed_causes(summary: &CauseTotals) -> Option<(String, Vec<CauseSum>)> {
    let (games, causes) = (summary.games(), summary.causes());
    (games > 1 && !causes.is_empty()).then(|| (format!("Causes, over {games} lost games:"), causes))
}

pub(crate) fn sum_cost(sum: &CauseSum) -> String {
    format!(
        "{:5.1} jumps wasted in {}, the top cause in {}",
        sum.wasted,
        count(sum.games, "game"),
        sum.first_in
    )
}

/// What to know before pdb takes the terminal, and stops on `turn`.
pub fn before_debugger(
    out: &mut dyn Write,
    GameReport {
        record,
        review,
        diagnoses,
        ..
    }: &GameReport,
    turn: u32,
) -> io::Result<()> {
    let style = style_of(record.verdict);
    writeln!(out, "{style}{}{style:#}, {}", outcome(record), record.bomb)?;
    findings(out, record, review)?;
    (diagnoses.first()).map_or(Ok(()), |first| diagnosis::show(out, first))?;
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
        format!(", when the clues left {}", advice::ranges(bounds))
    })
}
