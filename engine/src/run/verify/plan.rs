//! The buildings that a hunt searches for a fault, starting with those most like the judge's.

use rand::Rng;
use shared::{Episode, Grid, Point, Region};

use super::bombs::{Bombs, sample, uniform};
use crate::format::{hidden_tests, judges_tests};
use crate::game::{Game, Scenario, limits};
use crate::run::RunError;
use crate::scenario::DraftError;
use crate::scenario::random::{random_grid, random_window, seeded_rng};

/// Buildings of every size up to this area are covered in full.
const MAX_SMALL_AREA: i32 = 20;
/// Up to this area, that is done from every start.
const MAX_TINY_AREA: u64 = 8;
/// The judge's own buildings up to this area are covered in full, from the judge's start.
const MAX_COVERED_TEST_AREA: u64 = 2500;
/// How many bombs are sampled in one of the judge's buildings, and in any other.
const TEST_BOMBS: u64 = 24;
const OTHER_BOMBS: u64 = 12;
/// How many games of each hidden test a repair has to win.
const HIDDEN_GAMES_IN_PROOF: u64 = 16;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    VisibleTests,
    HiddenTests,
    /// The visible tests' buildings, with hard bombs.
    OtherBombs,
    /// The fewest and the most jumps that the rules allow.
    Limits,
    Small,
    Large,
    /// Every bomb in the judge's own smaller buildings. It is the longest stage, so it comes last.
    EveryBomb,
}

/// One building to visit, and the bombs to try there.
pub(super) struct Trial {
    pub stage: Stage,
    pub game: Game,
    pub bombs: Bombs,
}

impl Trial {
    /// The limit is only there to be read. Running out of it is no loss.
    pub(super) fn has_unfair_limit(&self) -> bool {
        self.stage == Stage::Limits && self.game.jumps() < self.game.default_jumps()
    }

    fn new(stage: Stage, game: Game, bombs: Bombs) -> Self {
        Self { stage, game, bombs }
    }
}

pub(super) fn plan(episode: Episode, seed: u64) -> Result<Vec<Trial>, RunError> {
    let (rng, buildings) = (&mut seeded_rng(seed, 1), judges_buildings(episode)?);
    let sampled = |&game| Trial::new(Stage::OtherBombs, game, Bombs::Sample(TEST_BOMBS));
    let mut trials = Vec::from_iter(buildings.iter().map(sampled));
    let (mut large, mut small) = (
        large(episode, rng)?.into_iter(),
        small(episode, rng).into_iter(),
    );
    trials.extend(at_each_limit(episode, rng)?);
    // Small and large buildings alternate, so that a hunt that ends early has seen some of each.
    while small.len() + large.len() > 0 {
        trials.extend(small.by_ref().take(2).chain(large.next()));
    }
    let smaller = (buildings.into_iter()).filter(|it| it.grid().area() <= MAX_COVERED_TEST_AREA);
    trials.extend(smaller.map(|game| Trial::new(Stage::EveryBomb, game, Bombs::All)));
    Ok(trials)
}

/// Those of the visible tests. A limit that suits only the judge's own bomb, as Tower's does, is raised.
fn judges_buildings(episode: Episode) -> Result<Vec<Game>, RunError> {
    let games = judges_tests(episode).map(|it| it.1.game());
    let with_fair_limit = |game: Game| Ok(game.with_jumps(game.jumps().max(game.fewest_jumps()))?);
    games.map(with_fair_limit).collect()
}

/// The visible tests, other bombs in their buildings, and a few games of each hidden test.
pub(crate) fn games_like_the_judges(episode: Episode) -> Result<Vec<Scenario>, RunError> {
    let mut games = Vec::from_iter(judges_tests(episode).map(|it| it.1));
    for game in judges_buildings(episode)? {
        let fixed = sample(game, 0)
            .take(8)
            .map(|(bomb, _)| bomb)
            .chain(uniform(game, 0).take(4));
        for bomb in fixed.map(Region::from).chain([game.bombs()]) {
            games.push(Scenario::new(game, bomb)?);
        }
    }
    for test in hidden_tests(episode) {
        let draft = test.draft()?;
        let count = if draft.has_random_parts() {
            HIDDEN_GAMES_IN_PROOF
        } else {
            1
        };
        for index in 0..count {
            let scenario = draft.resolve(0, index)?;
            // In a tower, a sound bot may lose by the way in which it rounds.
            let is_fair = scenario.game().jumps() >= scenario.game().fewest_jumps();
            games.extend(is_fair.then_some(scenario));
        }
    }
    Ok(games)
}

fn at_each_limit(episode: Episode, rng: &mut impl Rng) -> Result<Vec<Trial>, RunError> {
    let mut trials = Vec::new();
    for (width, height) in [(1, 5), (7, 8), (100, 100), (Grid::MAX_SIDE, Grid::MAX_SIDE)] {
        let grid = Grid::new(width, height).map_err(DraftError::from)?;
        let game = Game::new(episode, grid, random_window(grid, None, rng))?;
        for &jumps in [limits::JUDGE_JUMPS.start(), limits::JUDGE_JUMPS.end()] {
            let (game, bombs) = (game.with_jumps(jumps)?, Bombs::Sample(OTHER_BOMBS));
            trials.push(Trial::new(Stage::Limits, game, bombs));
        }
    }
    Ok(trials)
}

/// In order of area, so that the first loss is in a smallest building.
pub(super) fn small_grids() -> impl Iterator<Item = Grid> {
    (2..=MAX_SMALL_AREA).flat_map(|area| {
        let widths = (1..=area).filter(move |width| area % width == 0);
        widths.flat_map(move |width| Grid::new(width, area / width))
    })
}

fn small(episode: Episode, rng: &mut impl Rng) -> Vec<Trial> {
    let mut games = Vec::new();
    for (index, grid) in small_grids().enumerate() {
        let starts = match grid.area() {
            ..=MAX_TINY_AREA => grid.points().collect(),
            _ => vec![start_of_kind(index, grid, rng)],
        };
        games.extend(
            starts
                .into_iter()
                .filter_map(|start| game_in(episode, grid, start)),
        );
    }
    games
        .into_iter()
        .map(|game| Trial::new(Stage::Small, game, Bombs::All))
        .collect()
}

/// Thin, huge and random buildings, each from two kinds of start.
fn large(episode: Episode, rng: &mut impl Rng) -> Result<Vec<Trial>, DraftError> {
    let most = Grid::MAX_SIDE;
    let mut sizes = vec![(most, most), (1024, 1025), (255, 256), (32, 33), (7, 8)];
    for long in [most, 1024, 65] {
        sizes.extend(
            [1, 2, 5]
                .into_iter()
                .flat_map(|short| [(short, long), (long, short)]),
        );
    }
    let mut grids = Vec::new();
    for (width, height) in sizes {
        grids.push(Grid::new(width, height)?);
    }
    for _ in 0..24 {
        grids.push(random_grid(episode, std::iter::empty(), rng)?);
    }
    let mut games = Vec::new();
    for first_kind in [0, 4] {
        for (index, &grid) in grids.iter().enumerate() {
            let game = game_in(episode, grid, start_of_kind(first_kind + index, grid, rng));
            games.extend(game.filter(|game| !games.contains(game)));
        }
    }
    Ok(games
        .into_iter()
        .map(|game| Trial::new(Stage::Large, game, Bombs::Sample(OTHER_BOMBS)))
        .collect())
}

/// As `kind` grows, this goes round the corners, the edges, the middle and a random window.
fn start_of_kind(kind: usize, grid: Grid, rng: &mut impl Rng) -> Point {
    let Point { x, y } = random_window(grid, None, rng);
    let (right, bottom) = (grid.width() - 1, grid.height() - 1);
    let starts = [
        (0, 0),
        (right, bottom),
        (x, y),
        (x, 0),
        (right, 0),
        (0, bottom),
        (right / 2, bottom / 2),
        (right, y),
    ];
    let (x, y) = starts[kind % starts.len()];
    Point::new(x, y)
}

/// `None` if the episode's rules do not allow the building.
pub(super) fn game_in(episode: Episode, grid: Grid, start: Point) -> Option<Game> {
    Game::within_rules(episode, (grid.width(), grid.height()), start)
}
