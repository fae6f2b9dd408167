//! What `import` made of a log.

use std::io::{self, Write};

use engine::format::{Imported, LogError, LogOption, Origin, SAVE_AS_UTF_8};
use engine::game::{Record, Verdict};

use super::phrases::{describe, outcome};
use crate::FrontEnd;

pub fn summary(out: &mut dyn Write, file_name: &str, imported: &Imported) -> io::Result<()> {
    let (record, game) = (&imported.record, imported.record.game);
    writeln!(out, "Wrote {file_name}: {}.", describe(game))?;
    writeln!(out, "{}", origins(imported, FrontEnd::CommandLine))?;
    writeln!(out, "Result: {}, {}.", outcome(record), record.bomb)?;
    doubt(record, FrontEnd::CommandLine).map_or(Ok(()), |doubt| writeln!(out, "{doubt}"))
}

/// Where the size and the limit came from, a line each.
pub fn origins(imported: &Imported, front_end: FrontEnd) -> String {
    let game = imported.record.game;
    format!(
        "Size {}: {}.\nLimit of {} jumps: {}.",
        game.grid(),
        origin(&imported.size_from, front_end),
        game.jumps(),
        origin(&imported.limit_from, front_end)
    )
}

pub fn doubt(record: &Record, front_end: FrontEnd) -> Option<String> {
    let landing = record
        .undecided_jump()
        .filter(|_| record.verdict == Verdict::Unfinished)?;
    let fix = front_end.choose("add --bomb", "set Bomb to");
    Some(format!(
        "The log does not say whether the last jump won. If it did, {fix} {landing}"
    ))
}

/// Why a log was refused, and what to do about it.
pub fn refusal(error: &LogError, front_end: FrontEnd) -> String {
    let give_start = front_end.choose("add --start X,Y", "fill in Start");
    let give_size = front_end.choose("add --size WxH and --jumps N", "fill in Size and Jumps");
    let give_log = front_end.choose(
        "give the judge's console text, or the protocol's lines",
        "give the text of the judge's console, or a record",
    );
    match (error, front_end) {
        (LogError::NotALog { name }, FrontEnd::Playground) => {
            format!("{name} is not a record or a console; {give_log}")
        }
        (LogError::Empty { .. } | LogError::NotALog { .. }, _) => format!("{error}; {give_log}"),
        (LogError::NoStart { .. }, _) => format!("{error}; {give_start}"),
        (LogError::NoSize { .. }, _) => format!("{error}; {give_size}"),
        (LogError::DoesNotFitTest { .. }, _) => {
            format!("{error}; if the log is of another game, {give_size}")
        }
        (LogError::OptionDoesNotFit { option, .. }, _) => {
            let name = match option {
                LogOption::Bomb => front_end.choose("--bomb", "Bomb"),
                LogOption::Jumps => front_end.choose("--jumps", "Jumps"),
                LogOption::Size => front_end.choose("--size", "Size"),
                LogOption::Start => front_end.choose("--start", "Start"),
            };
            format!("{name} does not fit this log; correct it, or leave it out. With it, {error}")
        }
        (LogError::LostCharacter(error), _) => {
            let refusal = refusal(error, front_end);
            format!("{refusal}. If it is text, {SAVE_AS_UTF_8}")
        }
        _ => error.to_string(),
    }
}

fn origin(origin: &Origin, front_end: FrontEnd) -> String {
    match origin {
        Origin::Options => format!("from the {}", front_end.choose("options", "fields above")),
        Origin::Log => "from the log".to_owned(),
        Origin::MatchingTest(name) => format!("from the built-in scenario {name}, which matches"),
        Origin::Guess => format!(
            "a guess; {} sets it",
            front_end.choose("--jumps N", "the field Jumps")
        ),
    }
}
