//! The turn on which a game went wrong, judged by its jumps alone.
//!
//! Each jump is marked as good, as a slip, or as neither.
//!
//! - **Episode 1** judges the landing, on each axis. It is a slip if the clues have ruled it out.
//! - **Episode 2** judges the cut, since a sound bot lands on windows that are ruled out. It is a
//!   slip if the next clue is certain. One jump that comes back from a wall, or that steps onto a
//!   settled column, is neither.
//! - In both, for a bot that usually aims at the exact middle, it is also a slip to miss that.
//!
//! Bots recover from harmless slips. So in a game that never ends well, the *wrong turn* is the
//! first slip after the last good jump. In a game that is only too long, it is the first slip of
//! the kind that the game has most of. A turn that gives no answer is always the wrong one.

use std::borrow::Cow;

use shared::{Clue, Episode, Point, Rect};

use super::{Trace, tally, within_reason};
use crate::game::{NoAnswer, Record, Verdict, limits};
use crate::review::{Axis, Move, Position};

/// In a shorter range, rounding decides where the middle is.
pub(super) const WIDE: i32 = 8;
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

/// What a bot did wrong on one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    NoAnswer,
    Outside,
    StandsStill,
    /// The jump missed the middle of the possible windows.
    OffMiddle,
    /// Episode 1: it moved in a way that this turn's clue rules out.
    AgainstClue,
    /// Episode 1: it followed this turn's clue, to a place that an earlier clue had ruled out.
    RuledOutEarlier,
    /// Episode 2: every possible window would give the same clue.
    TeachesNothing,
    /// Episode 2: the same, with so few windows left that it was time to land on one.
    DoesNotLand,
    /// Episode 2: the mirror image was outside the building, and the jump stopped at the wall.
    StopsAtWall,
    /// Episode 2: it halved the range from a wall, which leaves the next mirror image outside.
    HalvesFromWall,
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Good,
    Neither,
    Slip(Slip),
    /// It can cost a jump, but it never loses the bomb.
    Waste(Slip),
}

impl Mark {
    fn slip(&self) -> Option<Slip> {
        match *self {
            Self::Slip(slip) | Self::Waste(slip) => Some(slip),
            Self::Good | Self::Neither => None,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct WrongTurn {
    pub symptom: Symptom,
    /// Counted from 1.
    pub turn: u32,
    pub slip: Slip,
    pub axis: Option<Axis>,
}

/// One of the games of a diagnosis.
pub(crate) struct Sample {
    /// It was played with spare jumps.
    pub record: Record,
    /// The jumps within which it should have been won.
    pub(super) limit: u32,
    /// The user has seen this game lost. The others are experiments.
    pub is_known_loss: bool,
    pub trace: Trace,
    /// `None` for a game that was won in time, or that no jump is to blame for.
    pub wrong_turn: Option<WrongTurn>,
    pub(super) moves: Vec<Move>,
    /// For each turn, whether it was good. Those from the wrong turn on are not.
    is_good: Vec<bool>,
    /// The same, where a turn that is neither good nor a slip counts too.
    is_sound: Vec<bool>,
    slips: Vec<Slip>,
    halves: bool,
}

impl Sample {
    /// Each game comes with the jumps within which it should have been won.
    pub(crate) fn judge_all(games: &[(Record, u32)]) -> Vec<Self> {
        let moves: Vec<_> = games
            .iter()
            .map(|(record, _)| Move::all_of(record))
            .collect();
        let halves = |axis| {
            let first_aims = moves
                .iter()
                .filter_map(|moves| moves.iter().find_map(|it| misses_middle(it, axis)));
            let (aims, hits) = (
                first_aims.clone().count(),
                first_aims.filter(|missed| !missed).count(),
            );
            hits > 0 && 3 * hits >= aims
        };
        let halving_axes: Vec<_> = Axis::BOTH
            .into_iter()
            .filter(|&axis| halves(axis))
            .collect();
        let judge = |((record, limit), moves): (&(Record, u32), _)| {
            Self::judge(record, *limit, moves, &halving_axes)
        };
        games.iter().zip(moves).map(judge).collect()
    }

    fn judge(record: &Record, limit: u32, moves: Vec<Move>, halving_axes: &[Axis]) -> Self {
        // Episode 1 has a list of marks for each axis, and episode 2 one for both.
        let marks: Vec<(Option<Axis>, Vec<Mark>)> = match record.game.episode() {
            Episode::One => Vec::from(Axis::BOTH.map(|axis| {
                (
                    Some(axis),
                    mark_landings(record, axis, halving_axes.contains(&axis)),
                )
            })),
            Episode::Two => vec![(None, mark_cuts(record, &moves, halving_axes))],
        };
        let wrong_turn = symptom(record, limit).and_then(|symptom| {
            let on_each_axis = marks.iter().filter_map(|(axis, marks)| {
                let (index, slip) = match symptom {
                    Symptom::LosesBomb => first_slip_of_last_run(marks)?,
                    Symptom::Slow => first_of_commonest_slip(marks)?,
                    _ => return Some((record.turns.len() - 1, Slip::NoAnswer, None)),
                };
                Some((index, slip, axis.or_else(|| moves.get(index)?.axis())))
            });
            let (index, slip, axis) = on_each_axis.min_by_key(|&(index, ..)| index)?;
            Some(WrongTurn {
                symptom,
                turn: index as u32 + 1,
                slip,
                axis,
            })
        });
        let before_wrong_turn = wrong_turn.map_or(moves.len(), |wrong| wrong.turn as usize - 1);
        let is_good = |index: usize| marks.iter().all(|(_, marks)| marks[index] == Mark::Good);
        Self {
            record: record.clone(),
            limit,
            is_known_loss: false,
            trace: Trace::default(),
            wrong_turn,
            is_sound: (0..before_wrong_turn)
                .map(|index| marks.iter().all(|(_, marks)| marks[index].slip().is_none()))
                .collect(),
            is_good: (0..before_wrong_turn).map(is_good).collect(),
            slips: marks
                .iter()
                .flat_map(|(_, marks)| marks)
                .filter_map(Mark::slip)
                .collect(),
            halves: !halving_axes.is_empty(),
            moves,
        }
    }

    pub(crate) fn symptom(&self) -> Option<Symptom> {
        Some(self.wrong_turn?.symptom)
    }

    pub(crate) fn is_good_turn(&self, turn: u32) -> bool {
        self.is_good.get(turn as usize - 1) == Some(&true)
    }

    pub(super) fn is_sound_turn(&self, turn: u32) -> bool {
        self.is_sound.get(turn as usize - 1) == Some(&true)
    }

    pub(super) fn has_slip(&self, slip: Slip) -> bool {
        self.slips.contains(&slip)
    }

    /// Whether the bot usually aims at the exact middle, over all of its games.
    pub(super) fn halves(&self) -> bool {
        self.halves
    }

    /// Where the bot stood as it got this turn's clue.
    pub(super) fn position(&self, turn: u32) -> Option<Cow<'_, Position>> {
        if let Some(played) = self.moves.get(turn as usize - 1) {
            return Some(Cow::Borrowed(&played.before));
        }
        let (game, known) = (self.record.game, self.record.steps().last()?.knowledge);
        Position::new(game.episode(), game.grid(), known.here, known.possible).map(Cow::Owned)
    }

    pub(super) fn good_turns(&self) -> impl Iterator<Item = u32> {
        (1..=self.is_good.len() as u32).filter(|&turn| self.is_good_turn(turn))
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

fn first_slip_of_last_run(marks: &[Mark]) -> Option<(usize, Slip)> {
    let start = marks
        .iter()
        .rposition(|mark| matches!(mark, Mark::Good | Mark::Waste(_)));
    let mut run = marks
        .iter()
        .enumerate()
        .skip(start.map_or(0, |index| index + 1));
    run.find_map(|(index, mark)| match mark {
        Mark::Slip(slip) => Some((index, *slip)),
        _ => None,
    })
}

fn first_of_commonest_slip(marks: &[Mark]) -> Option<(usize, Slip)> {
    let &(slip, _) = tally(marks.iter().filter_map(Mark::slip)).first()?;
    Some((
        marks.iter().position(|mark| mark.slip() == Some(slip))?,
        slip,
    ))
}

/// Whether a jump missed the middle of the range by more than rounding explains. `None` if the
/// jump cannot tell: the range is short, or in episode 2 a wall gives a reason to aim elsewhere.
fn misses_middle(played: &Move, axis: Axis) -> Option<bool> {
    let (position, to) = (&played.before, axis.of(played.to));
    let (low, high) = axis.ends(position.bounds);
    let twice_the_aim = match played.clue {
        Clue::Toward(_) => 2 * to,
        _ if played.axis() != Some(axis)
            || position.mirror_is_outside(axis)
            || position.is_at_wall(axis) =>
        {
            return None;
        }
        _ => to + axis.of(position.here),
    };
    (axis.length(position.bounds) >= WIDE).then_some((twice_the_aim - low - high).abs() > 2)
}

/// Episode 1: a mark for each turn whose answer named a window, in the building or not.
fn mark_landings(record: &Record, axis: Axis, halves: bool) -> Vec<Mark> {
    let mark = |here: Point, clue: Clue, bounds: Rect, to: i32| {
        let (low, high) = axis.ends(bounds);
        let (Clue::Toward(direction), step) = (clue, (to - axis.of(here)).signum()) else {
            return Mark::Neither;
        };
        let jumps_for = limits::halvings;
        if !axis.range(record.game.grid().rect()).contains(&to) {
            Mark::Slip(Slip::Outside)
        } else if step != axis.of(direction.step()) {
            Mark::Slip(if step == 0 {
                Slip::StandsStill
            } else {
                Slip::AgainstClue
            })
        } else if to < low || to > high {
            Mark::Slip(Slip::RuledOutEarlier)
        } else if halves && (2 * to - low - high).abs() > 2 {
            Mark::Slip(Slip::OffMiddle)
        } else if jumps_for((to - low).max(high - to))
            >= jumps_for(bounds.width().max(bounds.height()))
        {
            Mark::Waste(Slip::OffMiddle)
        } else {
            Mark::Good
        }
    };
    let marks = record.steps().map_while(|step| {
        let to = axis.of(within_reason(step.turn.target()?));
        Some(mark(
            step.knowledge.here,
            step.turn.clue,
            step.knowledge.possible.bounds()?,
            to,
        ))
    });
    marks.collect()
}

/// Episode 2: a mark for each turn whose answer named a window, in the building or not.
fn mark_cuts(record: &Record, moves: &[Move], halving_axes: &[Axis]) -> Vec<Mark> {
    let (mut marks, mut was_idle) = (Vec::new(), false);
    for played in moves {
        let position = &played.before;
        let leaves = position.choice(played.to).leaves;
        let is_idle = leaves == position.count;
        let has_reason =
            |axis: Axis| position.mirror_is_outside(axis) || axis.length(position.bounds) == 1;
        let missed = played
            .axis()
            .and_then(|axis| Some((axis, misses_middle(played, axis)?)));
        let halves_from_wall = |axis: Axis| {
            position.is_at_wall(axis)
                && axis.length(position.bounds) >= WIDE
                && played.to == position.mirror(axis)
        };
        marks.push(if played.stands_still() {
            Mark::Slip(Slip::StandsStill)
        } else if is_idle && position.count <= 2 {
            Mark::Slip(Slip::DoesNotLand)
        } else if played
            .axis()
            .is_some_and(|axis| !axis.range(position.bounds).contains(&axis.of(played.to)))
            && played.was_cut_short()
            && !(is_idle && was_idle)
        {
            Mark::Waste(Slip::StopsAtWall)
        } else if is_idle && !was_idle && played.axes().any(has_reason) {
            Mark::Neither
        } else if is_idle {
            Mark::Slip(Slip::TeachesNothing)
        } else if missed.is_some_and(|(axis, missed)| missed && halving_axes.contains(&axis)) {
            Mark::Slip(Slip::OffMiddle)
        } else if played.axis().is_some_and(halves_from_wall) {
            Mark::Waste(Slip::HalvesFromWall)
        } else if 5 * leaves > 4 * position.count && position.count >= WIDE as u64 {
            Mark::Waste(Slip::OffMiddle)
        } else {
            Mark::Good
        });
        was_idle = is_idle;
    }
    marks.extend((record.verdict == Verdict::OutOfBounds).then_some(Mark::Slip(Slip::Outside)));
    marks
}
