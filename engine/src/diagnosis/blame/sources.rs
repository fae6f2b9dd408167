//! Following a value back to where it came from.

use super::moment::Moment;
use crate::diagnosis::BotSource;
use crate::diagnosis::trace::Write;

/// A write on the way to a value.
#[derive(Clone, Copy)]
pub(super) struct Link<'a> {
    pub turn: u32,
    pub write: &'a Write,
}

/// The writes that handed `value` on to `line` in the last of the `moments`. The nearest comes first.
///
/// The inputs of a line are the last writes to the names that it mentions. The search goes on to the latest
/// one that already held the value, or a number within the `tolerance`.
pub(super) fn sources<'a>(
    moments: &'a [Moment],
    source: &BotSource,
    mut line: u32,
    value: f64,
    tolerance: f64,
) -> Vec<Link<'a>> {
    let of_turn = |it: &'a Moment| it.snapshot.writes.iter().map(|write| (it.turn, write));
    let mut writes = Vec::from_iter(moments.iter().flat_map(of_turn));
    let now = moments.last().map_or(0, |it| it.turn);
    let is_by = |write: &Write, line| write.line == line && !write.is_argument && !write.is_test();
    let own = writes
        .iter()
        .rposition(|&(turn, write)| turn == now && is_by(write, line));
    writes.truncate(own.unwrap_or(writes.len()));
    let mut chain = Vec::new();
    while let Some(text) = source.line(line) {
        let inputs = operands(text).into_iter().flat_map(|name| {
            let is_input =
                move |it: &(usize, &(u32, &Write))| it.1.1.name == name && !is_by(it.1.1, line);
            // In one turn, a function may be called for each axis, and a list may get both coordinates.
            let latest = writes.iter().enumerate().rev().filter(is_input).take(2);
            latest
                .enumerate()
                .filter_map(|(age, it)| (age == 0 || it.1.0 == now).then_some(it))
        });
        let holds = |write: &Write| {
            write
                .values
                .iter()
                .any(|it| (it - value).abs() <= tolerance)
        };
        let links = inputs.map(|(index, &(turn, write))| (index, Link { turn, write }));
        let carriers = links.filter(|(_, it)| holds(it.write));
        // A plain number says more than an object that holds it among others.
        let Some((index, link)) =
            carriers.max_by_key(|(index, it)| (it.write.values.len() == 1, *index))
        else {
            break;
        };
        chain.push(link);
        line = link.write.line;
        writes.truncate(index);
    }
    chain
}

/// The words of a line, less those in an index such as `[axis]`.
fn operands(text: &str) -> Vec<&str> {
    let is_in_word = |it: char| it.is_alphanumeric() || it == '_';
    let (mut words, mut open_indexes) = (Vec::new(), 0_u32);
    for piece in text.split_inclusive(|it| !is_in_word(it)) {
        let word = piece.trim_end_matches(|it| !is_in_word(it));
        words.extend((open_indexes == 0 && !word.is_empty()).then_some(word));
        open_indexes += u32::from(piece.ends_with('[') && !word.is_empty());
        open_indexes = open_indexes.saturating_sub(piece.ends_with(']').into());
    }
    words
}
