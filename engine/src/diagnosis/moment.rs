//! A trace, set beside the truth of each turn.

use shared::{Answer, Clue, Episode, Point, Rect, Region};

use super::Sample;
use super::trace::Snapshot;
use crate::review::Axis;

/// The bot as it gave one answer, and what the clues had shown by then.
pub(super) struct Moment<'a> {
    /// Turn 0 is the time before the first clue, and has no answer.
    pub turn: u32,
    pub snapshot: &'a Snapshot,
    pub clue: Clue,
    pub building: Rect,
    /// Where the last jump started, where the bot stands, and what it answers.
    pub from: Point,
    pub here: Point,
    pub to: Point,
    /// The rectangle around the possible windows.
    pub exact: Rect,
    /// What a bot that keeps two ranges can know. It learns nothing from a slanted jump, or by landing.
    pub ranges: Rect,
}

impl Moment<'_> {
    /// The axis of this turn's jump. `None` for a slanted jump, and for one in place.
    pub(super) fn axis(&self) -> Option<Axis> {
        Axis::of_jump(self.here, self.to)
    }
}

/// From turn 0 to the game's wrong turn or its end. They stop before an answer that differs from
/// the record's, since the recorded clues do not fit what the bot does from there on.
pub(super) fn moments(sample: &Sample) -> Vec<Moment<'_>> {
    let (record, trace) = (&sample.record, &sample.trace);
    let (building, start) = (record.game.grid().rect(), record.game.start());
    let mut moments = vec![Moment {
        turn: 0,
        snapshot: &trace.start,
        clue: Clue::Unknown,
        building,
        from: start,
        here: start,
        to: start,
        exact: building,
        ranges: building,
    }];
    let last_turn = sample
        .wrong_turn
        .map_or(record.turns.len(), |wrong| wrong.turn as usize);
    let snapshots = trace.answers.iter().chain(&trace.stop);
    for (step, snapshot) in record.steps().take(last_turn).zip(snapshots) {
        let (knowledge, clue) = (&step.knowledge, step.turn.clue);
        if snapshot.answer.parse().ok().map(|Answer(to)| to) != step.turn.target() {
            break;
        }
        let ranges = narrow(
            moments[moments.len() - 1].ranges,
            knowledge.from,
            knowledge.here,
            clue,
        );
        moments.push(Moment {
            turn: step.number,
            snapshot,
            clue,
            building,
            from: knowledge.from.unwrap_or(start),
            here: knowledge.here,
            to: step.turn.target().unwrap_or(knowledge.here),
            exact: knowledge.possible.bounds().unwrap_or(ranges),
            ranges,
        });
    }
    moments
}

fn narrow(ranges: Rect, from: Option<Point>, to: Point, clue: Clue) -> Rect {
    // Moved off the building, a straight jump cuts along the same line and lands on no window.
    let (from, to) = match from.and_then(|from| Some((from, Axis::of_jump(from, to)?.other()))) {
        _ if clue.episode() == Episode::One => (from, to),
        Some((from, across)) => (Some(across.set(from, -1)), across.set(to, -1)),
        None => return ranges,
    };
    let part = Region::from(ranges).narrow(from, to, clue);
    part.bounds().unwrap_or(ranges)
}
