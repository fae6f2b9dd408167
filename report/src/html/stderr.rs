//! A bot's stderr, as a page can show it.

use engine::game::Record;

/// The bytes of stderr that a replay keeps: of the blamed turn and the last, and of all the others together.
const KEY_STDERR: usize = 8_000;
const OTHER_STDERR: usize = 40_000;

pub(super) fn without_colours(stderr: &str) -> String {
    let plain = anstream::adapter::strip_str(stderr).to_string();
    crate::printable(&plain.replace("\r\n", "\n"))
}

pub(super) fn with_less_stderr(record: &Record, blamed: u32) -> Record {
    let (blamed, last) = (blamed as usize, record.turns.len());
    let mut record = record.clone();
    for (number, turn) in (1..).zip(&mut record.turns) {
        let share = OTHER_STDERR / last;
        let kept = if number == blamed || number == last {
            KEY_STDERR.max(share)
        } else {
            share
        };
        let tail = turn.stderr.len().saturating_sub(kept)..;
        if let Some(start @ 1..) = tail
            .into_iter()
            .find(|&at| turn.stderr.is_char_boundary(at))
        {
            turn.stderr.replace_range(..start, "[cut] ");
        }
    }
    record
}
