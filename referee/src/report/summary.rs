//! Many games as text: a line each, and totals that take the same memory for any number.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::time::Duration;

use super::terminal::{BAD, GOOD, ODD, count, printable, style_of};
use crate::game::{Record, Verdict};

/// `width` is that of the longest name.
pub(crate) fn line(
    out: &mut dyn Write,
    name: &str,
    width: usize,
    record: &Record,
) -> io::Result<()> {
    let (game, style, verdict) = (record.game, style_of(record.verdict), record.verdict);
    let (name, grid, used) = (
        printable(name),
        game.setup.grid.to_string(),
        record.jumps_used(),
    );
    let (allowed, par) = (
        game.setup.jumps,
        format!("{} {}", game.par_name(), game.par()),
    );
    writeln!(
        out,
        "{name:width$}  {grid:11}  {used:2} of {allowed:2} jumps  {par:w$}  {style}{verdict}{style:#}",
        w = game.par_name().len() + 3
    )
}

#[derive(Default)]
pub(crate) struct Summary {
    verdicts: BTreeMap<Verdict, u64>,
    /// Of the games won: their jumps, and by how many they went over par, in all and at worst.
    jumps: u64,
    over_par: i64,
    worst_over_par: Option<i64>,
    par_name: &'static str,
    /// The first turn includes starting up, so it is kept apart.
    slowest_first: Option<Duration>,
    slowest_later: Option<Duration>,
    /// From a game that was won: a loss shows its own.
    warning: Option<String>,
}

impl Summary {
    pub(crate) fn add(&mut self, record: &Record) {
        *self.verdicts.entry(record.verdict).or_default() += 1;
        let mut times = record.turns.iter().map(|turn| turn.time);
        self.slowest_first = self.slowest_first.max(times.next().flatten());
        self.slowest_later = self.slowest_later.max(times.max().flatten());
        if record.won() {
            let used = record.jumps_used();
            self.jumps += u64::from(used);
            let over = i64::from(used) - i64::from(record.game.par());
            self.over_par += over;
            self.worst_over_par = self.worst_over_par.max(Some(over));
            self.par_name = record.game.par_name();
            self.warning = self.warning.take().or_else(|| record.warning.clone());
        }
    }

    fn won(&self) -> u64 {
        self.verdicts.get(&Verdict::Won).copied().unwrap_or(0)
    }

    fn games(&self) -> u64 {
        self.verdicts.values().sum()
    }

    pub(crate) fn lost(&self) -> u64 {
        self.games() - self.won()
    }

    /// `planned` is more than were played when the run was stopped.
    pub(crate) fn print(&self, out: &mut dyn Write, planned: u64) -> io::Result<()> {
        let (won, games) = (self.won(), self.games());
        writeln!(out)?;
        if games < planned {
            writeln!(
                out,
                "{ODD}Stopped{ODD:#} after {games} of {}.",
                count(planned, "game")
            )?;
        }
        let losses = self
            .verdicts
            .iter()
            .filter(|(verdict, _)| **verdict != Verdict::Won);
        let losses: String = losses
            .map(|(verdict, games)| format!(", {games} {verdict}"))
            .collect();
        let style = if won == games { GOOD } else { BAD };
        writeln!(out, "{style}{won} of {games} won{style:#}{losses}")?;
        if let Some(worst) = self.worst_over_par {
            let mean = self.jumps as f64 / won as f64;
            let over = self.over_par as f64 / won as f64;
            writeln!(
                out,
                "jumps to win: mean {mean:.2}; against {}: mean {over:+.2}, worst {worst:+}",
                self.par_name
            )?;
        }
        let ms = |time: Duration| format!("{:.1} ms", time.as_secs_f64() * 1000.0);
        if let Some(first) = self.slowest_first {
            let later = self
                .slowest_later
                .map_or(String::new(), |later| format!(", later {}", ms(later)));
            writeln!(out, "slowest turn: first {}{later}", ms(first))?;
        }
        if let Some(warning) = &self.warning {
            writeln!(
                out,
                "{ODD}Warning:{ODD:#} in a game that it won, {warning}."
            )?;
        }
        Ok(())
    }
}
