//! The result of a hunt as text. The functions that return a `String` give plain sentences.

use std::io::{self, Write};

use engine::format::judges_test;
use engine::game::{Record, Verdict};
use engine::run::Interruption;
use engine::run::verify::{
    BombsTried, Grade, Hunt, Loss, LossKind, LostVariant, Share, Stage, Tower, VerifyReport,
};

use super::style::{BAD, BOLD, DIM, GOOD, ODD, Tone, count};
use crate::{FrontEnd, submission};

pub(super) const HOW_TO_GO_FURTHER: &str = "To go further, give it more time with --seconds.";
const WHAT_WAS_TRIED: &str = "It played the judge's visible tests, the same with other bombs, starts and sizes, and many other \
    buildings. That is no proof, since the judge's hidden tests are not public.";
const COULD_SAVE_JUMPS: &str = "In some other buildings it takes more jumps than it needs, which fails no test that we know of.";
const SUBMIT: &str = "Next, paste it into the judge, and submit it.";

pub(crate) fn tone(hunt: &Hunt, report: &VerifyReport) -> Tone {
    match hunt.grade() {
        Grade::Fault | Grade::AtRisk => Tone::Bad,
        Grade::Inconclusive => Tone::Odd,
        _ if !report.objections.doubts.is_empty() => Tone::Odd,
        Grade::Advice | Grade::Clean => Tone::Good,
    }
}

/// What was tried, and what was lost, less the lost games themselves.
pub(super) fn summary(out: &mut dyn Write, hunt: &Hunt, report: &VerifyReport) -> io::Result<()> {
    writeln!(out, "\n{}:", scope(report))?;
    for (&stage, counts) in &hunt.stages {
        let (name, tried, planned, lost) =
            (stage_name(stage), counts.tried, counts.planned, counts.lost);
        let style = if lost == 0 { GOOD } else { BAD };
        write!(
            out,
            "  {name:36} {tried:3} of {planned:3} tried, {style}{lost:3} lost{style:#}"
        )?;
        match counts.slow {
            0 => writeln!(out)?,
            slow => writeln!(out, ", {ODD}{slow} slow{ODD:#}")?,
        }
    }
    for sentence in extent(hunt, FrontEnd::CommandLine) {
        writeln!(out, "{sentence}")?;
    }
    if !hunt.lost_variants.is_empty() {
        writeln!(out, "\n{BOLD}{VARIANTS_HEADING}{BOLD:#}")?;
    }
    for lost in hunt.lost_variants_by_test() {
        writeln!(
            out,
            "  {}\n      {DIM}{}{DIM:#}",
            variant_names(lost),
            variant_example(hunt, &lost[0])
        )?;
    }
    if !hunt.towers.is_empty() {
        writeln!(out, "\n{TOWERS_HEADING}")?;
    }
    for tower in &hunt.towers {
        writeln!(out, "  {}", tower_share(tower))?;
    }
    Ok(())
}

pub(crate) fn scope(report: &VerifyReport) -> String {
    format!(
        "Hunted in episode {}, seed {}",
        report.episode.number(),
        report.seed
    )
}

/// The answer to "will it pass?".
pub(crate) fn headline(hunt: &Hunt, report: &VerifyReport) -> String {
    let (by_games, wins) = (answer_by_games(hunt), report.wins());
    let Some((objections, _)) = submission::verdict(wins, &report.objections) else {
        return format!("Will it pass? {by_games}");
    };
    match (hunt.cannot_be_submitted, wins) {
        (true, true) => format!("Will it pass? No. {objections}"),
        (true, false) => {
            format!("Will it pass? No. {objections}\nWill it pass once that is fixed? {by_games}")
        }
        (false, true) => format!("Will it pass? Perhaps. {objections}"),
        (false, false) => format!("Will it pass? {by_games}\n{objections}"),
    }
}

/// The answer for a bot that surely loses one of the judge's own tests among these games.
pub(super) fn lost_visible_test<'a>(lost: impl Iterator<Item = &'a Record>) -> Option<String> {
    let mut surely_lost = lost.filter(|it| it.recurrence.is_none());
    let test = surely_lost.find_map(judges_test)?;
    Some(format!("No. It loses the visible test {test}."))
}

fn answer_by_games(hunt: &Hunt) -> String {
    let lost = Vec::from_iter(hunt.lost_variants.iter().filter(|it| it.at_judges_limit));
    if let Some(answer) = lost_visible_test(lost.iter().map(|it| &it.loss.record)) {
        return answer;
    }
    match hunt.grade_of_games() {
        Grade::Fault => {
            let faults: Vec<_> = hunt.faults().map(what_it_does).collect();
            let odds = if lost.is_empty() {
                "Perhaps not"
            } else {
                "Probably not"
            };
            return format!("{odds}. In some games it {}.", faults.join(", or "));
        }
        Grade::AtRisk => {
            "Perhaps not. It runs out of jumps in some games that are like the judge's tests."
        }
        Grade::Inconclusive => "Not known. Too few games like the judge's tests were played.",
        Grade::Advice if hunt.strict => {
            "Very likely, but it needs more jumps than --strict allows."
        }
        Grade::Advice => {
            "Very likely. It wins the visible tests, and all the games like them that were tried."
        }
        Grade::Clean if hunt.interruption.is_some() => {
            "Likely. It has lost no game, but the search for one was cut short."
        }
        Grade::Clean => "Very likely. No game lost.",
    }
    .to_owned()
}

/// What follows the answer if no game fails the bot.
pub(super) fn after_no_loss(hunt: &Hunt, report: &VerifyReport) -> Vec<&'static str> {
    let submit = report.objections.doubts.is_empty().then_some(SUBMIT);
    let sentences = match hunt.grade() {
        Grade::Inconclusive => [Some(HOW_TO_GO_FURTHER), None, None],
        Grade::Clean if hunt.interruption.is_some() => [Some(HOW_TO_GO_FURTHER), None, None],
        Grade::Clean => [Some(WHAT_WAS_TRIED), None, submit],
        Grade::Advice => [Some(WHAT_WAS_TRIED), Some(COULD_SAVE_JUMPS), submit],
        Grade::Fault | Grade::AtRisk => [None; 3],
    };
    sentences.into_iter().flatten().collect()
}

fn what_it_does(loss: &Loss) -> &'static str {
    match loss.kind() {
        LossKind::Fault(Verdict::Exited) if loss.record.was_stopped() => "runs out of memory",
        LossKind::Fault(Verdict::OutOfBounds) => "leaves the building",
        LossKind::Fault(Verdict::BadOutput) => "prints a bad answer",
        LossKind::Fault(Verdict::Timeout) => "does not answer in time",
        LossKind::Fault(Verdict::Exited) => "crashes or exits",
        LossKind::NeverArrives => "never reaches the bomb",
        LossKind::Fault(_) | LossKind::Slow => "runs out of jumps",
    }
}

pub(crate) fn stage_name(stage: Stage) -> &'static str {
    match stage {
        Stage::Tests => "the judge's tests",
        Stage::Variants => "near variants of them, sampled",
        Stage::Limits => "2 and 100 jumps allowed, sampled",
        Stage::Small => "small buildings and starts, in full",
        Stage::Large => "thin and huge buildings, sampled",
        Stage::EveryBomb => "the judge's small buildings, in full",
    }
}

/// How far the hunt got.
pub(crate) fn extent(hunt: &Hunt, front_end: FrontEnd) -> Vec<String> {
    let (bombs, games) = (count(hunt.tally.bombs(), "bomb"), count(hunt.games, "game"));
    let is_whole = hunt
        .stages
        .values()
        .all(|counts| counts.tried == counts.planned);
    let ending = match hunt.interruption {
        Some(Interruption::Cancelled) => Some("The hunt was stopped.".to_owned()),
        _ if !is_whole && !hunt.counterexamples().is_empty() => {
            Some("The hunt ended early, as it had found a loss.".to_owned())
        }
        Some(Interruption::OutOfTime) => {
            let searched = count(hunt.search_time.as_secs(), "second");
            let fix = front_end.choose(
                HOW_TO_GO_FURTHER,
                "To go further, give it more time in the field Seconds.",
            );
            Some(format!("Time ran out after {searched} of searching. {fix}"))
        }
        None => None,
    };
    let sampled = format!("Sampled, so no proof: {bombs} tried, in {games}.");
    [sampled].into_iter().chain(ending).collect()
}

pub(crate) const VARIANTS_HEADING: &str =
    "Lost tests and near variants, which the hidden tests are likely to resemble:";

pub(crate) fn change_name(lost: &LostVariant) -> String {
    let change = lost.variant.change;
    change.map_or("the test itself".to_owned(), |change| change.to_string())
}

/// `lost` are the variants of one test.
fn variant_names(lost: &[LostVariant]) -> String {
    let changes: Vec<_> = lost.iter().map(change_name).collect();
    format!("{}: {}", lost[0].variant.test, changes.join(", "))
}

pub(crate) fn variant_example(hunt: &Hunt, variant: &LostVariant) -> String {
    let (record, kind) = (&variant.loss.record, variant.loss.kind());
    let (game, jumps, bomb) = (record.game, record.game.jumps(), record.bomb.window());
    format!(
        "such as {game} to {bomb} in {jumps} jumps: {kind}; there {}",
        share(hunt.best_measured(variant).share)
    )
}

pub(crate) fn share(
    Share {
        lost,
        tried,
        choice,
    }: Share,
) -> String {
    match choice {
        BombsTried::All => format!(
            "it lost {lost} of all {} ({})",
            count(tried, "bomb"),
            percent(lost, tried)
        ),
        BombsTried::Random if lost == 0 => {
            format!("such a loss is rare: it won all {tried} random bombs")
        }
        BombsTried::Random => format!("it lost {lost} of {}", count(tried, "random bomb")),
        BombsTried::Chosen if tried == 1 => "it lost the one bomb that was tried".to_owned(),
        BombsTried::Chosen => {
            format!("it lost {lost} of {tried} bombs that were picked to be hard")
        }
    }
}

pub(crate) const TOWERS_HEADING: &str = "In a tower, one window wide, no bot wins every bomb, so the share that it wins is only advice:";

pub(crate) fn tower_share(&Tower { game, won, best }: &Tower) -> String {
    let (jumps, all) = (game.jumps(), game.bomb_count());
    let (share, best_share) = (percent(won, all), percent(best, all));
    format!(
        "{game} in {jumps} jumps: it wins {won} of {all} bombs ({share}); the best possible is {best} ({best_share})"
    )
}

fn percent(part: u64, whole: u64) -> String {
    format!("{:.0}%", 100.0 * part as f64 / whole as f64)
}
