//! The short descriptions of a game that several reports share.

use std::io::{self, Write};

use engine::game::{Game, Record};
use engine::review::Jump;
use engine::run::{Objections, Unit};

use super::screen::{Need, Screen};
use super::style::DIM;
use crate::submission;
use crate::words::{count, printable};

/// Of a longer line of stderr only the end is shown. A record keeps more.
const STDERR_LINE: usize = 1000;

/// Nothing, unless the judge has something against the bot.
pub(super) fn submission_verdict(
    out: &mut dyn Write,
    wins: bool,
    objections: &Objections,
) -> io::Result<()> {
    let Some((text, tone)) = submission::verdict(wins, objections) else {
        return Ok(());
    };
    let mut screen = Screen::default();
    screen.paragraph(Need::Always, tone.style(), "", &text);
    screen.print(out)
}

/// "episode 1, 4x8 from 2,3, 40 jumps allowed (par 3)"
pub(crate) fn describe(game: Game) -> String {
    let (episode, allowed) = (game.episode().number(), count(game.jumps(), "jump"));
    format!(
        "episode {episode}, {game}, {allowed} allowed (par {})",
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

/// "ok", or the cause and the jumps that it cost: "wall -0.8".
pub(crate) fn mark(jump: &Jump) -> String {
    match (jump.cause, jump.wasted) {
        (Some(cause), 0.0) => cause.to_string(),
        (Some(cause), wasted) => format!("{cause} -{wasted:.1}"),
        (None, _) => "ok".to_owned(),
    }
}

/// Nothing, where the system does not tell.
pub(super) fn peak_memory(out: &mut dyn Write, megabytes: Option<u64>) -> io::Result<()> {
    megabytes.map_or(Ok(()), |peak| writeln!(out, "peak memory: {peak} MB"))
}

/// What to show from a hunt's first loss until its report.
pub fn first_loss(record: &Record) -> String {
    let (grid, verdict) = (record.game.grid(), record.verdict);
    format!("It has lost a game in {grid} ({verdict}). Finding out how often, and why...")
}

/// What a run's progress is counted in.
pub fn unit_name(unit: Unit) -> &'static str {
    match unit {
        Unit::Games => "games",
        Unit::VisibleTests => "visible tests",
        Unit::HiddenGames => "games of the hidden tests",
        Unit::Bombs => "bombs",
        Unit::Buildings => "buildings",
    }
}

/// `beside` goes before the line.
pub(super) fn stderr_line(out: &mut dyn Write, beside: &str, line: &str) -> io::Result<()> {
    let (mark, shown) = match line.char_indices().nth_back(STDERR_LINE) {
        Some((start, _)) => ("[cut] ", &line[start..]),
        None => ("", line),
    };
    writeln!(
        out,
        "      {DIM}{beside}|{DIM:#} {mark}{}",
        printable(shown)
    )
}
