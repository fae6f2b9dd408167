//! What `import` made of a log.

use std::io::{self, Write};

use engine::format::{Imported, Origin};
use engine::game::Verdict;

use super::game::{describe, outcome};

pub fn summary(out: &mut dyn Write, file_name: &str, imported: &Imported) -> io::Result<()> {
    let (record, game) = (&imported.record, imported.record.game);
    writeln!(out, "Wrote {file_name}: {}.", describe(game))?;
    writeln!(
        out,
        "Size {}: {}.",
        game.grid(),
        origin(&imported.size_from)
    )?;
    writeln!(
        out,
        "Limit of {} jumps: {}.",
        game.jumps(),
        origin(&imported.limit_from)
    )?;
    writeln!(out, "Result: {}, {}.", outcome(record), record.bomb)?;
    if record.verdict == Verdict::Unfinished
        && let Some(landing) = record.undecided_jump()
    {
        writeln!(
            out,
            "The log does not say whether the last jump won. If it did, add --bomb {landing}"
        )?;
    }
    Ok(())
}

fn origin(origin: &Origin) -> String {
    match origin {
        Origin::Options => "from the options".to_owned(),
        Origin::Log => "from the log".to_owned(),
        Origin::MatchingTest(name) => format!("from the built-in scenario {name}, which matches"),
        Origin::Guess => "a guess; --jumps N sets it".to_owned(),
    }
}
