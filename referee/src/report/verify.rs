//! The results of `verify` as text.

use std::io::{self, Write};

use super::game::{describe, explain, outcome, table};
use super::terminal::{BAD, BOLD, DIM, GOOD, ODD, count};
use crate::stop;
use crate::verify::{Bombs, Counterexample, Fate, Hunt, Kind, Stage, Survey};

/// Longer games are left to `referee play`.
const MAX_TURNS_SHOWN: usize = 40;

/// How much of the building was covered. Never says more than is known.
pub(super) fn coverage(survey: &Survey) -> String {
    let (bombs, all) = (survey.tally.bombs(), Bombs::All.count(survey.game));
    if survey.is_exhaustive() {
        format!("Exhaustive: all {} covered", count(bombs, "bomb"))
    } else if survey.wavering.is_some() {
        format!("Not exhaustive, as the bot is not deterministic: {bombs} of {all} bombs tried")
    } else if stop::check().is_err() {
        format!("Stopped early: {bombs} of {all} bombs covered")
    } else {
        format!("Sampled, so no proof: {bombs} of {all} bombs tried")
    }
}

pub(super) fn jumps(survey: &Survey) -> String {
    let (tally, game) = (&survey.tally, survey.game);
    match tally.worst().zip(tally.mean()) {
        Some((worst, mean)) => format!(
            "Jumps: worst {worst}, mean {mean:.2}; {} {}",
            game.par_name(),
            game.par()
        ),
        None => "No bomb was reached".to_owned(),
    }
}

pub(super) fn losses(survey: &Survey) -> String {
    let (tally, limit) = (&survey.tally, survey.game.setup.jumps);
    let over = tally.worst().unwrap_or(0).saturating_sub(limit);
    let slow = format!(
        "{} reached, but up to {} over the limit",
        tally.reached_after(limit),
        count(over, "jump")
    );
    let causes = [
        (over > 0, slow),
        (
            tally.unreached > 0,
            format!("{} not reached", tally.unreached),
        ),
    ];
    let causes: Vec<_> = causes
        .into_iter()
        .filter(|(any, _)| *any)
        .map(|(_, text)| text)
        .collect();
    match survey.lost() {
        0 => clean_result().to_owned(),
        lost => format!("{} lost: {}", count(lost, "bomb"), causes.join("; ")),
    }
}

pub(crate) fn survey(out: &mut dyn Write, survey: &Survey) -> io::Result<()> {
    let games = match survey.games {
        0 if survey.tally.bombs() > 0 => ", in-process".to_owned(),
        games => format!(", in {}", count(games, "game")),
    };
    writeln!(out, "{}{games}.\n{}.", coverage(survey), jumps(survey))?;
    wavering(out, survey.wavering.as_deref())?;
    let style = if survey.lost() == 0 { GOOD } else { BAD };
    writeln!(out, "{style}{}.{style:#}", losses(survey))
}

pub(crate) fn hunt(out: &mut dyn Write, hunt: &Hunt, named: &[Counterexample]) -> io::Result<()> {
    for (stage, progress) in &hunt.stages {
        let what = match stage {
            Stage::Tests => "the judge's tests",
            Stage::Variants => "near variants of them, sampled",
            Stage::Small => "small buildings and starts, in full",
            Stage::Large => "thin and huge ones, sampled",
        };
        let (tried, planned, lost) = (progress.tried, progress.planned, progress.lost);
        let style = if lost == 0 { GOOD } else { BAD };
        writeln!(
            out,
            "  {what:36} {tried:3} of {planned:3} tried, {style}{lost:3} lost{style:#}"
        )?;
    }
    let (bombs, games) = (count(hunt.tally.bombs(), "bomb"), count(hunt.games, "game"));
    writeln!(out, "Sampled, so no proof: {bombs} tried, in {games}.")?;
    if !hunt.any_lost()
        && hunt
            .stages
            .values()
            .any(|progress| progress.tried < progress.planned)
    {
        writeln!(
            out,
            "The hunt was cut short; a higher --seconds lets it go further."
        )?;
    }
    wavering(out, hunt.wavering.as_deref())?;
    if !hunt.any_lost() {
        writeln!(out, "{GOOD}{}.{GOOD:#}", clean_result())?;
    } else if named.is_empty() {
        writeln!(
            out,
            "None of the judge's tests or near variants that were tried is lost."
        )?;
    } else {
        writeln!(
            out,
            "\n{BOLD}Lost tests and near variants, the likely hidden validators:{BOLD:#}"
        )?;
    }
    for losses in named.chunk_by(|a, b| test_and_change(a).0 == test_and_change(b).0) {
        let changes: Vec<_> = losses.iter().map(|loss| test_and_change(loss).1).collect();
        let Counterexample { kind, record, .. } = &losses[0];
        let (game, jumps, bomb) = (record.game, record.game.setup.jumps, record.bomb.window());
        writeln!(
            out,
            "  {}: {}",
            test_and_change(&losses[0]).0,
            changes.join(", ")
        )?;
        writeln!(
            out,
            "      {DIM}such as {game} to {bomb} in {jumps} jumps: {kind}{DIM:#}"
        )?;
    }
    Ok(())
}

/// A stop may come while a game that ran out of jumps is still being followed up.
fn clean_result() -> &'static str {
    if stop::check().is_ok() {
        "No game lost"
    } else {
        "No loss had been settled yet"
    }
}

/// A variant is named "ep1/tower, mirrored".
fn test_and_change(loss: &Counterexample) -> (&str, &str) {
    let name = loss.record.name.as_deref().unwrap_or_default();
    name.split_once(", ").unwrap_or((name, "the test itself"))
}

fn wavering(out: &mut dyn Write, evidence: Option<&str>) -> io::Result<()> {
    evidence.map_or(Ok(()), |evidence| {
        writeln!(out, "{ODD}The bot is not deterministic:{ODD:#} {evidence}.")
    })
}

/// What kind of loss it is, in a sentence.
fn diagnosis(loss: &Counterexample) -> String {
    let limit = loss.record.game.setup.jumps;
    match loss.fate {
        None => format!("Fault: {}.", loss.kind),
        Some(Fate::Arrives { jumps }) => {
            format!(
                "Right, but slow: it needs {jumps} jumps, {} over the limit of {limit}.",
                jumps - limit
            )
        }
        Some(Fate::StillNarrowing { jumps }) => {
            format!("Slow: after {jumps} jumps it was still closing in, and the limit is {limit}.")
        }
        Some(Fate::Stuck { jumps }) => {
            format!("Fault: it never arrives. Given {jumps} jumps, it stopped getting any closer.")
        }
        Some(Fate::Fails { verdict, turn }) => {
            format!(
                "Fault: it never arrives. Given more jumps, it ends as {verdict} on turn {turn}."
            )
        }
    }
}

pub(crate) fn counterexample(
    out: &mut dyn Write,
    loss: &Counterexample,
    again: &str,
) -> io::Result<()> {
    let (record, style) = (
        &loss.record,
        if loss.kind == Kind::Slow {
            ODD.bold()
        } else {
            BAD
        },
    );
    writeln!(out, "\n{style}{}{style:#}", diagnosis(loss))?;
    if record.turns.len() <= MAX_TURNS_SHOWN {
        table(out, Some("Smallest game found"), record)?;
    } else {
        writeln!(
            out,
            "{BOLD}Smallest game found{BOLD:#}: {}",
            describe(record.game)
        )?;
    }
    writeln!(out, "\n{}, {}", outcome(record), record.bomb)?;
    explain(out, record, again)
}
