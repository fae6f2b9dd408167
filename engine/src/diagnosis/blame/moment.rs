//! A trace, set beside the truth of each turn.

use std::ops::Deref;

use shared::{Answer, Episode};

use crate::diagnosis::trace::Snapshot;
use crate::diagnosis::{Sample, Step};
use crate::review::Axis;

/// The bot as it gave one answer, and what the clues had shown by then.
pub(super) struct Moment<'a> {
    step: &'a Step,
    pub snapshot: &'a Snapshot,
}

impl Deref for Moment<'_> {
    type Target = Step;

    fn deref(&self) -> &Step {
        self.step
    }
}

impl Moment<'_> {
    pub(super) fn is_first_episode(&self) -> bool {
        self.clue.episode() == Episode::One
    }

    /// Episode 2: the axis that this answer is about, which is the one on which it is wrong if it is.
    pub(super) fn searched_axis(&self) -> Axis {
        let rank = |axis: &Axis| {
            let (to, is_settled) = (axis.of(self.to), axis.length(self.exact) == 1);
            let is_inside = axis.range(self.building).contains(&to);
            let is_done = is_settled && axis.range(self.exact).contains(&to);
            let stays = to == axis.of(self.here);
            let stayed = axis.of(self.from) == axis.of(self.here);
            // A bot stays off a settled column while it searches the rows.
            (is_inside, is_done, stays, is_settled, stayed)
        };
        Axis::BOTH.into_iter().min_by_key(rank).unwrap_or(Axis::X)
    }
}

/// One for each turn, from turn 0. They stop before an answer that differs from
/// the record's, since the recorded clues do not fit what the bot does from there on.
pub(super) fn moments(sample: &Sample) -> Vec<Moment<'_>> {
    let (record, trace, steps) = (&sample.record, &sample.trace, &sample.steps);
    let answers = trace.answers.iter().chain(&trace.stop).zip(&record.turns);
    let as_recorded = answers.map_while(|(snapshot, turn)| {
        (snapshot.answer.parse().ok().map(|Answer(to)| to) == turn.target()).then_some(snapshot)
    });
    let snapshots = [&trace.start].into_iter().chain(as_recorded);
    Vec::from_iter(
        steps
            .iter()
            .zip(snapshots)
            .map(|(step, snapshot)| Moment { step, snapshot }),
    )
}
