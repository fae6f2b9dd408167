//! The replays within a report: as many as a page has room for, the first asked for first.

use engine::game::{Game, Record};
use engine::review::Review;
use serde::Serialize;

use super::{Replay, page};

/// A page stays under this many bytes, so that it opens at once and can be sent.
const PAGE: usize = 2_000_000;
/// What is kept free for a report's sentences and commands.
const WORDS: usize = 200_000;
/// How many are tried. Each takes a review, which takes time.
const MAX_REPLAYS: usize = 80;
/// The bytes of stderr that a replay keeps: of the blamed turn and the last, and of all the others together.
const KEY_STDERR: usize = 8_000;
const OTHER_STDERR: usize = 40_000;

pub(super) struct Shelf {
    pub replays: Vec<Replay>,
    room: usize,
    tried: usize,
    keep_records: bool,
}

/// Makes the command that plays a game, with the given text as its bomb.
pub type Command<'a> = &'a dyn Fn(Game, &str) -> String;

impl Shelf {
    /// For a page that also holds `maps`.
    pub(super) fn beside(maps: &impl Serialize, keep_records: bool) -> Self {
        let taken = page::fixed_size() + WORDS + page::embedded(maps).len();
        Self {
            replays: Vec::new(),
            room: PAGE.saturating_sub(taken),
            tried: 0,
            keep_records,
        }
    }

    pub(super) fn is_full(&self) -> bool {
        self.tried >= MAX_REPLAYS
    }

    /// Returns the replay's place, if it fits.
    pub(super) fn add(&mut self, record: &Record, review: &Review) -> Option<usize> {
        if self.is_full() {
            return None;
        }
        let replay = Replay::new(&with_less_stderr(record, review), review);
        self.tried += 1;
        self.room = self.room.checked_sub(page::embedded(&replay).len())?;
        self.replays.push(if self.keep_records {
            replay.with_record(record)
        } else {
            replay
        });
        Some(self.replays.len() - 1)
    }

    /// The same, but it spends no review on a game that there is no room for.
    pub(super) fn add_unreviewed(&mut self, record: &Record) -> Option<usize> {
        let review = (!self.is_full()).then(|| Review::of(record))?;
        self.add(record, &review)
    }
}

fn with_less_stderr(record: &Record, review: &Review) -> Record {
    let (blamed, last) = (review.blamed_turn(record) as usize, record.turns.len());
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
