//! What `import` made of a log.

use std::io::{self, Write};

use engine::format::{Imported, Origin};
use engine::game::{Record, Verdict};

use super::phrases::{describe, outcome};

pub fn summary(out: &mut dyn Write, file_name: &str, imported: &Imported) -> io::Result<()> {
    let (record, game) = (&imported.record, imported.record.game);
    writeln!(out, "Wrote {file_name}: {}.", describe(game))?;
    writeln!(out, "{}", origins(imported))?;
    writeln!(out, "Result: {}, {}.", outcome(record), record.bomb)?;
    doubt(record).map_or(Ok(()), |doubt| writeln!(out, "{doubt}"))
}

/// Where the size and the limit came from, a line each.
pub fn origins(imported: &Imported) -> String {
    let game = imported.record.game;
    format!(
        "Size {}: {}.\nLimit of {} jumps: {}.",
        game.grid(),
        origin(&imported.size_from),
        game.jumps(),
        origin(&imported.limit_from)
    )
}

pub fn doubt(record: &Record) -> Option<String> {
    let landing = record
        .undecided_jump()
        .filter(|_| record.verdict == Verdict::Unfinished)?;
    Some(format!(
        "The log does not say whether the last jump won. If it did, add --bomb {landing}"
    ))
}

fn origin(origin: &Origin) -> String {
    match origin {
        Origin::Options => "from the options".to_owned(),
        Origin::Log => "from the log".to_owned(),
        Origin::MatchingTest(name) => format!("from the built-in scenario {name}, which matches"),
        Origin::Guess => "a guess; --jumps N sets it".to_owned(),
    }
}
