//! What `verify` found in one building, and the lost games of any `verify`, as text.

use std::io::{self, Write};

use engine::game::{Game, quote};
use engine::review::Review;
use engine::run::verify::{LimitCheck, Loss, LossKind, Overtime, Survey};
use engine::run::{Inconsistency, Response};
use shared::Episode;

use super::game::{describe, outcome, table};
use super::review::Explainer;
use super::style::{BAD, BOLD, GOOD, ODD, count};

/// Longer games are left to `referee play`.
const MAX_TURNS_SHOWN: usize = 40;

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

/// How much of the building was covered. Never says more than is known.
pub(crate) fn coverage(survey: &Survey) -> String {
    let (bombs, all) = (survey.tally.bombs(), survey.game.bomb_count());
    if survey.is_exhaustive() {
        format!("Exhaustive: all {} covered", count(bombs, "bomb"))
    } else if survey.inconsistency.is_some() {
        format!("Not exhaustive, as the bot is not deterministic: {bombs} of {all} bombs tried")
    } else if survey.covers_every_bomb() && survey.interruption.is_none() {
        "Every bomb was tried".to_owned()
    } else if survey.covers_every_bomb() {
        format!(
            "Stopped early: all {all} bombs tried, but the bot is not shown to be deterministic"
        )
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
        0 if survey.interruption.is_some() => "No loss had been settled yet".to_owned(),
        0 => "No game lost".to_owned(),
        lost if causes.is_empty() => format!(
            "{} lost, in a game that was played again",
            count(lost, "bomb")
        ),
        lost => format!("{} lost: {}", count(lost, "bomb"), causes.join("; ")),
    }
}

pub fn survey(out: &mut dyn Write, survey: &Survey) -> io::Result<()> {
    let games = match survey.games {
        0 if survey.tally.bombs() > 0 => ", in-process".to_owned(),
        games => format!(", in {}", count(games, "game")),
    };
    writeln!(out, "{}{games}.\n{}.", coverage(survey), jumps(survey))?;
    warn_of_inconsistency(out, survey.inconsistency.as_ref())?;
    let style = if survey.lost() == 0 { GOOD } else { BAD };
    writeln!(out, "{style}{}.{style:#}", losses(survey))
}

pub fn inconsistency(
    Inconsistency {
        game,
        clues,
        responses,
    }: &Inconsistency,
) -> String {
    let clues: Vec<_> = clues.iter().map(ToString::to_string).collect();
    let [once, again] = responses.each_ref().map(|response| match response {
        Response::Line(line) => format!("answered {}", quote(line)),
        Response::NoLine(verdict) => format!("gave no answer ({verdict})"),
    });
    format!(
        "The bot is not deterministic: in {game}, after {}, it {once} once and {again} another time.",
        clues.join(" ")
    )
}

pub(super) fn warn_of_inconsistency(
    out: &mut dyn Write,
    proof: Option<&Inconsistency>,
) -> io::Result<()> {
    proof.map_or(Ok(()), |proof| {
        writeln!(out, "{ODD}{}{ODD:#}", inconsistency(proof))
    })
}

/// What kind of loss it is, in a sentence.
pub(crate) fn diagnosis(loss: &Loss) -> String {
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

pub fn advice(
    out: &mut dyn Write,
    explainer: &mut Explainer,
    loss: &Loss,
    review: &Review,
    again: &str,
) -> io::Result<()> {
    write!(out, "\n{BOLD}{ADVICE_HEADING}{BOLD:#}")?;
    counterexample(out, explainer, loss, review, again)
}

pub fn counterexample(
    out: &mut dyn Write,
    explainer: &mut Explainer,
    loss: &Loss,
    review: &Review,
    again: &str,
) -> io::Result<()> {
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
        table(out, Some(SMALLEST_HEADING), record, review, None)?;
    } else {
        writeln!(
            out,
            "{BOLD}{SMALLEST_HEADING}{BOLD:#}: {}",
            describe(record.game)
        )?;
    }
    writeln!(out, "\n{}, {}", outcome(record), record.bomb)?;
    explainer.explain(out, record, review, again)
}
