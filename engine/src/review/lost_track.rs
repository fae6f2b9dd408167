//! Whether a bot has lost the bomb, judged from its jumps alone.
//!
//! A bot with wrong bounds goes on halving them. Its aim, which is the landing in episode 1 and the
//! cut in episode 2, then closes in on a place that the clues have ruled out, and it may come to rest there.

use std::cmp::Ordering;

use shared::{Episode, Point};

use super::position::Move;
use super::{Axis, Jump};

/// A bot has closed in on a window when it has cut, or the clues have, this near to it.
const NEAR: i32 = 2;

pub(super) struct LostTrack {
    /// The first turn that shows it.
    pub since: u32,
    /// The column and the row that it closes in on, as far as its jumps show them.
    pub aim: [Option<i32>; 2],
}

impl LostTrack {
    fn on_line(since: u32, axis: Axis, at: i32) -> Self {
        let aim = Axis::BOTH.map(|it| (it == axis).then_some(at));
        Self { since, aim }
    }

    pub(super) fn find(episode: Episode, moves: &[Move], jumps: &[Jump]) -> Option<Self> {
        let on_axis = |axis| match episode {
            Episode::One => landings_astray(moves, axis),
            Episode::Two => cuts_astray(moves, axis),
        };
        let found = Axis::BOTH
            .into_iter()
            .filter_map(on_axis)
            .min_by_key(|it| it.since);
        found.or_else(|| (episode == Episode::Two).then(|| rests_astray(moves, jumps))?)
    }
}

/// How far `twice / 2` is outside the possible range, doubled. Negative below it, and 0 inside.
fn miss(played: &Move, axis: Axis, twice: i32) -> i32 {
    let (low, high) = axis.ends(played.before.bounds);
    twice - twice.clamp(2 * low, 2 * high)
}

/// Whether the steps between the aims never grow, but for rounding.
fn closes_in(aims: impl Iterator<Item = i32>) -> bool {
    let aims: Vec<_> = aims.collect();
    aims.windows(3)
        .all(|aim| aim[1].abs_diff(aim[2]) <= aim[0].abs_diff(aim[1]) + 1)
}

/// Episode 1: the last landings are all on one wrong side, and are not on their way back.
fn landings_astray(moves: &[Move], axis: Axis) -> Option<LostTrack> {
    let miss = |it: &Move| miss(it, axis, 2 * axis.of(it.to));
    let last = moves.last().filter(|last| miss(last) != 0)?;
    let start = moves
        .iter()
        .rposition(|it| miss(it).signum() != miss(last).signum());
    let (earlier, run) = moves.split_at(start.map_or(0, |index| index + 1));
    // A bot that only fails to leave a line is stuck.
    let been_on: Vec<_> = earlier
        .iter()
        .chain(&run[..1])
        .map(|it| axis.of(it.before.here))
        .collect();
    let goes_somewhere_new = run.iter().any(|it| !been_on.contains(&axis.of(it.to)));
    let stays_away = axis.of(last.step()) == 0 || miss(last).abs() > miss(&run[0]).abs();
    (goes_somewhere_new && stays_away && closes_in(run.iter().map(|it| axis.of(it.to))))
        .then_some(LostTrack::on_line(run[0].turn, axis, axis.of(last.to)))
}

/// Episode 2: three different cuts in a row on one wrong side.
fn cuts_astray(moves: &[Move], axis: Axis) -> Option<LostTrack> {
    let twice_the_cut = |it: &Move| axis.of(it.before.here) + axis.of(it.to);
    let side = |it: &Move| miss(it, axis, twice_the_cut(it)).cmp(&0);
    // A jump that ends at a wall may be only a way back, or cut short.
    let cuts: Vec<_> = moves
        .iter()
        .filter(|it| it.axis() == Some(axis) && !it.ends_at_wall(axis))
        .collect();
    let mut runs = cuts.chunk_by(|a, b| side(a) == side(b) && twice_the_cut(a) != twice_the_cut(b));
    let run = runs.find(|run| {
        side(run[0]) != Ordering::Equal
            && run.len() >= 3
            && closes_in(run.iter().map(|it| twice_the_cut(it)))
    })?;
    let last = run.last()?;
    let rounded_away = (twice_the_cut(last) + i32::from(side(last).is_gt())) / 2;
    Some(LostTrack::on_line(run[0].turn, axis, rounded_away))
}

/// Episode 2: after a search that led to a window, it stays there.
fn rests_astray(moves: &[Move], jumps: &[Jump]) -> Option<LostTrack> {
    let last = moves.last().filter(|last| last.stands_still())?;
    let arrival = moves.iter().rposition(|it| !it.stands_still())?;
    let aim = Axis::BOTH.map(|axis| Some(axis.of(last.to)));
    let first_ruled_out = moves
        .iter()
        .find(|it| !it.before.possible.contains(last.to))?
        .turn;
    let is_astray = |it: &&Jump| {
        it.turn >= first_ruled_out && it.wasted > 0.0 && it.played.leaves == it.possible
    };
    let mut on_the_way = jumps[..=arrival].iter().filter(is_astray);
    let since = if on_the_way.clone().count() >= 3 {
        on_the_way.next()?.turn
    } else {
        let is_settled = Axis::BOTH
            .into_iter()
            .all(|axis| seems_settled(moves, axis, last.to));
        is_settled.then_some(moves[arrival].turn)?
    };
    Some(LostTrack { since, aim })
}

fn seems_settled(moves: &[Move], axis: Axis, window: Point) -> bool {
    let at = axis.of(window);
    let Some((low, high)) = moves.last().map(|last| axis.ends(last.before.bounds)) else {
        return false;
    };
    let cuts_near = |it: &Move| {
        it.axis() == Some(axis)
            && (axis.of(it.before.here) + axis.of(it.to) - 2 * at).abs() < 2 * NEAR
    };
    // In the middle of its range, a bot is its own mirror image: that is being stuck.
    let is_amid = low < at && at < high;
    !is_amid && (moves.iter().any(cuts_near) || (at - NEAR <= low && high <= at + NEAR))
}
