//! What the wrong turns share, and the good turns lack.
//!
//! Each candidate is counted on both. It is named only if it covers nearly all of the wrong turns,
//! at most half of the good ones, and is very unlikely to do so by chance.

use shared::{Clue, Direction, Episode, Point};

use super::Sample;
use crate::review::Axis;

/// The share of the wrong turns that a circumstance must cover.
const MIN_COVERED: f64 = 0.8;
/// About forty candidates are tried, so each must pass a strict test.
const MAX_CHANCE: f64 = 1e-3;
/// A second circumstance is named too if it explains this much more.
const MIN_GAIN: f64 = 0.1;

#[derive(Clone, Debug, PartialEq)]
pub enum Circumstance {
    /// The turn's clue is one of these.
    Clue(Vec<Clue>),
    FirstTurn,
    /// Episode 2: the jump before moved along both axes.
    AfterDiagonalJump,
    AfterJumpInPlace,
    AtWall,
    /// Episode 2: the mirror image of the bot in the range is outside the building.
    MirrorOutside,
    /// Episode 2: all possible windows lie on one straight line.
    RegionIsLine,
    /// At most four windows are possible.
    FewWindowsLeft,
    /// Episode 1: at most two columns, or at most two rows, are possible.
    NarrowRange(Axis),
    BombOnEdge,
    WideBuilding,
    TallBuilding,
    /// The building is one window wide, or one high.
    ThinBuilding,
    /// A side of the building has more windows than this.
    LargeBuilding(i32),
}

#[derive(Clone, Debug)]
pub struct Shared {
    /// One or two. The counts are of the turns on which all of them hold.
    pub circumstances: Vec<Circumstance>,
    pub wrong_turns: usize,
    pub of_wrong_turns: usize,
    pub good_turns: usize,
    pub of_good_turns: usize,
}

impl Shared {
    pub(super) fn holds(&self, sample: &Sample, turn: u32) -> bool {
        let present = present(sample, turn);
        self.circumstances.iter().all(|it| it.is_among(&present))
    }

    fn count(
        circumstances: Vec<Circumstance>,
        wrong: &[Vec<Circumstance>],
        good: &[Vec<Circumstance>],
    ) -> Self {
        let holds = |present: &&Vec<_>| circumstances.iter().all(|it| it.is_among(present));
        Self {
            wrong_turns: wrong.iter().filter(holds).count(),
            of_wrong_turns: wrong.len(),
            good_turns: good.iter().filter(holds).count(),
            of_good_turns: good.len(),
            circumstances,
        }
    }

    /// From 0 to 1. `None` unless the circumstances tell the wrong turns from the good ones.
    fn strength(&self) -> Option<f64> {
        let covered = self.wrong_turns as f64 / self.of_wrong_turns as f64;
        let usual = (self.good_turns + 1) as f64 / (self.of_good_turns + 2) as f64;
        // This is at least the chance that so many wrong turns would show it if it meant nothing.
        let exceptions = self.of_wrong_turns - self.wrong_turns;
        let ways = (0..exceptions).map(|k| (self.of_wrong_turns - k) as f64 / (k + 1) as f64);
        let chance = ways.product::<f64>() * usual.powi(self.wrong_turns as i32);
        (covered >= MIN_COVERED && usual <= 0.5 && chance <= MAX_CHANCE).then_some(covered - usual)
    }
}

impl Circumstance {
    fn is_among(&self, present: &[Self]) -> bool {
        present.iter().any(|it| match (self, it) {
            (Self::Clue(any_of), Self::Clue(clue)) => any_of.contains(&clue[0]),
            _ => self == it,
        })
    }
}

/// `turns` are the wrong turns of some of the `samples`.
pub(super) fn shared(turns: &[(&Sample, u32)], samples: &[Sample]) -> Option<Shared> {
    let on_wrong_turn = |&(sample, turn): &(&Sample, u32)| {
        let mut present = present(sample, turn);
        // A line that is always wrong is so on the first turn too, long before the jumps show it.
        let shows_at_once = sample.wrong_turn.is_some_and(|it| it.turn == 1);
        present.retain(|it| shows_at_once || *it != Circumstance::FirstTurn);
        present
    };
    let wrong: Vec<_> = turns.iter().map(on_wrong_turn).collect();
    let mut good = Vec::new();
    for sample in samples {
        let own = turns.iter().find(|(other, _)| std::ptr::eq(*other, sample));
        let is_before_wrong_turn = |turn: &u32| own.is_none_or(|(_, wrong)| turn < wrong);
        good.extend(
            sample
                .good_turns()
                .filter(is_before_wrong_turn)
                .map(|turn| present(sample, turn)),
        );
    }
    let mut candidates = clue_groups(&wrong);
    for circumstance in wrong.iter().flatten() {
        candidates.extend((!candidates.contains(circumstance)).then(|| circumstance.clone()));
    }
    let strongest = |with: &[Circumstance]| {
        let rated = candidates.iter().rev().filter_map(|candidate| {
            let shared = Shared::count(
                [with, std::slice::from_ref(candidate)].concat(),
                &wrong,
                &good,
            );
            Some((shared.strength()?, shared))
        });
        rated.max_by(|a, b| a.0.total_cmp(&b.0))
    };
    let (strength, one) = strongest(&[])?;
    let two =
        strongest(&one.circumstances).filter(|(stronger, _)| *stronger >= strength + MIN_GAIN);
    Some(two.map_or(one, |(_, two)| two))
}

/// The clues that one branch of a bot may handle together, less those that no wrong turn had.
fn clue_groups(wrong: &[Vec<Circumstance>]) -> Vec<Circumstance> {
    let groups: [fn(Point) -> bool; 8] = [
        |step| step.x < 0,
        |step| step.x > 0,
        |step| step.y < 0,
        |step| step.y > 0,
        |step| step.x == 0,
        |step| step.y == 0,
        |step| step.x == 0 || step.y == 0,
        |step| step.x != 0 && step.y != 0,
    ];
    let was_seen = |clue: &Clue| {
        wrong
            .iter()
            .flatten()
            .any(|it| *it == Circumstance::Clue(vec![*clue]))
    };
    let clues = groups.map(|is_in_group| {
        let directions = Direction::ALL
            .into_iter()
            .filter(|it| is_in_group(it.step()));
        Circumstance::Clue(directions.map(Clue::Toward).filter(was_seen).collect())
    });
    clues.into()
}

/// All that holds as a turn begins.
fn present(sample: &Sample, turn: u32) -> Vec<Circumstance> {
    let (record, grid) = (&sample.record, sample.record.game.grid());
    let Some(position) = sample.position(turn) else {
        return Vec::new();
    };
    let last_jump = (turn as usize)
        .checked_sub(2)
        .map(|index| &sample.moves[index]);
    let (clue, bomb) = (record.turns[turn as usize - 1].clue, record.bomb.window());
    let is_second = record.game.episode() == Episode::Two;
    let on_an_axis = |holds: &dyn Fn(Axis) -> bool| Axis::BOTH.into_iter().any(holds);
    let is_open = |axis: Axis| axis.length(position.bounds) > 1;
    let is_narrow = |axis: Axis| !is_second && axis.length(position.bounds) <= 2;
    let longest_side = grid.width().max(grid.height());
    let candidates = [
        (Circumstance::FirstTurn, turn == 1),
        (Circumstance::Clue(vec![clue]), clue != Clue::Unknown),
        (
            Circumstance::AfterDiagonalJump,
            is_second && last_jump.is_some_and(|it| it.axes().count() == 2),
        ),
        (
            Circumstance::AfterJumpInPlace,
            last_jump.is_some_and(|it| it.stands_still()),
        ),
        (
            Circumstance::AtWall,
            on_an_axis(&|axis| position.is_at_wall(axis) && axis.length(grid.rect()) > 1),
        ),
        (
            Circumstance::MirrorOutside,
            is_second && on_an_axis(&|axis| is_open(axis) && position.mirror_is_outside(axis)),
        ),
        (Circumstance::FewWindowsLeft, position.count <= 4),
        (Circumstance::RegionIsLine, is_second && position.is_line()),
        (Circumstance::NarrowRange(Axis::X), is_narrow(Axis::X)),
        (Circumstance::NarrowRange(Axis::Y), is_narrow(Axis::Y)),
        (
            Circumstance::BombOnEdge,
            on_an_axis(&|axis| <[i32; 2]>::from(axis.ends(grid.rect())).contains(&axis.of(bomb))),
        ),
        (
            Circumstance::ThinBuilding,
            grid.width().min(grid.height()) == 1,
        ),
        (Circumstance::WideBuilding, grid.width() > grid.height()),
        (Circumstance::TallBuilding, grid.width() < grid.height()),
        (Circumstance::LargeBuilding(1000), longest_side > 1000),
        (Circumstance::LargeBuilding(200), longest_side > 200),
    ];
    candidates
        .into_iter()
        .filter_map(|(it, holds)| holds.then_some(it))
        .collect()
}
