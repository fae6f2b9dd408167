//! The protocol's own lines: the three that open the game, then a clue and an answer in turn.

use shared::{Clue, Setup};

use super::{Log, LogError, Problem};
use crate::format::Source;
use crate::game::quote;
use crate::scenario::{Located, values};

/// Whether the first line is a size or a clue.
pub(super) fn recognises(text: &str) -> bool {
    let first = text.trim_start().lines().next().unwrap_or_default();
    values::size(first).is_ok() || first.parse::<Clue>().is_ok()
}

pub(super) fn read(source: &Source) -> Result<Log, LogError> {
    let lines = (1..)
        .zip(source.text.lines())
        .filter(|(_, line)| !line.trim().is_empty());
    let mut lines = lines.peekable();
    let first = lines.peek().map_or("", |(_, line)| line);
    // A pasted log may be indented, but an answer's own leading space must survive.
    let indent = &first[..first.len() - first.trim_start().len()];
    let mut log = Log::new(source, "line");
    // Without the opening lines, the options have to give them.
    if first.parse::<Clue>().is_err() {
        let end = (source.text.lines().count().max(1), "");
        let opening = [(); 3].map(|()| lines.next().unwrap_or(end));
        let place = |index: usize| source.line(opening[index].0);
        let setup = Setup::parse(opening.map(|(_, line)| line)).map_err(|error| {
            Problem::Opening(error, quote(opening[error.line()].1)).at(place(error.line()))
        })?;
        log.draft.size = Some(
            values::size(&setup.grid.to_string())
                .map_err(|error| Problem::Value(error).at(place(0)))?,
        );
        log.draft.jumps =
            Some(values::jumps(opening[1].1).map_err(|error| Problem::Value(error).at(place(1)))?);
        log.draft.start = Some(Located {
            value: setup.start,
            place: place(2),
        });
    }
    while let Some((number, line)) = lines.next().filter(|_| !log.is_longer_than_any_game()) {
        let Some(turn) = log.unanswered() else {
            log.open_turn(
                number,
                line.parse()
                    .map_err(|error| Problem::Clue(error).at(source.line(number)))?,
            );
            continue;
        };
        turn.answer = Some(
            line.strip_prefix(indent)
                .unwrap_or(line)
                .trim_end()
                .to_owned(),
        );
        // A bad answer ends a game, so only the last line can be one.
        if turn.target().is_none() && (lines.peek().is_some() || line.parse::<Clue>().is_ok()) {
            return Err(Problem::NoAnswer(quote(line)).at(source.line(number)));
        }
    }
    Ok(log)
}
