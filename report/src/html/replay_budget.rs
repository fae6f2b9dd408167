//! The replays within a report: as many as a page has room for, the first asked for first.

use std::borrow::Cow;

use engine::game::Record;
use engine::review::Review;
use serde::Serialize;

use super::stderr::with_less_stderr;
use super::{Diagnoses, Replay, page};

/// A page stays under this many bytes, so that it opens at once and can be sent.
const PAGE: usize = 2_000_000;
/// What is kept free for a report's sentences and commands.
const WORDS: usize = 200_000;
/// After this many games have not fitted, no more are tried. Each needs a review, which takes time.
const MAX_MISFITS: usize = 8;

pub(super) struct ReplayBudget {
    pub replays: Vec<Replay>,
    room: usize,
    misfits: usize,
    keep_records: bool,
}

impl ReplayBudget {
    /// For a page that also holds `maps`.
    pub(super) fn beside(maps: &impl Serialize, keep_records: bool) -> Self {
        let taken = page::fixed_size() + WORDS + page::embedded(maps).len();
        Self {
            replays: Vec::new(),
            room: PAGE.saturating_sub(taken),
            misfits: 0,
            keep_records,
        }
    }

    /// Drops the game of these diagnoses, unless there is room for it.
    pub(super) fn fit(&mut self, Diagnoses(diagnoses): &mut Diagnoses) {
        for diagnosis in diagnoses {
            match self.room.checked_sub(page::embedded(&diagnosis.game).len()) {
                Some(room) => self.room = room,
                None => diagnosis.game = None,
            }
        }
    }

    /// Returns the replay's place, if it fits.
    pub(super) fn add<'r>(
        &mut self,
        record: &Record,
        review: impl FnOnce() -> Cow<'r, Review>,
    ) -> Option<usize> {
        if self.misfits >= MAX_MISFITS {
            return None;
        }
        let review = &review();
        let replay = Replay::new(
            &with_less_stderr(record, review.blamed_turn(record)),
            review,
        );
        let room = self.room.checked_sub(page::embedded(&replay).len());
        self.misfits += usize::from(room.is_none());
        self.room = room?;
        self.replays.push(if self.keep_records {
            replay.with_record(record)
        } else {
            replay
        });
        Some(self.replays.len() - 1)
    }
}
