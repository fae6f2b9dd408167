//! The answer to "will it pass?", in plain sentences.

use engine::format::judges_test;
use engine::game::{Record, Verdict};
use engine::run::verify::{Grade, Hunt, Loss, LossKind, TestResult, VerifyReport};

use crate::submission;
use crate::words::Tone;

/// A lower chance is known only to within 0.05, so it is given in steps of five in 100.
const FINELY_MEASURED: f64 = 0.9;
const STEP: f64 = 0.05;

pub(crate) fn tone(hunt: &Hunt, report: &VerifyReport) -> Tone {
    match hunt.grade() {
        Grade::Fault | Grade::AtRisk => Tone::Bad,
        Grade::Inconclusive => Tone::Odd,
        _ if !report.objections.doubts.is_empty() => Tone::Odd,
        Grade::Advice | Grade::Clean => Tone::Good,
    }
}

pub(crate) fn headline(hunt: &Hunt, report: &VerifyReport) -> String {
    let (by_games, wins) = (answer_by_games(hunt), report.wins());
    let Some((objections, _)) = submission::verdict(wins, &report.objections) else {
        return format!("Will it pass? {by_games}");
    };
    match (
        hunt.cannot_be_submitted,
        hunt.chance.value().filter(|_| wins),
    ) {
        (true, Some(_)) => format!("Will it pass? No. {objections}"),
        (true, None) => {
            format!("Will it pass? No. {objections}\nWill it pass once that is fixed? {by_games}")
        }
        (false, Some(chance)) => format!(
            "Will it pass? Perhaps. {objections}\nApart from that, {} would pass.",
            submissions(chance)
        ),
        (false, None) => format!("Will it pass? {by_games}\n{objections}"),
    }
}

/// The answer for a bot that surely loses one of the judge's own tests among these games.
pub(super) fn lost_visible_test<'a>(lost: impl Iterator<Item = &'a Record>) -> Option<String> {
    let mut surely_lost = lost.filter(|it| it.recurrence.is_none());
    let test = surely_lost.find_map(judges_test)?;
    Some(format!("No. It loses the visible test {test}."))
}

fn answer_by_games(hunt: &Hunt) -> String {
    let (chance, grade) = (hunt.chance.value(), hunt.grade_of_games());
    let visible_losses = hunt.lost_visible_tests().map(|test| &test.losses[0].record);
    if let Some(no) = lost_visible_test(visible_losses) {
        return match chance.filter(|&chance| chance >= STEP) {
            Some(chance) => format!(
                "{no}\nOn the hidden tests alone, {} would pass.",
                submissions(chance)
            ),
            None => no,
        };
    }
    let mut answer = match (chance, grade) {
        (Some(chance), _) => format!("{}: {}.", likelihood(chance), submissions(chance)),
        (None, Grade::Inconclusive) => {
            return "Not known. Too few games of the hidden tests were played.".to_owned();
        }
        (None, _) => "Perhaps not. Its chance has not been measured.".to_owned(),
    };
    let joint = if chance > Some(0.5) { "But in" } else { "In" };
    if grade == Grade::Fault {
        let faults = Vec::from_iter(hunt.faults().map(what_it_does)).join(", or ");
        answer += &format!(" {joint} some games it {faults}.");
    } else if grade == Grade::Advice && hunt.strict {
        answer += " But it needs more jumps than --strict allows.";
    }
    if let Some(test) = hunt.lost_visible_tests().next() {
        answer += &format!("\nIt sometimes loses the visible test {}.", test.name);
    }
    if let Some(test) = hunt.costliest_hidden_test() {
        answer += &format!(
            "\nThe test that costs most is {}: {}.",
            test.name,
            losses_in(test)
        );
    }
    answer
}

fn likelihood(chance: f64) -> &'static str {
    match chance {
        0.95.. => "Very likely",
        0.7.. => "Probably",
        0.5.. => "Perhaps",
        _ => "Probably not",
    }
}

fn submissions(chance: f64) -> String {
    format!("{} submissions in 100", of_a_hundred(chance))
}

/// Such as "about 93", with no more digits than were measured.
pub(crate) fn of_a_hundred(chance: f64) -> String {
    match chance {
        FINELY_MEASURED.. => format!("about {:.0}", 100.0 * chance),
        STEP.. => format!("about {:.0}", 100.0 * STEP * (chance / STEP).round()),
        _ => format!("under {:.0}", 100.0 * STEP),
    }
}

/// How often a test is lost, to one digit.
pub(crate) fn losses_in(test: &TestResult) -> String {
    let share = test.share_lost();
    match share {
        1.0 => "it lost each game that was tried".to_owned(),
        0.15.. => format!(
            "it loses about {} games in 10",
            (10.0 * share).round().min(9.0)
        ),
        _ => {
            let games = 1.0 / share;
            let unit = 10_f64.powf(games.log10().floor());
            format!("it loses about 1 game in {}", unit * (games / unit).round())
        }
    }
}

fn what_it_does(loss: &Loss) -> &'static str {
    match loss.kind() {
        LossKind::Forfeit(Verdict::Exited) if loss.record.was_stopped() => "runs out of memory",
        LossKind::Forfeit(Verdict::OutOfBounds) => "leaves the building",
        LossKind::Forfeit(Verdict::BadOutput) => "prints a bad answer",
        LossKind::Forfeit(Verdict::Timeout) => "does not answer in time",
        LossKind::Forfeit(Verdict::Exited) => "crashes or exits",
        LossKind::NeverArrives => "never reaches the bomb",
        LossKind::Forfeit(_) | LossKind::Slow => "runs out of jumps",
    }
}

#[cfg(test)]
mod tests;
