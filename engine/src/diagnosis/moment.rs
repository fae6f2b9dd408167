//! A trace, set beside the truth of each turn.

use shared::{Answer, Clue, Episode, Point, Rect, Region};

use super::trace::Snapshot;
use super::{Sample, within_reason};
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
    pub(super) fn is_first_episode(&self) -> bool {
        matches!(self.clue, Clue::Toward(_))
    }

    /// The answer on one axis that halves the true range, in the building or not.
    pub(super) fn best_answer(&self, axis: Axis) -> i32 {
        let (low, high) = axis.ends(self.exact);
        match self.is_first_episode() {
            true => (low + high) / 2,
            false => low + high - axis.of(self.here),
        }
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

    /// Whether this line wrote something, or printed the answer, during the turn.
    pub(super) fn runs(&self, line: u32) -> bool {
        self.snapshot.line == Some(line)
            || self.snapshot.writes.iter().any(|write| write.line == line)
    }
}

/// Why the traces of the failed games are of no use.
#[derive(Clone, Debug, PartialEq)]
pub enum Untraced {
    /// In the words of the tracer, or of whatever kept it from starting.
    Failed(String),
    AnswersDiffer,
    /// The time for the diagnosis was over before the games were traced.
    OutOfTime,
}

impl Untraced {
    pub(super) fn of(failed: &[&Sample]) -> Option<Self> {
        if let Some(why) = failed.iter().find_map(|it| it.trace.failure.clone()) {
            return Some(why);
        }
        let differs = |sample: &&&Sample| {
            let snapshots = sample.trace.answers.len() + sample.trace.stop.iter().len();
            moments(sample).len() <= snapshots.min(sample.moves.len())
        };
        (2 * failed.iter().filter(differs).count() > failed.len()).then_some(Self::AnswersDiffer)
    }
}

/// One for each turn, from turn 0. They stop before an answer that differs from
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
    let snapshots = trace.answers.iter().chain(&trace.stop);
    for (step, snapshot) in record.steps().zip(snapshots) {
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
            to: step.turn.target().map_or(knowledge.here, within_reason),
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
