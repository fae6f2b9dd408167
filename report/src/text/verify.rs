//! The results of `verify` as text.

use std::io::{self, Write};

use engine::game::{Game, quote};
use engine::run::Interruption;
use engine::run::verify::{
    Hunt, Inconsistency, LimitCheck, Loss, LossKind, Overtime, Stage, Survey,
};
use shared::Episode;

use super::game::{describe, explain, outcome, table};
use super::style::{BAD, BOLD, DIM, GOOD, ODD, count};

/// Longer games are left to `referee play`.
const MAX_TURNS_SHOWN: usize = 40;

pub fn heading(
    out: &mut dyn Write,
    episode: Episode,
    building: Option<Game>,
    seed: u64,
) -> io::Result<()> {
    match building {
        Some(game) => writeln!(out, "Verifying {}, seed {seed}", describe(game)),
        None => writeln!(out, "Hunting in episode {}, seed {seed}", episode.number()),
    }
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

/// How much of the building was covered. Never says more than is known.
pub(crate) fn coverage(survey: &Survey) -> String {
    let (bombs, all) = (survey.tally.bombs(), survey.game.bomb_count());
    if survey.is_exhaustive() {
        format!("Exhaustive: all {} covered", count(bombs, "bomb"))
    } else if survey.inconsistency.is_some() {
        format!("Not exhaustive, as the bot is not deterministic: {bombs} of {all} bombs tried")
    } else if survey.interruption.is_some() {
        format!("Stopped early: {bombs} of {all} bombs covered")
    } else {
        format!("Sampled, so no proof: {bombs} of {all} bombs tried")
    }
}

pub(crate) fn jumps(survey: &Survey) -> String {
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

pub(crate) fn losses(survey: &Survey) -> String {
    let (tally, limit) = (&survey.tally, survey.game.jumps());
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
        0 => clean_result(survey.interruption).to_owned(),
        lost => format!("{} lost: {}", count(lost, "bomb"), causes.join("; ")),
    }
}

pub fn survey(out: &mut dyn Write, survey: &Survey) -> io::Result<()> {
    let games = match survey.games {
        0 if survey.tally.bombs() > 0 => ", in-process".to_owned(),
        games => format!(", in {}", count(games, "game")),
    };
    writeln!(out, "{}{games}.\n{}.", coverage(survey), jumps(survey))?;
    inconsistency(out, survey.inconsistency.as_ref())?;
    let style = if survey.lost() == 0 { GOOD } else { BAD };
    writeln!(out, "{style}{}.{style:#}", losses(survey))
}

pub fn hunt(out: &mut dyn Write, hunt: &Hunt) -> io::Result<()> {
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
    inconsistency(out, hunt.inconsistency.as_ref())?;
    if !hunt.any_lost() {
        writeln!(out, "{GOOD}{}.{GOOD:#}", clean_result(hunt.interruption))?;
    } else if hunt.lost_variants.is_empty() {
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
    for lost in hunt
        .lost_variants
        .chunk_by(|a, b| a.variant.test == b.variant.test)
    {
        let changes = lost.iter().map(|lost| lost.variant.change);
        let changes: Vec<_> = changes
            .map(|change| change.map_or("the test itself".to_owned(), |change| change.to_string()))
            .collect();
        writeln!(out, "  {}: {}", lost[0].variant.test, changes.join(", "))?;
        let (record, kind) = (&lost[0].loss.record, lost[0].loss.kind());
        let (game, jumps, bomb) = (record.game, record.game.jumps(), record.bomb.window());
        writeln!(
            out,
            "      {DIM}such as {game} to {bomb} in {jumps} jumps: {kind}{DIM:#}"
        )?;
    }
    Ok(())
}

fn clean_result(interruption: Option<Interruption>) -> &'static str {
    match interruption {
        Some(Interruption::Cancelled) => "No loss had been settled yet",
        _ => "No game lost",
    }
}

fn inconsistency(out: &mut dyn Write, proof: Option<&Inconsistency>) -> io::Result<()> {
    let Some(Inconsistency {
        game,
        clues,
        answers,
    }) = proof
    else {
        return Ok(());
    };
    let clues: Vec<_> = clues.iter().map(ToString::to_string).collect();
    let (clues, once, again) = (clues.join(" "), quote(&answers[0]), quote(&answers[1]));
    writeln!(
        out,
        "{ODD}The bot is not deterministic:{ODD:#} in {game}, after {clues}, it answered {once} once and {again} another time."
    )
}

/// What kind of loss it is, in a sentence.
fn diagnosis(loss: &Loss) -> String {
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
        Some(Overtime::NotPlayed) => format!(
            "Out of jumps at the limit of {limit}; the run ended before it could be given more."
        ),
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

pub fn counterexample(out: &mut dyn Write, loss: &Loss, again: &str) -> io::Result<()> {
    let (record, style) = (
        &loss.record,
        if loss.kind() == LossKind::Slow {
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
