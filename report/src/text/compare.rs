//! A comparison as text: a table of the bots and, for two, what changed.

use std::io::{self, Write};

use engine::game::{Record, quote};
use engine::run::compare::{Change, Changes, Comparison, Difference, Duel, Mean};

use super::phrases::{describe, outcome};
use super::style::{BAD, BOLD, DIM, GOOD, ODD, count, printable};
use crate::no_answer::recurrence;
use crate::standings::Standing;
use crate::{PlayCommand, submission};

/// Of why a bot could not start. `test` shows all of it.
const ERROR_LINES: usize = 6;

pub(crate) const COLUMNS: [&str; 7] = [
    "rank",
    "bot",
    "won",
    "mean",
    "worst",
    "slowest turn",
    "main cause of loss",
];

/// "2 bots, 207 games each, seed 1"
pub fn heading(bots: usize, games: u64, seed: Option<u64>) -> String {
    let seed = seed.map_or(String::new(), |seed| format!(", seed {seed}"));
    format!("{bots} bots, {} each{seed}", count(games, "game"))
}

/// `commands` has one for each bot.
pub fn comparison(
    out: &mut dyn Write,
    comparison: &Comparison,
    commands: &[PlayCommand],
) -> io::Result<()> {
    if comparison.bots.is_empty() {
        return Ok(());
    }
    let standings = standings(comparison);
    table(out, &standings)?;
    for standing in &standings {
        remarks(out, standing)?;
    }
    match (&comparison.duel, &standings[..]) {
        (Some(duel), [first, second]) => {
            changes(out, duel, [first.bot, second.bot].map(name), commands)
        }
        _ => Ok(()),
    }
}

/// Two versions keep their order, and more are ranked.
pub(crate) fn standings(comparison: &Comparison) -> Vec<Standing<'_>> {
    match comparison.duel {
        Some(_) => Standing::all(comparison),
        None => Standing::ranked(comparison),
    }
}

pub(crate) fn name(bot: &str) -> String {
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
    writeln!(out, "\n{DIM}{}{DIM:#}", line(COLUMNS))?;
    standings
        .iter()
        .try_for_each(|row| writeln!(out, "{}", line(cells(row).each_ref().map(String::as_str))))
}

/// One for each of the [`COLUMNS`].
pub(crate) fn cells(row: &Standing) -> [String; 7] {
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
    cells.map(|cell| cell.unwrap_or_else(|| "-".to_owned()))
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
    if let Some(text) = cannot_be_submitted(standing) {
        writeln!(out, "\n{BAD}{text}{BAD:#}")?;
    }
    if let Some(first) = standing.diagnoses.first() {
        writeln!(out, "\n{BOLD}{bot}{BOLD:#}: {}", printable(&first.text))?;
    }
    if standing.varies {
        writeln!(out, "\n{ODD}{}{ODD:#}", varies(&bot))?;
    }
    Ok(())
}

pub(crate) fn cannot_be_submitted(standing: &Standing) -> Option<String> {
    submission::sentence(&name(standing.bot), &standing.submission_problems)
}

pub(crate) fn varies(bot: &str) -> String {
    format!("{bot} does not always play a game the same way, so some of its results are luck.")
}

fn changes(
    out: &mut dyn Write,
    duel: &Duel,
    names: [String; 2],
    commands: &[PlayCommand],
) -> io::Result<()> {
    let [first, second] = &names;
    writeln!(out, "\n{BOLD}From {first} to {second}{BOLD:#}")?;
    for line in totals(duel, second) {
        writeln!(out, "  {line}")?;
    }
    for game in &duel.differences {
        difference(out, game, &names, commands)?;
    }
    let style = if duel.regressions() == 0 { GOOD } else { BAD };
    writeln!(out, "\n{style}{}{style:#}", conclusion(duel, &names))
}

pub(crate) fn totals(duel: &Duel, second: &str) -> Vec<String> {
    let Duel {
        changes, evasive, ..
    } = duel;
    let mut lines = Vec::new();
    if changes.games() > 0 {
        lines.push(format!(
            "{}: {}",
            count(changes.games(), "game"),
            counts(changes)
        ));
    }
    if let Some(mean) = changes.mean_difference {
        lines.extend(mean_difference(mean, second));
    }
    if evasive.games() > 0 {
        let games = count(evasive.games(), "evasive game");
        lines.push(format!("{games}, counted apart: {}", counts(evasive)));
    }
    lines
}

pub(crate) fn conclusion(duel: &Duel, [first, second]: &[String; 2]) -> String {
    match duel.regressions() {
        0 => format!("{second} wins every game here that {first} wins."),
        lost => format!("{second} loses {} that {first} wins.", count(lost, "game")),
    }
}

pub(crate) fn word(change: Change) -> &'static str {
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

fn mean_difference(mean: Mean, second: &str) -> [String; 2] {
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
    [
        format!("Jumps, in the {games} that both won: {value:+.2} on average ({interval})"),
        format!("In jumps, {conclusion}."),
    ]
}

fn difference(
    out: &mut dyn Write,
    difference: &Difference,
    names: &[String; 2],
    commands: &[PlayCommand],
) -> io::Result<()> {
    let change = difference.change;
    let records @ [first, _] = difference.games.each_ref().map(|game| &game.record);
    let style = if matches!(change, Change::Fixed | Change::Faster) {
        GOOD
    } else {
        BAD
    };
    writeln!(out, "\n{style}{}{style:#}: {}", word(change), title(first))?;
    if let Some(turn) = difference.parts_on_turn {
        writeln!(out, "  {}", parting(records, turn))?;
    }
    for ((name, record), command) in names.iter().zip(records).zip(commands) {
        writeln!(out, "  {name}: {}, {}", outcome(record), record.bomb)?;
        writeln!(out, "    {}", command.of(record))?;
        if let Some(text) = recurrence(record) {
            writeln!(out, "    {ODD}Warning:{ODD:#} {text}.")?;
        }
    }
    Ok(())
}

pub(crate) fn title(record: &Record) -> String {
    let name = record.name.as_deref();
    name.map_or(String::new(), |name| format!("{}, ", printable(name))) + &describe(record.game)
}

pub(crate) fn parting(records: [&Record; 2], turn: usize) -> String {
    let [one, other] = records.map(|game| {
        let answer = game.turns[turn - 1].answer.as_deref();
        answer.map_or("no answer".to_owned(), quote)
    });
    format!("They part on turn {turn}: {one}, against {other}.")
}
