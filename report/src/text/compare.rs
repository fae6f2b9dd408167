//! A comparison as text: a table of the bots and, for two, what changed.

use std::io::{self, Write};

use engine::game::{Record, quote};
use engine::run::compare::{Change, Changes, Comparison, Difference, Duel, Lead, Mean};

use super::answer::of_a_hundred;
use super::phrases::{describe, outcome};
use super::screen::{Need, Screen, wrap};
use super::style::{BAD, BOLD, DIM, GOOD, ODD};
use crate::PlayCommand;
use crate::shared_mistakes::{SharedMistake, shared_mistakes};
use crate::standings::Standing;
use crate::words::{Tone, count, printable};

/// Of why a bot could not start. `test` shows all of it.
const ERROR_LINES: usize = 6;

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
    let mut opening = Screen::default();
    for SharedMistake { heading, rules } in shared_mistakes(&standings) {
        opening.gap();
        opening.paragraph(Need::Always, BOLD, "", &heading);
        rules
            .iter()
            .for_each(|rule| opening.headed("The rule:", rule));
    }
    opening.print(out)?;
    table(out, &standings)?;
    for standing in standings.iter().filter(|row| row.has_account()) {
        account(out, standing, commands[standing.place])?;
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

/// The names of the columns, and then a row for each bot.
pub(crate) fn rows(standings: &[Standing]) -> Vec<Vec<String>> {
    let has_tests = standings.iter().any(|row| row.judges_tests.is_some());
    let has_chances = standings.iter().any(|row| row.pass_chance.is_some());
    let names = [
        "rank",
        "bot",
        "judge's tests",
        "passes in 100",
        "won",
        "mean",
        "worst",
        "slowest turn",
        "main cause of loss",
    ];
    let rows = [names.map(str::to_owned)]
        .into_iter()
        .chain(standings.iter().map(cells));
    rows.map(|[rank, bot, tests, chance, rest @ ..]| {
        let optional = [has_tests.then_some(tests), has_chances.then_some(chance)];
        let first = [rank, bot]
            .into_iter()
            .chain(optional.into_iter().flatten());
        first.chain(rest).collect()
    })
    .collect()
}

fn cells(row: &Standing) -> [String; 9] {
    let cells = [
        row.rank.map(|rank| rank.to_string()),
        Some(name(row.bot)),
        row.judges_tests
            .map(|(won, played)| format!("{won} of {played}")),
        row.pass_chance.map(of_a_hundred),
        row.rank.map(|_| row.won.to_string()),
        row.mean.map(|mean| format!("{mean:.2}")),
        row.worst.map(|worst| worst.to_string()),
        row.slowest_turn_ms.map(|ms| format!("{ms:.1} ms")),
        Some(match (row.error, &row.main_loss) {
            (Some(_), _) => "could not start".to_owned(),
            _ if !row.objections.problems.is_empty() => "cannot be submitted".to_owned(),
            (_, Some(loss)) => printable(&loss.to_string()),
            _ => String::new(),
        }),
    ];
    cells.map(|cell| cell.unwrap_or_else(|| "-".to_owned()))
}

fn table(out: &mut dyn Write, standings: &[Standing]) -> io::Result<()> {
    let rows = rows(standings);
    let width = |column: usize| {
        rows.iter()
            .map(|row| row[column].chars().count())
            .fold(0, usize::max)
    };
    let widths: Vec<_> = (0..rows[0].len()).map(width).collect();
    let line = |row: &[String]| {
        // The bot and the cause are words, which go to the left.
        let cells =
            row.iter()
                .zip(&widths)
                .enumerate()
                .map(
                    |(column, (cell, &width))| match column == 1 || column == row.len() - 1 {
                        true => format!("{cell:width$}"),
                        false => format!("{cell:>width$}"),
                    },
                );
        Vec::from_iter(cells).join("  ").trim_end().to_owned()
    };
    writeln!(out, "\n{DIM}{}{DIM:#}", line(&rows[0]))?;
    for (row, standing) in rows[1..].iter().zip(standings) {
        writeln!(out, "{}", line(row))?;
        for fix in standing
            .fix()
            .iter()
            .flat_map(|it| wrap(it, "      To fix it: ", "      "))
        {
            writeln!(out, "{DIM}{fix}{DIM:#}")?;
        }
    }
    Ok(())
}

/// How one bot did, and a game that shows it.
fn account(out: &mut dyn Write, standing: &Standing, command: PlayCommand) -> io::Result<()> {
    let bot = name(standing.bot);
    if let Some(error) = standing.error {
        writeln!(out, "\n{BAD}{bot} could not start{BAD:#}")?;
        for line in error.lines().take(ERROR_LINES) {
            writeln!(out, "  {}", printable(line))?;
        }
        if error.lines().count() > ERROR_LINES {
            writeln!(out, "  ... `referee test` with this bot shows the rest.")?;
        }
        return Ok(());
    }
    writeln!(out, "\n{BOLD}{bot}{BOLD:#}: {}", score(standing))?;
    if let Some((text, tone)) = standing.objections.sentences(&bot) {
        let style = tone.style();
        writeln!(out, "  {style}{text}{style:#}")?;
    }
    if standing.varies {
        writeln!(out, "  {ODD}{}{ODD:#}", varies(&bot))?;
    }
    if let Some(first) = standing.diagnoses.first() {
        writeln!(out, "  {}", printable(&first.text))?;
    }
    if let Some(record) = standing.example {
        writeln!(out, "  {}\n    {}", example(record), command.of(record))?;
    }
    Ok(())
}

/// "It wins 140 of 207 games. Of the judge's tests it passes 5 of 7."
pub(crate) fn score(standing: &Standing) -> String {
    let wins = format!(
        "It wins {} of {}",
        standing.won,
        count(standing.games, "game")
    );
    match standing.judges_tests {
        _ if standing.error.is_some() => "It could not start.".to_owned(),
        None => format!("{wins}."),
        Some((won, played)) => format!("{wins}. Of the judge's tests it passes {won} of {played}."),
    }
}

pub(crate) fn example(record: &Record) -> String {
    let kind = if record.won() {
        "Its longest game"
    } else {
        "A lost game"
    };
    format!(
        "{kind}: {}; {}, {}",
        title(record),
        outcome(record),
        record.bomb
    )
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
    let style = tone(duel).style();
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

/// Whether the second bot is better than the first, and by how much.
pub(crate) fn conclusion(duel: &Duel, [first, second]: &[String; 2]) -> String {
    let games = count(duel.changes.games() + duel.evasive.games(), "game");
    let same_wins = format!("both win the same {} of {games}", both_win(duel));
    let [lost, fixed] = [Change::NewlyLost, Change::Fixed].map(|change| duel.count(change));
    let [losses, wins] = [lost, fixed].map(|games| count(games, "game"));
    let losses = format!("loses {losses} that {first} wins");
    let wins = format!("wins {wins} that {first} loses");
    let (worse, better) = (
        format!("{second} is worse here"),
        format!("{second} is better here"),
    );
    match duel.lead {
        _ if duel.second_cannot_be_submitted => format!("{second} cannot be submitted as it is."),
        Some(Lead::Wins { bot: 0 }) if fixed == 0 => format!("{worse}: it {losses}."),
        Some(Lead::Wins { bot: 0 }) => format!("{worse}: it {losses}, though it {wins}."),
        Some(Lead::Wins { .. }) if lost == 0 => format!("{better}: it {wins}."),
        Some(Lead::Wins { .. }) => format!("{better}: it {wins}, though it {losses}."),
        Some(Lead::Jumps { bot: 0, by }) => format!(
            "{worse}: {same_wins}, but it needs {by:.2} more jumps than {first} on average."
        ),
        Some(Lead::Jumps { by, .. }) => format!(
            "{better}: {same_wins}, and it needs {by:.2} fewer jumps than {first} on average."
        ),
        None if lost > 0 => format!("Neither is clearly better: {second} {losses}, and {wins}."),
        None if both_win(duel) == 0 => "Neither bot wins a game.".to_owned(),
        None => {
            format!("Neither is clearly better: {same_wins}, with no clear difference in jumps.")
        }
    }
}

/// The colour of the conclusion. A better bot that also loses something new is no plain gain.
pub(crate) fn tone(duel: &Duel) -> Tone {
    match duel.lead {
        _ if duel.second_cannot_be_submitted => Tone::Bad,
        Some(Lead::Wins { bot: 0 } | Lead::Jumps { bot: 0, .. }) => Tone::Bad,
        Some(_) if duel.regressions() == 0 => Tone::Good,
        None if both_win(duel) == 0 && duel.differences.is_empty() => Tone::Bad,
        _ => Tone::Odd,
    }
}

fn both_win(duel: &Duel) -> u64 {
    duel.count(Change::Slower) + duel.count(Change::Faster) + duel.count(Change::Same)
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
    format!("They first differ on turn {turn}: {one}, against {other}.")
}

#[cfg(test)]
mod tests;
