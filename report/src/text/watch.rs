//! What `--watch` says before and after each run.

use std::io::{self, Write};

use anstyle::Style;
use engine::game::{Record, Scenario};
use engine::run::compare::Effect;

use super::phrases::outcome;
use super::style::{BAD, BOLD, DIM, GOOD, style_of};
use crate::words::{count, printable};

/// Of the games that a save fixed, or broke.
const NAMED: usize = 5;

pub fn saved(out: &mut dyn Write, run: u64, cut_short: bool) -> io::Result<()> {
    let why = if cut_short {
        "a save that stopped the last one"
    } else {
        "a save"
    };
    writeln!(out, "\n{BOLD}==== Run {run}, after {why} ===={BOLD:#}")
}

pub fn lost_first(out: &mut dyn Write, replayed: usize, lost: usize) -> io::Result<()> {
    let games = count(lost as u64, "game");
    let part = if replayed < lost {
        format!("{replayed} of ")
    } else {
        String::new()
    };
    writeln!(out, "First, {part}the {games} that it lost:")
}

pub fn replayed(out: &mut dyn Write, scenario: &Scenario, record: &Record) -> io::Result<()> {
    let style = style_of(record.verdict);
    writeln!(
        out,
        "  {}: {style}{}{style:#}",
        name(scenario),
        outcome(record)
    )
}

pub fn effect(out: &mut dyn Write, effect: &Effect) -> io::Result<()> {
    writeln!(out)?;
    if effect.fixed.is_empty() && effect.broken.is_empty() {
        writeln!(out, "The save fixed no game, and broke none.")?;
    }
    games(out, GOOD, "fixed", &effect.fixed)?;
    games(out, BAD, "broke", &effect.broken)?;
    match effect.other_losses {
        0 => Ok(()),
        lost => writeln!(out, "It still loses {}.", count(lost as u64, "game")),
    }
}

fn games(out: &mut dyn Write, style: Style, verb: &str, games: &[&Scenario]) -> io::Result<()> {
    if games.is_empty() {
        return Ok(());
    }
    writeln!(
        out,
        "{style}The save {verb} {}{style:#}:",
        count(games.len() as u64, "game")
    )?;
    for game in games.iter().take(NAMED) {
        writeln!(out, "  {}", name(game))?;
    }
    match games.len().saturating_sub(NAMED) {
        0 => Ok(()),
        more => writeln!(out, "  and {more} more"),
    }
}

pub fn waiting(out: &mut dyn Write, files: &str) -> io::Result<()> {
    writeln!(
        out,
        "\n{DIM}Save {} to run again. Ctrl-C ends.{DIM:#}",
        printable(files)
    )
}

fn name(scenario: &Scenario) -> String {
    let bomb = scenario
        .fixed_bomb()
        .map_or("evasive bomb".to_owned(), |bomb| format!("bomb at {bomb}"));
    let title = scenario
        .name
        .as_deref()
        .map_or(String::new(), |title| format!("{}, ", printable(title)));
    format!("{title}{}, {bomb}", scenario.game())
}
