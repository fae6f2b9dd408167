//! The cause of each wasted jump. Where several fit, the one that leads to the others is taken.

use shared::{Clue, Episode};

use super::Jump;
use super::axis::Axis;
use super::cause::CauseKind;
use super::lost_track::LostTrack;
use super::position::Move;
use crate::game::{Cycle, Record};

/// With no more windows than this, a landing may be better than a cut.
const FEW: u64 = 4;

pub(super) fn set_causes(record: &Record, moves: &[Move], jumps: &mut [Jump]) {
    let episode = record.game.episode();
    let finder = CauseFinder {
        lost_track: LostTrack::find(episode, moves, jumps).filter(|_| !record.won()),
        cycle: record.final_cycle().filter(|cycle| cycle.windows.len() > 1),
        same_clues: (1..moves.len())
            .filter_map(|index| SameClue::at(moves, index))
            .collect(),
    };
    let mut previous = None;
    for (played, jump) in moves.iter().zip(jumps) {
        jump.cause = match (jump.better, episode) {
            (Some(_), Episode::One) => Some(finder.in_episode_1(played)),
            (Some(_), Episode::Two) => finder.in_episode_2(played, jump),
            // This jump is right, but it shows the fault of the one before, so it gets the same cause.
            (None, _) => previous
                .filter(|&it| it == CauseKind::Wall && played.was_cut_short() && !played.is_last),
        };
        previous = jump.cause;
    }
}

struct CauseFinder {
    lost_track: Option<LostTrack>,
    cycle: Option<Cycle>,
    same_clues: Vec<SameClue>,
}

impl CauseFinder {
    fn in_episode_1(&self, played: &Move) -> CauseKind {
        let is_ruled_out = |axis: &Axis| {
            !axis
                .range(played.before.bounds)
                .contains(&axis.of(played.to))
        };
        let Some(axis) = Axis::BOTH
            .into_iter()
            .filter(is_ruled_out)
            .max_by_key(|axis| axis.length(played.before.bounds))
        else {
            return CauseKind::Uneven;
        };
        let stays = (axis.of(played.step()) == 0).then_some(CauseKind::Stuck);
        (self.lost(played).or_else(|| self.stuck(played)).or(stays))
            .unwrap_or(CauseKind::IgnoredClue)
    }

    fn in_episode_2(&self, played: &Move, jump: &Jump) -> Option<CauseKind> {
        let (position, better) = (&played.before, jump.better?);
        let is_idle = jump.played.leaves == jump.possible;
        let should_land = (jump.possible <= FEW || played.is_last)
            && position.possible.contains(better.to)
            && !position.possible.contains(played.to);
        if is_idle {
            // A bot that cuts right through the last window knows where it is.
            let circles_it = should_land
                && !played.stands_still()
                && position
                    .after(played.to)
                    .all(|(clue, _)| clue == Clue::Same);
            let known = (self.ignored_same(played, circles_it))
                .or_else(|| self.lost(played))
                .or(circles_it.then_some(CauseKind::LateLanding))
                .or_else(|| self.stuck(played));
            if known.is_some() {
                return known;
            }
        }
        let is_outside_already = played.was_cut_short()
            || (is_idle
                && played
                    .axis()
                    .is_some_and(|axis| position.mirror_is_outside(axis)));
        let cuts_well = jump.played.leaves <= better.leaves && !is_idle;
        let leads_outside = || {
            position
                .after(played.to)
                .any(|(_, next)| played.axes().any(|axis| next.mirror_is_outside(axis)))
        };
        if should_land {
            Some(CauseKind::LateLanding)
        } else if is_outside_already || (cuts_well && leads_outside()) {
            Some(CauseKind::Wall)
        } else if is_idle {
            Some(CauseKind::Idle)
        } else {
            // The price is only an estimate, so a jump that cuts as evenly as the better one is not blamed.
            (!cuts_well).then_some(CauseKind::Uneven)
        }
    }

    fn ignored_same(&self, played: &Move, circles_last_window: bool) -> Option<CauseKind> {
        let mut earlier = self
            .same_clues
            .iter()
            .filter(|same| same.turn <= played.turn);
        // A bot that stayed on the line after an earlier `SAME` is more likely to be missing its landing.
        if circles_last_window && earlier.clone().any(|same| same.is_followed) {
            return None;
        }
        let is_ignored = earlier.any(|same| !same.is_followed && same.is_crossed_by(played));
        is_ignored.then_some(CauseKind::IgnoredSame)
    }

    fn lost(&self, played: &Move) -> Option<CauseKind> {
        let lost = (self.lost_track.as_ref()).filter(|it| it.since <= played.turn)?;
        let is_missed = |same: &SameClue| {
            let aim = lost.aim[same.axis as usize];
            same.turn <= played.turn && aim.is_some_and(|at| at != same.settled)
        };
        Some(match self.same_clues.iter().any(is_missed) {
            true => CauseKind::IgnoredSame,
            false => CauseKind::LostBomb,
        })
    }

    fn stuck(&self, played: &Move) -> Option<CauseKind> {
        let goes_round = self.cycle.iter().any(|it| it.since <= played.turn);
        (played.stands_still() || goes_round).then_some(CauseKind::Stuck)
    }
}

/// A `SAME` that settled a column or a row.
struct SameClue {
    /// The turn that it opened.
    turn: u32,
    axis: Axis,
    settled: i32,
    /// No later jump searches across the line.
    is_followed: bool,
}

impl SameClue {
    fn at(moves: &[Move], index: usize) -> Option<Self> {
        let (jump, next) = (&moves[index - 1], &moves[index]);
        let axis = jump.axis().filter(|_| next.clue == Clue::Same)?;
        let mut same = Self {
            turn: next.turn,
            axis,
            settled: axis.ends(next.before.bounds).0,
            is_followed: false,
        };
        same.is_followed = !moves[index..].iter().any(|later| same.is_crossed_by(later));
        (axis.length(jump.before.bounds) > 1).then_some(same)
    }

    /// To step onto the line is not to search across it.
    fn is_crossed_by(&self, played: &Move) -> bool {
        played.axis() == Some(self.axis) && self.axis.of(played.to) != self.settled
    }
}
