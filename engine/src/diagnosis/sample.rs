//! One of the games of a diagnosis: how it failed, and on which turn it went wrong.
//!
//! Episode 1 judges where a jump lands, on each axis. Episode 2 judges its cut, since a sound bot lands on
//! windows that are ruled out. Bots recover from harmless slips, so in a game that never ends well, the
//! *wrong turn* is the first after the last good jump.

use shared::Episode;

use super::Trace;
use super::step::{Step, holds};
use crate::game::{NoAnswer, Record, Verdict, limits};
use crate::review::Axis;

/// A bot that has ruled out nothing in this many jumps is not going to arrive.
const STUCK_AFTER: usize = 6;

/// How a game failed. The one to fix first is listed first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symptom {
    Crash,
    BadOutput,
    /// It ran out of time, or was stopped for its use of memory.
    Timeout,
    /// It left the building, or stopped getting any closer to the bomb.
    LosesBomb,
    /// It needed more jumps than the game allows.
    Slow,
}

impl Symptom {
    pub(crate) const ALL: [Self; 5] = [
        Self::Crash,
        Self::BadOutput,
        Self::Timeout,
        Self::LosesBomb,
        Self::Slow,
    ];
}

/// Why a game is among those of a diagnosis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// The user has seen it lost.
    KnownLoss,
    /// Every bot plays it.
    Survey,
    /// It was chosen to show some fault, so it says little about how often that costs a game.
    Provoking,
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Good,
    /// Such as a jump that comes back from a wall.
    Neither,
    /// It can cost a jump, but it never loses the bomb.
    Wasteful,
    Wrong,
}

#[derive(Clone, Copy)]
pub(crate) struct WrongTurn {
    /// Counted from 1.
    pub turn: u32,
    /// Only in episode 1.
    pub axis: Option<Axis>,
}

pub(crate) struct Sample {
    /// It was played with spare jumps.
    pub record: Record,
    /// The jumps within which it should have been won.
    pub limit: u32,
    pub purpose: Purpose,
    pub trace: Trace,
    /// By turn, from turn 0.
    pub(super) steps: Vec<Step>,
    /// `None` for a game that was won in time.
    pub symptom: Option<Symptom>,
    /// Also `None` if no jump is to blame.
    pub wrong_turn: Option<WrongTurn>,
    pub good_turns: Vec<u32>,
}

impl Sample {
    pub(crate) fn new(record: Record, limit: u32, purpose: Purpose) -> Self {
        let mut sample = Self {
            steps: Step::all_of(&record),
            symptom: symptom(&record, limit),
            record,
            limit,
            purpose,
            trace: Trace::default(),
            wrong_turn: None,
            good_turns: Vec::new(),
        };
        sample.find_wrong_turn();
        sample
    }

    /// Without the spare jumps that only show that the bot never arrives.
    pub(crate) fn part_to_trace(&self) -> Record {
        let mut record = self.record.clone();
        let wrong_turn = self.wrong_turn.map_or(0, |it| it.turn);
        record
            .turns
            .truncate(record.game.default_jumps().max(wrong_turn) as usize);
        record
    }

    /// The turns whose answer named a window, in the building or not.
    pub(super) fn jumps(&self) -> impl Iterator<Item = &Step> + Clone {
        self.steps.iter().filter(|step| step.has_answer)
    }

    fn find_wrong_turn(&mut self) {
        let axes = match self.record.game.episode() {
            Episode::One => vec![Some(Axis::X), Some(Axis::Y)],
            Episode::Two => vec![None],
        };
        let mark = |step: &Step, axis: Option<Axis>| match axis {
            Some(axis) => mark_landing(step, axis),
            None => self.mark_cut(step),
        };
        let on_axis = |&axis: &Option<Axis>| {
            let marks = Vec::from_iter(self.jumps().map(|step| mark(step, axis)));
            let index = match self.symptom? {
                Symptom::LosesBomb => {
                    let is_sound = |it: &Mark| matches!(it, Mark::Good | Mark::Wasteful);
                    let start = marks.iter().rposition(is_sound).map_or(0, |it| it + 1);
                    (start..marks.len()).find(|&it| marks[it] == Mark::Wrong)?
                }
                Symptom::Slow => [Mark::Wrong, Mark::Wasteful, Mark::Neither]
                    .iter()
                    .find_map(|worst| marks.iter().position(|it| it == worst))?,
                _ => self.record.turns.len() - 1,
            };
            let turn = index as u32 + 1;
            Some(WrongTurn { turn, axis })
        };
        let wrong_turn = axes.iter().filter_map(on_axis).min_by_key(|it| it.turn);
        let is_good = |step: &&Step| {
            wrong_turn.is_none_or(|wrong| step.turn < wrong.turn)
                && axes.iter().all(|&axis| mark(step, axis) == Mark::Good)
        };
        self.good_turns = self.jumps().filter(is_good).map(|it| it.turn).collect();
        self.wrong_turn = wrong_turn;
    }

    /// A jump is judged by the windows that its clue has ruled out.
    fn mark_cut(&self, step: &Step) -> Mark {
        let (before, next) = (
            &self.steps[step.turn as usize - 1],
            self.steps.get(step.turn as usize + 1),
        );
        let left = next.map_or(if self.record.won() { 0 } else { step.possible }, |it| {
            it.possible
        });
        // One jump may come back from a wall, or step onto a settled column.
        let has_reason = |axis: Axis| {
            step.stride(axis) != 0
                && (!step.is_inside(axis, step.mirror(axis)) || axis.length(step.exact) == 1)
        };
        let may_wait =
            step.building.contains(step.to) && step.possible > 2 && step.possible < before.possible;
        match left {
            _ if 5 * left <= 4 * step.possible => Mark::Good,
            _ if left < step.possible => Mark::Wasteful,
            _ if may_wait && Axis::BOTH.into_iter().any(has_reason) => Mark::Neither,
            _ => Mark::Wrong,
        }
    }
}

fn symptom(record: &Record, limit: u32) -> Option<Symptom> {
    Some(match record.verdict {
        _ if matches!(record.no_answer, Some(NoAnswer::TooMuchMemory { .. })) => Symptom::Timeout,
        Verdict::Exited => Symptom::Crash,
        Verdict::BadOutput => Symptom::BadOutput,
        Verdict::Timeout => Symptom::Timeout,
        Verdict::OutOfBounds => Symptom::LosesBomb,
        Verdict::OutOfJumps if record.has_ruled_out_nothing_in_last(STUCK_AFTER) => {
            Symptom::LosesBomb
        }
        // In episode 2, nobody knows whether a tighter limit can be met at all.
        _ if record.game.episode() == Episode::Two && limit < record.game.sure_jumps() => {
            return None;
        }
        _ if record.won() && record.jumps_used() <= limit => return None,
        _ => Symptom::Slow,
    })
}

fn mark_landing(step: &Step, axis: Axis) -> Mark {
    let ((low, high), to) = (step.range(axis), axis.of(step.to));
    let longest_side = step.exact.width().max(step.exact.height());
    if !holds((low, high), to) {
        Mark::Wrong
    } else if limits::halvings((to - low).max(high - to)) >= limits::halvings(longest_side) {
        Mark::Wasteful
    } else {
        Mark::Good
    }
}
