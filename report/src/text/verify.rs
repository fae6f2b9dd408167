//! The report of `verify` as text.

use std::io::{self, Write};

use engine::game::Game;
use engine::run::verify::{Conclusion, Findings, Loss, LossKind, Overtime, VerifyReport};
use shared::Episode;

use super::game::table;
use super::phrases::{describe, outcome, submission_verdict};
use super::review::{self, Explainer, MORE_WITH_DETAILS};
use super::style::{BAD, BOLD, DIM, ODD, count};
use super::{diagnosis, hunt, memory, survey};
use crate::PlayCommand;

/// Longer games are left to `referee play`.
const MAX_TURNS_SHOWN: usize = 40;

/// A failed run fits on one screen, unless `details` are wanted.
pub fn report(
    out: &mut dyn Write,
    report: &VerifyReport,
    details: bool,
    command: PlayCommand,
) -> io::Result<()> {
    let only_loss = report.loss_to_show().filter(|_| !details);
    let games = match &report.findings {
        Findings::Building(result) => {
            submission_verdict(out, report.wins(), &report.objections)?;
            survey::summary(out, result, report.is_deterministic())?;
            result.survey.games
        }
        Findings::Hunt(hunt) => {
            hunt::verdict(out, hunt, report)?;
            if only_loss.is_none() {
                hunt::summary(out, hunt, report)?;
            }
            hunt.games
        }
    };
    survey::warn_of_inconsistency(out, report.inconsistency.as_ref())?;
    if let Some(Loss { record, .. }) = only_loss {
        let game = (SMALLEST_HEADING, record, &*report.review(record));
        review::first_screen(out, &report.diagnoses, game, command)?;
        let (games, seed) = (count(games, "game"), report.seed);
        writeln!(
            out,
            "{DIM}{games} played, seed {seed}. {MORE_WITH_DETAILS}{DIM:#}"
        )?;
    } else {
        everything(out, report, command)?;
        let most_memory = report.game_with_most_memory.as_ref();
        memory::peak(out, most_memory.and_then(|game| game.peak_memory_mb))?;
    }
    let excess = memory::excess(report, command);
    excess.map_or(Ok(()), |text| writeln!(out, "{ODD}Warning:{ODD:#} {text}"))
}

fn everything(out: &mut dyn Write, report: &VerifyReport, command: PlayCommand) -> io::Result<()> {
    (report.diagnoses.iter()).try_for_each(|it| diagnosis::show(out, it))?;
    let mut explainer = Explainer::default();
    for loss in report.counterexamples() {
        lost_game(out, &mut explainer, loss, report, command)?;
    }
    if let Some(loss) = report.advice() {
        write!(out, "\n{BOLD}{ADVICE_HEADING}{BOLD:#}")?;
        lost_game(out, &mut explainer, loss, report, command)?;
    }
    review::summary(out, &report.causes)
}

/// What a person should still be told, on stderr, when the report itself is JSON.
pub fn notes_beside_json(report: &VerifyReport, command: PlayCommand) -> Vec<String> {
    let mut notes = Vec::new();
    if report.conclusion() == Conclusion::Unknown {
        let what_happened = match &report.findings {
            Findings::Hunt(hunt) => hunt::headline(hunt, report),
            Findings::Building(_) => "Time ran out.".to_owned(),
        };
        notes.push(format!("{what_happened} {}", hunt::HOW_TO_GO_FURTHER));
    }
    notes.extend(memory::excess(report, command));
    notes
}

pub fn heading(out: &mut dyn Write, game: Game, seed: u64) -> io::Result<()> {
    writeln!(out, "{}", scope(game, seed))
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
