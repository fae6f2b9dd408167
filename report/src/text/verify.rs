//! The report of `verify` as text.

use std::io::{self, Write};

use engine::game::Game;
use engine::run::verify::{
    Conclusion, Findings, LimitCheck, Loss, LossKind, Overtime, VerifyReport,
};
use shared::Episode;

use super::game::table;
use super::phrases::{describe, outcome};
use super::review::{self, Explainer};
use super::style::{BAD, BOLD, ODD};
use super::{hunt, memory, survey};
use crate::PlayCommand;

/// Longer games are left to `referee play`.
const MAX_TURNS_SHOWN: usize = 40;

pub fn report(out: &mut dyn Write, report: &VerifyReport, command: PlayCommand) -> io::Result<()> {
    match &report.findings {
        Findings::Building(result) => survey::summary(out, result, report.inconsistency.as_ref())?,
        Findings::Hunt(hunt) => hunt::summary(out, hunt, report)?,
    }
    let mut explainer = Explainer::default();
    for loss in report.counterexamples() {
        lost_game(out, &mut explainer, loss, report, command)?;
    }
    if let Some(loss) = report.advice() {
        write!(out, "\n{BOLD}{ADVICE_HEADING}{BOLD:#}")?;
        lost_game(out, &mut explainer, loss, report, command)?;
    }
    review::summary(out, &report.causes)?;
    if let Some(game) = &report.game_with_most_memory {
        memory::peak(out, game.peak_memory_mb)?;
        if let Some(text) = memory::excess(game, command) {
            writeln!(out, "{ODD}Warning:{ODD:#} {text}")?;
        }
    }
    Ok(())
}

/// What a person should still be told, on stderr, when the report itself is JSON.
pub fn notes_beside_json(report: &VerifyReport, command: PlayCommand) -> Vec<String> {
    let mut notes = Vec::new();
    if let (Findings::Hunt(hunt), Conclusion::Unknown) = (&report.findings, report.conclusion()) {
        notes.push(format!(
            "{} {}",
            hunt::headline(hunt),
            hunt::HOW_TO_GO_FURTHER
        ));
    }
    let most_memory = report.game_with_most_memory.as_ref();
    notes.extend(most_memory.and_then(|game| memory::excess(game, command)));
    notes
}

pub fn heading(out: &mut dyn Write, game: Game, seed: u64) -> io::Result<()> {
    writeln!(out, "{}", scope(game, seed))
}

pub(crate) fn scope(game: Game, seed: u64) -> String {
    format!("Verifying {}, seed {seed}", describe(game))
}

/// What to say of a limit that is not known to be fair.
pub fn limit_remark(game: Game) -> Option<String> {
    let (asked, fair) = (game.jumps(), game.sure_jumps());
    let name = match game.episode() {
        Episode::One => "par",
        Episode::Two => "a limit that our bot meets",
    };
    match LimitCheck::of(game) {
        LimitCheck::Fair => None,
        LimitCheck::Doubtful => Some(format!(
            "it may be that no bot can win every bomb here in {asked} jumps; {fair} is known to be fair"
        )),
        LimitCheck::Impossible => Some(format!(
            "no bot can win every bomb here in {asked} jumps, so the limit is raised to {fair}, {name}"
        )),
    }
}

/// What kind of loss it is, in a sentence.
pub(crate) fn kind_of_loss(loss: &Loss) -> String {
    let limit = loss.record.game.jumps();
    match loss.overtime {
        None => format!("Fault: {}.", loss.kind()),
        Some(Overtime::Arrives { jumps }) => {
            format!(
                "Right, but slow: it needs {jumps} jumps, {} over the limit of {limit}.",
                jumps - limit
            )
        }
        Some(Overtime::StillNarrowing { jumps }) => {
            format!("Slow: after {jumps} jumps it was still closing in, and the limit is {limit}.")
        }
        Some(Overtime::NotPlayed) => {
            format!("Out of jumps at the limit of {limit}; it was not given more.")
        }
        Some(Overtime::Stuck { jumps }) => {
            format!("Fault: it never arrives. Given {jumps} jumps, it stopped getting any closer.")
        }
        Some(Overtime::Fails { verdict, turn }) => {
            format!(
                "Fault: it never arrives. Given more jumps, it ends as {verdict} on turn {turn}."
            )
        }
    }
}

pub(crate) const SMALLEST_HEADING: &str = "Smallest game found";
pub(crate) const ADVICE_HEADING: &str =
    "Advice: a way to save a jump. The limit here is our own, so this game fails nothing.";

fn lost_game(
    out: &mut dyn Write,
    explainer: &mut Explainer,
    loss: &Loss,
    report: &VerifyReport,
    command: PlayCommand,
) -> io::Result<()> {
    let review = &report.review(&loss.record);
    let (record, style) = (
        &loss.record,
        if loss.kind() == LossKind::Slow {
            ODD.bold()
        } else {
            BAD
        },
    );
    writeln!(out, "\n{style}{}{style:#}", kind_of_loss(loss))?;
    if record.turns.len() <= MAX_TURNS_SHOWN {
        table(out, Some(SMALLEST_HEADING), record, review, None)?;
    } else {
        writeln!(
            out,
            "{BOLD}{SMALLEST_HEADING}{BOLD:#}: {}",
            describe(record.game)
        )?;
    }
    writeln!(out, "\n{}, {}", outcome(record), record.bomb)?;
    explainer.explain(out, record, review, command)
}
