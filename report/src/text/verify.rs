//! The report of `verify` as text.

use std::io::{self, Write};

use anstyle::Style;
use engine::game::{Game, JUDGE_MEMORY_MB};
use engine::review::Review;
use engine::run::verify::{BuildingResult, Conclusion, Findings, Loss, Overtime, VerifyReport};
use shared::Episode;

use super::failure::{self, MORE_WITH_DETAILS};
use super::game::table;
use super::phrases::{describe, outcome, peak_memory};
use super::screen::{Need, Screen};
use super::style::{BAD, BOLD, DIM, ODD};
use super::{answer, diagnosis, hunt, review, survey};
use crate::{FrontEnd, PlayCommand, submission};

/// Longer games are left to `referee play`.
const MAX_TURNS_SHOWN: usize = 40;

/// It fits on one screen, unless `details` are wanted.
pub fn report(
    out: &mut dyn Write,
    report: &VerifyReport,
    details: bool,
    command: PlayCommand,
) -> io::Result<()> {
    let only_loss = report.loss_to_show().filter(|_| !details);
    let mut screen = verdict(report, only_loss.is_some(), details);
    if let Some(game) = report.game_over_memory_limit() {
        screen.command(&format!("Warning: {}", excess_memory()), &command.of(game));
    }
    if let Some(Loss { record, .. }) = only_loss {
        return failure::show(out, screen, &report.diagnoses, record, command);
    }
    match &report.findings {
        Findings::Hunt(hunt) if !details => {
            let rare_loss = report.advice().filter(|_| !hunt.lost_tests().is_empty());
            if let Some(loss) = rare_loss {
                screen.command("Watch a lost game:", &command.of(&loss.record));
            }
            let hint = match report.diagnoses.is_empty() {
                true => MORE_WITH_DETAILS,
                false => "Add --details for the cause of those losses, and what to change.",
            };
            screen.gap();
            for sentence in hunt::after_no_loss(hunt, report) {
                screen.paragraph(Need::Always, Style::new(), "", sentence);
            }
            screen.paragraph(Need::Hint, DIM, "", hint);
            return screen.print(out);
        }
        Findings::Hunt(hunt) => {
            screen.print(out)?;
            hunt::summary(out, hunt, report)?;
        }
        Findings::Building(result) => {
            writeln!(out, "{}", scope(result.survey.game, report.seed))?;
            screen.print(out)?;
            survey::summary(out, result, report.is_deterministic())?;
        }
    }
    everything(out, report, command)?;
    peak_memory(out, report.peak_memory_mb())
}

/// For one building, it tells of the losses only if no summary follows.
fn verdict(report: &VerifyReport, stands_alone: bool, details: bool) -> Screen {
    let mut screen = Screen::default();
    let mut add = |style, text: &str| screen.paragraph(Need::Always, style, "", text);
    match &report.findings {
        Findings::Hunt(hunt) => add(
            answer::tone(hunt, report).style(),
            &answer::headline(hunt, report),
        ),
        Findings::Building(BuildingResult { survey, .. }) => {
            if let Some((text, tone)) = submission::verdict(report.wins(), &report.objections) {
                add(tone.style(), &text);
            }
            if stands_alone {
                add(
                    BAD,
                    &format!("In {}, {}.", survey.game, survey::losses(survey)),
                );
            }
        }
    }
    // Otherwise the summary says so.
    let has_no_summary = stands_alone || matches!(report.findings, Findings::Hunt(_)) && !details;
    if let Some(interruption) = report.interruption().filter(|_| has_no_summary) {
        add(ODD, &hunt::cut_short(interruption, FrontEnd::CommandLine));
    }
    if let Some(proof) = &report.inconsistency {
        add(ODD, &survey::inconsistency(proof));
    }
    screen
}

fn everything(out: &mut dyn Write, report: &VerifyReport, command: PlayCommand) -> io::Result<()> {
    (report.diagnoses.iter()).try_for_each(|it| diagnosis::show(out, it))?;
    for loss in report.counterexamples() {
        lost_game(out, loss, command)?;
    }
    let Some(loss) = report.advice() else {
        return Ok(());
    };
    write!(out, "\n{BOLD}{ADVICE_HEADING}{BOLD:#}")?;
    lost_game(out, loss, command)
}

/// What a person should still be told, on stderr, when the report itself is JSON.
pub fn notes_beside_json(report: &VerifyReport, command: PlayCommand) -> Vec<String> {
    let mut notes = Vec::new();
    if report.conclusion() == Conclusion::Unknown {
        let what_happened = match &report.findings {
            Findings::Hunt(hunt) => answer::headline(hunt, report),
            Findings::Building(_) => "Time ran out.".to_owned(),
        };
        notes.push(format!("{what_happened} {}", hunt::HOW_TO_GO_FURTHER));
    }
    let excess = |game| format!("{}\n    {}", excess_memory(), command.of(game));
    notes.extend(report.game_over_memory_limit().map(excess));
    notes
}

/// A sentence that ends in a colon, for the command of the game to follow.
pub(crate) fn excess_memory() -> String {
    format!("the bot needs more than the judge's {JUDGE_MEMORY_MB} MB in this game:")
}

pub(crate) fn scope(game: Game, seed: u64) -> String {
    format!("Verifying {}, seed {seed}", describe(game))
}

/// What to say when the limit of `game` is impossible.
pub fn limit_raised(game: Game) -> String {
    let (asked, raised) = (game.jumps(), game.raised_jumps());
    let name = match game.episode() {
        Episode::One => "par",
        Episode::Two => "a limit that our bot meets",
    };
    format!(
        "no bot can win every bomb here in {asked} jumps, so the limit is raised to {raised}, {name}"
    )
}

/// What to say when the bot ran out of jumps at a limit that is not known to be fair.
pub fn doubt_about_limit(report: &VerifyReport) -> Option<String> {
    let Findings::Building(result) = &report.findings else {
        return None;
    };
    let (asked, fair) = (result.survey.game.jumps(), result.survey.game.sure_jumps());
    result.limit_may_be_unfair.then(|| {
        format!("it may be that no bot can win every bomb here in {asked} jumps; {fair} is known to be fair")
    })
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
            format!(
                "Fault: it never reaches the bomb. Given {jumps} jumps, it stopped getting any closer."
            )
        }
        Some(Overtime::Fails { verdict, turn }) => {
            format!(
                "Fault: it never reaches the bomb. Given more jumps, it ends as {verdict} on turn {turn}."
            )
        }
    }
}

pub(crate) const SMALLEST_HEADING: &str = "Smallest game found";
pub(crate) const ADVICE_HEADING: &str =
    "Advice: a way to save a jump. This game does not fail the bot.";

fn lost_game(out: &mut dyn Write, loss: &Loss, command: PlayCommand) -> io::Result<()> {
    let (record, review) = (&loss.record, &Review::of(&loss.record));
    let style = if loss.is_fault() { BAD } else { ODD.bold() };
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
    review::explain(out, record, review, command)
}

#[cfg(test)]
mod tests;
