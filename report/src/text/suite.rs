//! Many games as text: a line each, and their totals.

use std::io::{self, Write};
use std::time::Duration;

use engine::game::{Record, Verdict};
use engine::run::suite::{Suite, SuiteReport};

use super::answer::lost_visible_test;
use super::phrases::{peak_memory, submission_verdict};
use super::screen::{Need, Screen};
use super::style::{BAD, GOOD, ODD, style_of};
use super::survey::inconsistency;
use super::{diagnosis, failure, review};
use crate::PlayCommand;
use crate::no_answer::warning;
use crate::words::{count, printable};

pub fn line(out: &mut dyn Write, suite: &Suite, name: &str, record: &Record) -> io::Result<()> {
    let width = suite
        .names()
        .map(|name| name.chars().count())
        .max()
        .unwrap_or(0);
    let (game, style, verdict) = (record.game, style_of(record.verdict), record.verdict);
    let (name, grid, used) = (
        printable(name),
        game.grid().to_string(),
        record.jumps_used(),
    );
    let (allowed, par) = (game.jumps(), game.par());
    writeln!(
        out,
        "{name:width$}  {grid:11}  {used:2} of {allowed:2} jumps  par {par:<2}  {style}{verdict}{style:#}",
    )
}

/// All that follows the games' lines. Without `details`, it explains one lost game and not each.
/// `characters` is the length of the bot's source, if it has one.
pub fn report(
    out: &mut dyn Write,
    report: &SuiteReport,
    characters: Option<usize>,
    details: bool,
    command: PlayCommand,
) -> io::Result<()> {
    if details {
        (report.losses.iter()).try_for_each(|(lost, _)| review::loss(out, lost, command))?;
        (report.diagnoses.iter()).try_for_each(|it| diagnosis::show(out, it))?;
    }
    totals(out, report, characters)?;
    let Some(lost) = report.loss_to_show().filter(|_| !details) else {
        return Ok(());
    };
    let mut screen = Screen::default();
    if let Some(headline) = headline(report) {
        screen.gap();
        screen.paragraph(Need::Always, BAD, "", &headline);
    }
    failure::show(out, screen, &report.diagnoses, lost, command)
}

/// The answer to "will it pass?", if these games settle it.
pub fn headline(report: &SuiteReport) -> Option<String> {
    let answer = lost_visible_test(report.losses.iter().map(|(lost, _)| lost))?;
    Some(format!("Will it pass? {answer}"))
}

fn totals(out: &mut dyn Write, report: &SuiteReport, characters: Option<usize>) -> io::Result<()> {
    let (totals, planned) = (&report.totals, report.games_planned);
    let (won, games) = (totals.won(), totals.games());
    writeln!(out)?;
    submission_verdict(out, won == planned, &report.objections)?;
    if games < planned {
        let why = match report.never_answers {
            true => ", since the bot answered in none",
            false => "",
        };
        writeln!(
            out,
            "{ODD}Stopped{ODD:#} after {games} of {}{why}.",
            count(planned, "game")
        )?;
    }
    let losses = totals
        .verdicts
        .iter()
        .filter(|(verdict, _)| **verdict != Verdict::Won);
    let losses: String = losses
        .map(|(verdict, games)| format!(", {games} {verdict}"))
        .collect();
    let style = if won == games { GOOD } else { BAD };
    writeln!(out, "{style}{won} of {games} won{style:#}{losses}")?;
    if let Some((won, played)) = totals.judges_tests.filter(|it| it.1 < games) {
        writeln!(out, "the judge's own tests: {won} of {played}")?;
    }
    for (episode, wins) in &totals.wins {
        let which = if totals.wins.len() > 1 {
            format!(" in episode {episode}")
        } else {
            String::new()
        };
        let (mean, over) = (
            wins.jumps as f64 / wins.games as f64,
            wins.over_par as f64 / wins.games as f64,
        );
        writeln!(
            out,
            "jumps to win{which}: mean {mean:.2}; against par: mean {over:+.2}, worst {:+}",
            wins.worst_over_par
        )?;
    }
    let ms = |time: Duration| format!("{:.1} ms", time.as_secs_f64() * 1000.0);
    if let Some(first) = totals.slowest_first {
        let later = totals
            .slowest_later
            .map_or(String::new(), |later| format!(", later {}", ms(later)));
        writeln!(out, "slowest turn: first {}{later}", ms(first))?;
    }
    peak_memory(out, totals.peak_memory_mb)?;
    if let Some(characters) = characters {
        writeln!(out, "source: {characters} characters")?;
    }
    if let Some(warning) = totals.win_with_warning.as_ref().and_then(warning) {
        writeln!(
            out,
            "{ODD}Warning:{ODD:#} in a game that it won, {warning}."
        )?;
    }
    let mut screen = Screen::default();
    if let Some(proof) = &report.inconsistency {
        screen.paragraph(Need::Always, ODD, "", &inconsistency(proof));
    }
    screen.print(out)
}

pub fn warm_start_dropped(warm: &Record, plain: &Record) -> String {
    let difference = if warm.verdict == plain.verdict {
        "its answers differ between a warm start and a fresh process".to_owned()
    } else {
        format!(
            "{} after a warm start, but {} in a fresh process",
            warm.verdict, plain.verdict
        )
    };
    let hint = match warm.first_difference(plain) {
        Some(turn)
            if [warm, plain]
                .iter()
                .all(|game| game.turns[turn].answer.is_some()) =>
        {
            " Answers that differ often come from the order of a hash map or set, which the bot should not rely on."
        }
        _ => "",
    };
    format!(
        "{}, {}: {difference}. So warm starts are off, and the games that had one are played again.{hint}",
        warm.game, warm.bomb
    )
}
