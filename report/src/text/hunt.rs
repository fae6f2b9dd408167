//! What a hunt tried and lost, as text. The functions that return a `String` give plain sentences.

use std::io::{self, Write};

use engine::run::Interruption;
use engine::run::verify::{
    Conclusion, Grade, Hunt, Stage, Survey, TestResult, Tower, VerifyReport,
};

use super::answer::losses_in;
use super::style::{BAD, BOLD, DIM, GOOD, ODD};
use crate::FrontEnd;
use crate::words::count;

pub(super) const HOW_TO_GO_FURTHER: &str = "To go further, give it more time with --seconds.";
const WHAT_WAS_TRIED: &str = "It played the visible tests, the hidden ones as far as they are known, and many other \
    buildings. That is no proof: what is known of the hidden tests rests on one player's notes.";
const COULD_SAVE_JUMPS: &str = "In some other buildings it takes more jumps than it needs, which fails no test that we know of.";
const SUBMIT: &str = "Next, paste it into the judge, and submit it.";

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
    if !hunt.lost_tests().is_empty() {
        writeln!(out, "\n{BOLD}{LOST_TESTS_HEADING}{BOLD:#}")?;
    }
    for test in hunt.lost_tests() {
        writeln!(
            out,
            "  {}\n      {DIM}{}{DIM:#}",
            test.name,
            lost_test(test)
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

/// What follows the answer if no game fails the bot.
pub(crate) fn after_no_loss(hunt: &Hunt, report: &VerifyReport) -> Vec<&'static str> {
    if hunt.interruption.is_some() || report.conclusion() != Conclusion::Passed {
        return Vec::new();
    }
    let is_only_slow = hunt.grade() == Grade::Advice && hunt.lost_tests().is_empty();
    let sentences = [
        Some(WHAT_WAS_TRIED),
        is_only_slow.then_some(COULD_SAVE_JUMPS),
        report.objections.doubts.is_empty().then_some(SUBMIT),
    ];
    sentences.into_iter().flatten().collect()
}

/// Why the same seed may give another report.
pub(crate) fn cut_short(interruption: Interruption, front_end: FrontEnd) -> String {
    let fix = front_end.choose(
        HOW_TO_GO_FURTHER,
        "To go further, give it more time in the field Seconds.",
    );
    match interruption {
        Interruption::Cancelled => "The search was cut short, as it was stopped.".to_owned(),
        Interruption::OutOfTime => format!("The search was cut short, as time ran out. {fix}"),
    }
}

pub(crate) fn stage_name(stage: Stage) -> &'static str {
    match stage {
        Stage::VisibleTests => "the visible tests",
        Stage::HiddenTests => "the hidden tests, sampled",
        Stage::OtherBombs => "the judge's buildings, other bombs",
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
        Some(interruption) => Some(cut_short(interruption, front_end)),
        None if !is_whole => Some("The hunt ended early, as it had found a loss.".to_owned()),
        None => None,
    };
    let sampled = format!("Sampled, so no proof: {bombs} tried, in {games}.");
    [sampled].into_iter().chain(ending).collect()
}

pub(crate) const LOST_TESTS_HEADING: &str = "The judge's tests that it loses:";

pub(crate) fn lost_test(test: &TestResult) -> String {
    let (record, kind) = (&test.losses[0].record, test.losses[0].kind());
    let (game, jumps, bomb) = (record.game, record.game.jumps(), record.bomb.window());
    let example = format!("{game} to {bomb} in {jumps} jumps: {kind}");
    match test.tried {
        1 => example,
        _ => format!("{}, such as {example}", losses_in(test)),
    }
}

/// For a survey of all bombs, or of random ones.
pub(crate) fn share(survey: &Survey) -> String {
    let (lost, tried) = (survey.lost(), survey.tally.bombs());
    match survey.covers_every_bomb() {
        true => format!(
            "it lost {lost} of all {} ({})",
            count(tried, "bomb"),
            percent(lost, tried)
        ),
        false => format!("it lost {lost} of {}", count(tried, "random bomb")),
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
