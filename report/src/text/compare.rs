//! A comparison as text: a table of the bots and, for two, what changed.

use std::io::{self, Write};

use engine::game::{Record, quote};
use engine::run::compare::{Change, Changes, Comparison, Difference, Duel, Mean};

use super::game::{describe, outcome};
use super::style::{BAD, BOLD, DIM, GOOD, ODD, count, printable};
use crate::standings::Standing;

/// Of why a bot could not start. `test` shows all of it.
const ERROR_LINES: usize = 6;

/// Makes the command that plays a game again with the bot of this index.
pub type Again<'a> = &'a dyn Fn(usize, &Record) -> String;

pub fn heading(out: &mut dyn Write, bots: usize, games: u64, seed: Option<u64>) -> io::Result<()> {
    let seed = seed.map_or(String::new(), |seed| format!(", seed {seed}"));
    writeln!(out, "{bots} bots, {} each{seed}", count(games, "game"))
}

pub fn comparison(out: &mut dyn Write, comparison: &Comparison, again: Again) -> io::Result<()> {
    let duel = comparison.duel();
    let standings = match duel {
        Some(_) => Standing::all(comparison),
        None => Standing::ranked(comparison),
    };
    table(out, &standings)?;
    for standing in &standings {
        remarks(out, standing)?;
    }
    match (duel, &standings[..]) {
        (Some(duel), [first, second]) => {
            changes(out, &duel, [first.bot, second.bot].map(name), again)
        }
        _ => Ok(()),
    }
}

fn name(bot: &str) -> String {
    printable(bot).replace(['\n', '\t'], " ")
}

fn table(out: &mut dyn Write, standings: &[Standing]) -> io::Result<()> {
    let width = standings
        .iter()
        .map(|row| name(row.bot).chars().count())
        .fold(3, usize::max);
    let line = |[rank, bot, won, mean, worst, slowest, loss]: [&str; 7]| {
        let line = format!(
            "{rank:>4}  {bot:width$}  {won:>6}  {mean:>6}  {worst:>5}  {slowest:>12}  {loss}"
        );
        line.trim_end().to_owned()
    };
    let heading = line([
        "rank",
        "bot",
        "won",
        "mean",
        "worst",
        "slowest turn",
        "main cause of loss",
    ]);
    writeln!(out, "\n{DIM}{heading}{DIM:#}")?;
    for row in standings {
        let cells = [
            row.rank.map(|rank| rank.to_string()),
            Some(name(row.bot)),
            row.rank.map(|_| row.won.to_string()),
            row.mean.map(|mean| format!("{mean:.2}")),
            row.worst.map(|worst| worst.to_string()),
            row.slowest_turn_ms.map(|ms| format!("{ms:.1} ms")),
            Some(match (row.error, &row.main_loss) {
                (Some(_), _) => "could not start".to_owned(),
                (_, Some(loss)) => printable(&loss.to_string()),
                _ => String::new(),
            }),
        ];
        writeln!(
            out,
            "{}",
            line(cells.each_ref().map(|cell| cell.as_deref().unwrap_or("-")))
        )?;
    }
    Ok(())
}

fn remarks(out: &mut dyn Write, standing: &Standing) -> io::Result<()> {
    let bot = name(standing.bot);
    if let Some(error) = standing.error {
        writeln!(out, "\n{BAD}{bot} could not start{BAD:#}")?;
        for line in error.lines().take(ERROR_LINES) {
            writeln!(out, "  {}", printable(line))?;
        }
        if error.lines().count() > ERROR_LINES {
            writeln!(out, "  ... `referee test` with this bot shows the rest.")?;
        }
    }
    if standing.varies {
        writeln!(
            out,
            "\n{ODD}{bot} does not always play a game the same way{ODD:#}, so some of its results are luck."
        )?;
    }
    Ok(())
}

fn changes(out: &mut dyn Write, duel: &Duel, names: [String; 2], again: Again) -> io::Result<()> {
    let [first, second] = &names;
    writeln!(out, "\n{BOLD}From {first} to {second}{BOLD:#}")?;
    if duel.changes.games() > 0 {
        writeln!(
            out,
            "  {}: {}",
            count(duel.changes.games(), "game"),
            counts(&duel.changes)
        )?;
    }
    if let Some(mean) = duel.changes.mean_difference {
        mean_difference(out, mean, second)?;
    }
    if duel.evasive.games() > 0 {
        let games = count(duel.evasive.games(), "evasive game");
        writeln!(out, "  {games}, counted apart: {}", counts(&duel.evasive))?;
    }
    for game in &duel.differences {
        difference(out, game, &names, again)?;
    }
    match duel.regressions() {
        0 => writeln!(
            out,
            "\n{GOOD}{second} wins every game here that {first} wins.{GOOD:#}"
        ),
        lost => writeln!(
            out,
            "\n{BAD}{second} loses {} that {first} wins.{BAD:#}",
            count(lost, "game")
        ),
    }
}

fn word(change: Change) -> &'static str {
    match change {
        Change::Fixed => "fixed",
        Change::NewlyLost => "newly lost",
        Change::Faster => "faster",
        Change::Slower => "slower",
        Change::Same => "the same",
        Change::BothLost => "lost by both",
    }
}

fn counts(changes: &Changes) -> String {
    let seen = [Change::Same, Change::BothLost]
        .into_iter()
        .filter(|&change| changes.count(change) > 0);
    let kinds = Change::DIFFERENCES.into_iter().chain(seen);
    let counts: Vec<_> = kinds
        .map(|change| format!("{} {}", changes.count(change), word(change)))
        .collect();
    counts.join(", ")
}

fn mean_difference(out: &mut dyn Write, mean: Mean, second: &str) -> io::Result<()> {
    let interval = match mean.interval {
        Some([low, high]) => format!("95% interval {low:+.2} to {high:+.2}"),
        None => "too few for an interval".to_owned(),
    };
    let conclusion = match (mean.is_clear(), mean.value < 0.0) {
        (false, _) => "no clear difference".to_owned(),
        (true, true) => format!("{second} needs fewer"),
        (true, false) => format!("{second} needs more"),
    };
    let (value, games) = (mean.value, count(mean.games, "game"));
    writeln!(
        out,
        "  Jumps, in the {games} that both won: {value:+.2} on average ({interval})"
    )?;
    writeln!(out, "  In jumps, {BOLD}{conclusion}{BOLD:#}.")
}

fn difference(
    out: &mut dyn Write,
    difference: &Difference,
    names: &[String; 2],
    again: Again,
) -> io::Result<()> {
    let Difference {
        change,
        records: records @ [first, second],
        ..
    } = *difference;
    let style = if matches!(change, Change::Fixed | Change::Faster) {
        GOOD
    } else {
        BAD
    };
    let title = first
        .name
        .as_deref()
        .map_or(String::new(), |title| format!("{}, ", printable(title)));
    writeln!(
        out,
        "\n{style}{}{style:#}: {title}{}",
        word(change),
        describe(first.game)
    )?;
    if let Some(turn) = difference.parts_on_turn {
        let [one, other] = records.map(|game| {
            game.turns[turn - 1]
                .answer
                .as_deref()
                .map_or("no answer".to_owned(), quote)
        });
        writeln!(out, "  They part on turn {turn}: {one}, against {other}.")?;
    }
    for (index, (name, record)) in names.iter().zip([first, second]).enumerate() {
        writeln!(out, "  {name}: {}, {}", outcome(record), record.bomb)?;
        writeln!(out, "    {}", again(index, record))?;
    }
    Ok(())
}
