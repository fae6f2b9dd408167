//! The fault behind each wasted jump. Where several fit, the one that leads to the others is taken.

use shared::{Clue, Episode, Point};

use super::lost_track::{LostTrack, ruled_out};
use super::position::Move;
use super::{Axis, Fault, Habit, Jump, Place};
use crate::game::Record;

/// With no more windows than this, a landing may be better than a cut.
const FEW: u64 = 4;

pub(super) fn faults(record: &Record, moves: &[Move], jumps: &[Jump]) -> Vec<Option<Fault>> {
    let episode = record.game.episode();
    let blame = Blame {
        moves,
        astray: LostTrack::find(episode, moves, jumps).filter(|_| !record.won()),
        cycle: Cycle::find(moves),
        sames: (1..moves.len())
            .filter_map(|index| Same::at(moves, index))
            .collect(),
    };
    let mut faults: Vec<Option<Fault>> = Vec::new();
    for (played, jump) in moves.iter().zip(jumps) {
        let fault = match (jump.better, episode, faults.last()) {
            (Some(_), Episode::One, _) => Some(blame.in_episode_1(played)),
            (Some(_), Episode::Two, _) => blame.in_episode_2(played, jump),
            // Right by now, but it is where the last jump's fault shows.
            (None, _, Some(Some(wall @ Fault::Wall { .. }))) if played.was_cut_short() => {
                Some(wall.clone())
            }
            (None, ..) => None,
        };
        faults.push(fault);
    }
    faults
}

struct Blame<'a> {
    moves: &'a [Move],
    astray: Option<LostTrack>,
    cycle: Option<Cycle>,
    sames: Vec<Same>,
}

impl Blame<'_> {
    fn in_episode_1(&self, played: &Move) -> Fault {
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
            return Fault::Uneven;
        };
        let place = Place::Line(axis, axis.of(played.to));
        let stays =
            (axis.of(played.step()) == 0).then_some(Fault::Stuck(Habit::StandsStill(place)));
        let ignored = || {
            Some(Fault::IgnoredClue {
                place,
                ruled_out: ruled_out(self.moves, place)?,
            })
        };
        (self
            .lost(played)
            .or_else(|| self.stuck(played))
            .or(stays)
            .or_else(ignored))
        .unwrap_or(Fault::Uneven)
    }

    fn in_episode_2(&self, played: &Move, jump: &Jump) -> Option<Fault> {
        let (position, better) = (&played.before, jump.better?);
        let is_idle = jump.played.leaves == jump.possible;
        let should_land = jump.possible <= FEW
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
                .or(circles_it.then_some(Fault::LateLanding))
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
            Some(Fault::LateLanding)
        } else if is_outside_already || (cuts_well && leads_outside()) {
            let at_the_wall = if is_outside_already {
                Some(played)
            } else {
                self.moves.get(played.turn as usize)
            };
            Some(Fault::Wall {
                cut_short_on: at_the_wall
                    .filter(|it| it.was_cut_short())
                    .map(|it| it.turn),
                instead: None,
            })
        } else if is_idle {
            Some(Fault::Idle)
        } else {
            // An estimate that dislikes a good cut, for no reason that can be named, is not believed.
            (!cuts_well).then_some(Fault::Uneven)
        }
    }

    fn ignored_same(&self, played: &Move, circles_last_window: bool) -> Option<Fault> {
        let mut earlier = self.sames.iter().filter(|same| same.turn <= played.turn);
        // A bot that took an earlier `SAME` to heart is more likely to be missing its landing.
        if circles_last_window && earlier.clone().any(|same| same.is_heeded) {
            return None;
        }
        let ignored = earlier.find(|same| !same.is_heeded && same.is_crossed_by(played))?;
        Some(ignored.fault())
    }

    fn lost(&self, played: &Move) -> Option<Fault> {
        let LostTrack { aim, .. } = *self.astray.as_ref().filter(|it| it.since <= played.turn)?;
        let ruled_out = ruled_out(self.moves, aim)?;
        let missed_line = |same: &&Same| match aim {
            Place::Window(window) => same.settled.is_some_and(|(axis, at)| axis.of(window) != at),
            Place::Line(across, _) => same.settled.is_some_and(|(axis, _)| axis == across),
        };
        let same = self
            .sames
            .iter()
            .filter(missed_line)
            .find(|same| same.turn <= played.turn);
        Some(same.map_or(Fault::LostBomb { aim, ruled_out }, Same::fault))
    }

    fn stuck(&self, played: &Move) -> Option<Fault> {
        if played.stands_still() {
            return Some(Fault::Stuck(Habit::StandsStill(Place::Window(played.to))));
        }
        let cycle = self.cycle.as_ref().filter(|it| it.since <= played.turn)?;
        Some(Fault::Stuck(Habit::GoesRound(cycle.windows.clone())))
    }
}

/// A `SAME` that narrowed the search to a line.
struct Same {
    /// The turn that it opened.
    turn: u32,
    /// The jump that got it, which is at right angles to the line.
    step: Point,
    /// The column or row, unless the line is slanted.
    settled: Option<(Axis, i32)>,
    /// No later jump searches across the line.
    is_heeded: bool,
}

impl Same {
    fn at(moves: &[Move], index: usize) -> Option<Self> {
        let (asked, next) = (&moves[index - 1], &moves[index]);
        let is_news = next.before.count + u64::from(asked.before.possible.contains(asked.to))
            < asked.before.count;
        let mut same = Self {
            turn: next.turn,
            step: asked.step(),
            settled: asked
                .axis()
                .map(|axis| (axis, axis.ends(next.before.bounds).0)),
            is_heeded: false,
        };
        same.is_heeded = !moves[index..].iter().any(|later| same.is_crossed_by(later));
        (next.clue == Clue::Same && is_news).then_some(same)
    }

    /// To step onto the line is not to search across it.
    fn is_crossed_by(&self, played: &Move) -> bool {
        let (ours, theirs) = (self.step, played.step());
        let steps_on = self
            .settled
            .is_some_and(|(axis, at)| axis.of(played.to) == at);
        ours.x * theirs.y == ours.y * theirs.x && !played.stands_still() && !steps_on
    }

    fn fault(&self) -> Fault {
        Fault::IgnoredSame {
            turn: self.turn,
            settled: self.settled.map(|(axis, at)| Place::Line(axis, at)),
        }
    }
}

/// The windows that a game ends going round.
struct Cycle {
    /// The first turn that leaves one of them for the next.
    since: u32,
    windows: Vec<Point>,
}

impl Cycle {
    fn find(moves: &[Move]) -> Option<Self> {
        let last = moves.last().filter(|last| !last.stands_still())?;
        let mut path = vec![moves[0].before.here];
        path.extend(moves.iter().map(|it| it.to));
        let period = path
            .iter()
            .rev()
            .skip(1)
            .position(|&window| window == last.to)?
            + 1;
        let pairs = path.iter().rev().zip(path.iter().rev().skip(period));
        let repeats = pairs.take_while(|(now, then)| now == then).count();
        let start = path.len() - repeats - period;
        // One window twice may be chance, unless the bot has only just left it, and no wall sends it back.
        (repeats >= 2 || (period == 2 && !last.was_cut_short())).then(|| Self {
            since: start as u32 + 1,
            windows: path[start..start + period].to_vec(),
        })
    }
}
