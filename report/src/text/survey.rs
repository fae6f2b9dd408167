//! What `verify` found in one building, as text.

use std::io::{self, Write};

use engine::game::quote;
use engine::run::verify::{BuildingResult, Survey};
use engine::run::{Inconsistency, Response};

use super::hunt::HOW_TO_GO_FURTHER;
use super::style::{BAD, GOOD};
use crate::words::count;

/// How much of the building was covered. Never says more than is known.
pub(crate) fn coverage(result: &BuildingResult, is_deterministic: bool) -> String {
    let survey = &result.survey;
    let (bombs, all) = (survey.tally.bombs(), survey.game.bomb_count());
    if result.is_exhaustive {
        format!("Exhaustive: all {} covered", count(bombs, "bomb"))
    } else if !is_deterministic {
        format!("Not exhaustive, as the bot is not deterministic: {bombs} of {all} bombs tried")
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
        Some((worst, mean)) => format!("Jumps: worst {worst}, mean {mean:.2}; par {}", game.par()),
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
        0 if survey.interruption.is_some() => "No game was known to be lost yet".to_owned(),
        0 => "No game lost".to_owned(),
        lost if causes.is_empty() => format!(
            "{} lost, in a game that was played again",
            count(lost, "bomb")
        ),
        lost => format!("{} lost: {}", count(lost, "bomb"), causes.join("; ")),
    }
}

pub(super) fn summary(
    out: &mut dyn Write,
    result: &BuildingResult,
    is_deterministic: bool,
) -> io::Result<()> {
    let survey = &result.survey;
    let games = match survey.games {
        0 if survey.tally.bombs() > 0 => ", in-process".to_owned(),
        games => format!(", in {}", count(games, "game")),
    };
    writeln!(
        out,
        "{}{games}.\n{}.",
        coverage(result, is_deterministic),
        jumps(survey)
    )?;
    if result.ran_out_of_time() {
        writeln!(out, "Time ran out. {HOW_TO_GO_FURTHER}")?;
    }
    let style = if survey.lost() == 0 { GOOD } else { BAD };
    writeln!(out, "{style}{}.{style:#}", losses(survey))
}

pub fn inconsistency(proof: &Inconsistency) -> String {
    let Inconsistency {
        game,
        clues,
        responses,
    } = proof;
    let clues = Vec::from_iter(clues.iter().map(ToString::to_string)).join(" ");
    if !proof.is_in_answers() {
        return format!(
            "The bot is not always in time: in {game}, after {clues}, it answered once and was too late another time."
        );
    }
    let [once, again] = responses.each_ref().map(|response| match response {
        Response::Line(line) => format!("answered {}", quote(line)),
        Response::NoLine(verdict) => format!("gave no answer ({verdict})"),
    });
    format!(
        "The bot does not always play alike: in {game}, after {clues}, it {once} once and {again} another time."
    )
}
