//! One game as text.

use std::io::{self, Write};

use engine::game::{Game, Knowledge, Record, Turn, quote};

use super::picture::{self, Screen};
use super::style::{BOLD, DIM, ODD, count, printable, style_of};
use crate::explanation::Explanation;

/// How much of a lost game's stderr is shown with the loss.
const STDERR_TAIL: usize = 12;
/// Of a longer line only the end is shown. A record keeps more.
const STDERR_LINE: usize = 1000;

/// "episode 1, 4x8 from 2,3, 40 jumps allowed (par 3)"
pub(crate) fn describe(game: Game) -> String {
    let (episode, allowed) = (game.episode().number(), count(game.jumps(), "jump"));
    format!(
        "episode {episode}, {game}, {allowed} allowed ({} {})",
        game.par_name(),
        game.par()
    )
}

/// "won in 3 of 40 jumps", "timeout on turn 2"
pub(crate) fn outcome(record: &Record) -> String {
    if record.won() {
        format!(
            "won in {} of {}",
            record.jumps_used(),
            count(record.game.jumps(), "jump")
        )
    } else {
        format!("{} on turn {}", record.verdict, record.turns.len())
    }
}

/// Prints turns as they come.
pub struct Table {
    game: Game,
    knowledge: Knowledge,
    number: u32,
}

impl Table {
    pub fn open(
        out: &mut dyn Write,
        name: Option<&str>,
        game: Game,
        seed: Option<u64>,
    ) -> io::Result<Self> {
        let name = name.map_or(String::new(), |name| {
            format!("{BOLD}{}{BOLD:#}: ", printable(name))
        });
        let seed = seed.map_or(String::new(), |seed| format!(", seed {seed}"));
        writeln!(out, "{name}{}{seed}\n", describe(game))?;
        writeln!(
            out,
            "{DIM}turn  clue     possible  answer           ms{DIM:#}"
        )?;
        let knowledge = Knowledge::new(game, game.bombs());
        Ok(Self {
            game,
            knowledge,
            number: 0,
        })
    }

    pub fn row(&mut self, out: &mut dyn Write, turn: &Turn) -> io::Result<()> {
        self.number += 1;
        self.knowledge.apply_clue(turn.clue);
        let (number, clue, possible) = (self.number, turn.clue, self.knowledge.possible.count());
        let answer = match (turn.landing(self.game.grid()), &turn.answer) {
            (Some(landing), _) => {
                self.knowledge.jump(landing);
                shared::Answer(landing).to_string()
            }
            (None, Some(answer)) => quote(answer),
            (None, None) => "(none)".to_owned(),
        };
        let time = turn
            .milliseconds()
            .map_or(String::new(), |ms| format!("{ms:.1}"));
        let row = format!("{number:4}  {clue:7} {possible:9}  {answer:11} {time:>7}");
        writeln!(out, "{}", row.trim_end())?;
        turn.stderr
            .lines()
            .try_for_each(|line| stderr_line(out, line))
    }
}

/// The table of a game that is over.
pub fn table(out: &mut dyn Write, name: Option<&str>, record: &Record) -> io::Result<()> {
    let mut table = Table::open(out, name, record.game, None)?;
    for turn in &record.turns {
        table.row(out, turn)?;
    }
    Ok(())
}

/// All that follows the table. `again` is a command that plays the same game.
pub fn ending(out: &mut dyn Write, record: &Record, screen: Screen, again: &str) -> io::Result<()> {
    picture::draw(out, record, screen)?;
    let style = style_of(record.verdict);
    writeln!(
        out,
        "\n{style}{}{style:#}, {}",
        outcome(record),
        record.bomb
    )?;
    explain(out, record, again)
}

/// Where a bot's game first differs from the `stored` one.
pub fn departure(out: &mut dyn Write, record: &Record, stored: &Record) -> io::Result<()> {
    let Some(index) = record.first_difference(stored) else {
        return writeln!(out, "The bot gives the record's answer on every turn.");
    };
    let [gives, has] = [record, stored].map(|game| {
        let answer = game.turns[index].answer.as_deref();
        answer.map_or("no answer".to_owned(), quote)
    });
    let turn = index + 1;
    writeln!(
        out,
        "The bot departs from the record on turn {turn}: it gives {gives}, the record has {has}."
    )
}

/// A lost game among others, so without its table.
pub fn loss(out: &mut dyn Write, record: &Record, again: &str) -> io::Result<()> {
    let name = record
        .name
        .as_deref()
        .map_or(String::new(), |name| format!(" in {}", printable(name)));
    let style = style_of(record.verdict);
    writeln!(out, "\n{style}{}{style:#}{name}", outcome(record))?;
    writeln!(out, "  Game: {}, {}", describe(record.game), record.bomb)?;
    explain(out, record, again)
}

pub(super) fn explain(out: &mut dyn Write, record: &Record, again: &str) -> io::Result<()> {
    let explanation = Explanation::of(record);
    for line in explanation
        .iter()
        .flat_map(|explanation| explanation.text.lines())
    {
        writeln!(out, "  {}", printable(line))?;
    }
    if let Some(warning) = &record.warning {
        writeln!(out, "  {ODD}Warning:{ODD:#} {}.", printable(warning))?;
    }
    if explanation.is_none() {
        return Ok(());
    }
    let stderr: Vec<_> = record
        .turns
        .iter()
        .flat_map(|turn| turn.stderr.lines())
        .collect();
    match stderr.len() {
        0 => {}
        1..=STDERR_TAIL => writeln!(out, "  Its stderr:")?,
        _ => writeln!(out, "  Its stderr, cut to the last {STDERR_TAIL} lines:")?,
    }
    for line in &stderr[stderr.len().saturating_sub(STDERR_TAIL)..] {
        stderr_line(out, line)?;
    }
    writeln!(out, "  Play it again:\n    {again}")
}

fn stderr_line(out: &mut dyn Write, line: &str) -> io::Result<()> {
    let (mark, shown) = match line.char_indices().nth_back(STDERR_LINE) {
        Some((start, _)) => ("[cut] ", &line[start..]),
        None => ("", line),
    };
    writeln!(out, "      {DIM}|{DIM:#} {mark}{}", printable(shown))
}
