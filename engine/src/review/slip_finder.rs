//! The slip behind each wasted jump. Where several fit, the one that leads to the others is taken.

use shared::{Clue, Episode};

use super::lost_track::{LostTrack, ruled_out};
use super::position::Move;
use super::{Axis, Habit, Jump, Place, Slip};
use crate::game::{Cycle, Record};

/// With no more windows than this, a landing may be better than a cut.
const FEW: u64 = 4;

pub(super) fn slips(record: &Record, moves: &[Move], jumps: &[Jump]) -> Vec<Option<Slip>> {
    let episode = record.game.episode();
    let finder = SlipFinder {
        moves,
        lost_track: LostTrack::find(episode, moves, jumps).filter(|_| !record.won()),
        cycle: record.final_cycle().filter(|cycle| cycle.windows.len() > 1),
        same_clues: (1..moves.len())
            .filter_map(|index| SameClue::at(moves, index))
            .collect(),
    };
    let mut slips: Vec<Option<Slip>> = Vec::new();
    for (played, jump) in moves.iter().zip(jumps) {
        let slip = match (jump.better, episode, slips.last()) {
            (Some(_), Episode::One, _) => Some(finder.in_episode_1(played)),
            (Some(_), Episode::Two, _) => finder.in_episode_2(played, jump),
            // This jump is right, but it shows the slip of the one before, so it gets the same cause.
            (None, _, Some(Some(wall @ Slip::Wall { .. })))
                if played.was_cut_short() && !played.is_last =>
            {
                Some(wall.clone())
            }
            (None, ..) => None,
        };
        slips.push(slip);
    }
    slips
}

struct SlipFinder<'a> {
    moves: &'a [Move],
    lost_track: Option<LostTrack>,
    cycle: Option<Cycle>,
    same_clues: Vec<SameClue>,
}

impl SlipFinder<'_> {
    fn in_episode_1(&self, played: &Move) -> Slip {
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
            return Slip::Uneven;
        };
        let place = Place::Line(axis, axis.of(played.to));
        let stays = (axis.of(played.step()) == 0).then_some(Slip::Stuck(Habit::StandsStill(place)));
        let ignored = || {
            Some(Slip::IgnoredClue {
                place,
                ruled_out: ruled_out(self.moves, place)?,
            })
        };
        (self
            .lost(played)
            .or_else(|| self.stuck(played))
            .or(stays)
            .or_else(ignored))
        .unwrap_or(Slip::Uneven)
    }

    fn in_episode_2(&self, played: &Move, jump: &Jump) -> Option<Slip> {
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
                .or(circles_it.then_some(Slip::LateLanding))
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
            Some(Slip::LateLanding)
        } else if is_outside_already || (cuts_well && leads_outside()) {
            let at_the_wall = if is_outside_already {
                Some(played)
            } else {
                self.moves.get(played.turn as usize)
            };
            Some(Slip::Wall {
                cut_short_on: at_the_wall
                    .filter(|it| it.was_cut_short())
                    .map(|it| it.turn),
            })
        } else if is_idle {
            Some(Slip::Idle)
        } else {
            // The price is only an estimate, so a jump that cuts as evenly as the better one is not blamed.
            (!cuts_well).then_some(Slip::Uneven)
        }
    }

    fn ignored_same(&self, played: &Move, circles_last_window: bool) -> Option<Slip> {
        let mut earlier = self
            .same_clues
            .iter()
            .filter(|same| same.turn <= played.turn);
        // A bot that stayed on the line after an earlier `SAME` is more likely to be missing its landing.
        if circles_last_window && earlier.clone().any(|same| same.is_followed) {
            return None;
        }
        let ignored = earlier.find(|same| !same.is_followed && same.is_crossed_by(played))?;
        Some(ignored.slip())
    }

    fn lost(&self, played: &Move) -> Option<Slip> {
        let LostTrack { aim, .. } = *self
            .lost_track
            .as_ref()
            .filter(|it| it.since <= played.turn)?;
        let ruled_out = ruled_out(self.moves, aim)?;
        let missed_line = |same: &&SameClue| match aim {
            Place::Window(window) => same.axis.of(window) != same.settled,
            Place::Line(across, _) => same.axis == across,
        };
        let same = self
            .same_clues
            .iter()
            .filter(missed_line)
            .find(|same| same.turn <= played.turn);
        Some(same.map_or(Slip::LostBomb { aim, ruled_out }, SameClue::slip))
    }

    fn stuck(&self, played: &Move) -> Option<Slip> {
        if played.stands_still() {
            return Some(Slip::Stuck(Habit::StandsStill(Place::Window(played.to))));
        }
        let cycle = self.cycle.as_ref().filter(|it| it.since <= played.turn)?;
        Some(Slip::Stuck(Habit::GoesRound(cycle.windows.clone())))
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

    fn slip(&self) -> Slip {
        Slip::IgnoredSame {
            turn: self.turn,
            settled: Place::Line(self.axis, self.settled),
        }
    }
}
