//! The games that a diagnosis plays. They follow from the episode and the games so far, so
//! every front end gets the same diagnosis.

use shared::{Direction, Episode, Grid, Point};

use crate::game::{Game, Knowledge, Record, Scenario, limits, middle_window};
use crate::scenario::random::{random_window, seeded_rng};

/// Sizes and starts. They differ in every number, so that a bot cannot confuse two of them unseen.
const ROOMY_BUILDINGS: [((i32, i32), (i32, i32)); 4] = [
    ((100, 70), (60, 25)),
    ((57, 121), (25, 63)),
    ((127, 90), (63, 58)),
    ((45, 64), (13, 32)),
];

/// In each building, one bomb in each of the eight directions. Every fourth is at a wall.
pub(crate) fn roomy(episode: Episode) -> Vec<Scenario> {
    let (rng, mut games) = (&mut seeded_rng(0, 0), Vec::new());
    for (building, (size, (x, y))) in ROOMY_BUILDINGS.into_iter().enumerate() {
        for (index, direction) in Direction::ALL.into_iter().enumerate() {
            let game = Game::within_rules(episode, size, Point::new(x, y));
            games.extend(game.and_then(|game| {
                let part = game.grid().rect().toward(game.start(), direction)?;
                let offset = random_window(Grid::new(part.width(), part.height()).ok()?, None, rng);
                let mut bomb = Point::new(part.left, part.top) + offset;
                if (building + index) % 4 == 0 {
                    bomb = at_wall(game.grid(), bomb, direction.step());
                }
                Scenario::new(game, bomb).ok()
            }));
        }
    }
    games
}

/// `None` if the judge's rules do not allow it.
pub(super) fn scenario(
    episode: Episode,
    size: (i32, i32),
    start: Point,
    bomb: Point,
) -> Option<Scenario> {
    Scenario::new(Game::within_rules(episode, size, start)?, bomb).ok()
}

fn at_wall(grid: Grid, window: Point, step: Point) -> Point {
    let far = |at: i32, step: i32, side: i32| (at + step * side).clamp(0, side - 1);
    Point::new(
        far(window.x, step.x, grid.width()),
        far(window.y, step.y, grid.height()),
    )
}

/// The same game with enough jumps to show whether a bot ever arrives.
pub(crate) fn with_spare_jumps(scenario: &Scenario) -> Option<Scenario> {
    let game = scenario.game();
    let jumps = (2 * game.par() + 20).min(*limits::JUDGE_JUMPS.end());
    let game = game.with_jumps(jumps.max(game.jumps())).ok()?;
    Scenario::new(game, scenario.bombs().clone()).ok()
}

/// The games that are the same as this one until they give another clue on `turn`.
pub(crate) fn other_clues(record: &Record, turn: u32) -> Vec<Scenario> {
    let (game, bomb) = (record.game, record.bomb.window());
    let mut knowledge = Knowledge::new(game, game.bombs());
    for step in record.steps().take(turn as usize - 1) {
        knowledge = step.knowledge;
        knowledge.jump(step.landing.unwrap_or(knowledge.here));
    }
    let parts = knowledge
        .split_by_clue()
        .filter(|(_, part)| !part.contains(bomb));
    let mut bombs: Vec<_> = parts.filter_map(|(_, part)| middle_window(&part)).collect();
    // In episode 1, a clue of the same length makes the fairest comparison.
    let letters =
        |bomb: Point| i32::from(bomb.x != knowledge.here.x) + i32::from(bomb.y != knowledge.here.y);
    bombs.sort_by_key(|&other| (letters(other) != letters(bomb), (other.y - bomb.y).abs()));
    Vec::from_iter(
        bombs
            .into_iter()
            .filter_map(|bomb| Scenario::new(game, bomb).ok()),
    )
}

pub(super) fn transposed(record: &Record) -> Option<Scenario> {
    let grid = record.game.grid();
    moved(record, (grid.height(), grid.width()), |point| {
        Point::new(point.y, point.x)
    })
}

pub(super) fn resized(record: &Record, (width, height): (i32, i32)) -> Option<Scenario> {
    let old = record.game.grid();
    let scale = |Point { x, y }| Point::new(x * width / old.width(), y * height / old.height());
    moved(record, (width, height), scale)
}

/// If the bomb comes to lie on the start, it goes to some other window.
fn moved(record: &Record, size: (i32, i32), to: impl Fn(Point) -> Point) -> Option<Scenario> {
    let game = Game::within_rules(record.game.episode(), size, to(record.game.start()))?;
    let game = game
        .with_jumps(record.game.jumps().max(game.jumps()))
        .ok()?;
    let scenario = Scenario::new(game, to(record.bomb.window()));
    scenario
        .or_else(|_| Scenario::new(game, middle_window(&game.bombs()).unwrap_or(game.start())))
        .ok()
}
