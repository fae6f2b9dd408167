//! The buildings that a hunt visits, starting with those most like the judge's.

use rand::Rng;
use shared::{Episode, Grid, Point, Region};

use super::bombs::{Bombs, sample, uniform};
use super::variants::near_variants;
use super::{Variant, VariantKind};
use crate::format::{TestOrigin, visible_tests};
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
/// How many bombs are sampled in a near variant, and in any other building.
const VARIANT_BOMBS: u64 = 24;
const OTHER_BOMBS: u64 = 12;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Tests,
    Variants,
    /// The fewest and the most jumps that the rules allow.
    Limits,
    Small,
    Large,
    /// Every bomb in the judge's own smaller buildings. It is the longest stage, so it comes last.
    EveryBomb,
}

/// One building to visit, and the bombs to try there.
#[derive(Clone)]
pub(super) struct Trial {
    pub stage: Stage,
    /// This and `judges_limit` are `None` except for the judge's tests and their variants.
    pub variant: Option<Variant>,
    pub judges_limit: Option<u32>,
    pub game: Game,
    pub bombs: Bombs,
}

impl Trial {
    pub(super) fn is_at_judges_limit(&self) -> bool {
        self.judges_limit == Some(self.game.jumps())
    }

    /// The limit is only there to be read. Running out of it is no loss.
    pub(super) fn has_unfair_limit(&self) -> bool {
        self.stage == Stage::Limits && self.game.jumps() < self.game.default_jumps()
    }

    fn generated(stage: Stage, game: Game, bombs: Bombs) -> Self {
        Self {
            stage,
            variant: None,
            judges_limit: None,
            game,
            bombs,
        }
    }
}

pub(super) fn plan(episode: Episode, seed: u64) -> Result<Vec<Trial>, RunError> {
    let rng = &mut seeded_rng(seed, 1);
    let (mut trials, mut variants) = (Vec::<Trial>::new(), Vec::new());
    for test in visible_tests(episode) {
        let scenario = test.draft()?.resolve(seed, 1)?;
        if trials.iter().all(|trial| trial.game != scenario.game()) {
            let near = near_variants(&test.name, scenario.game(), rng)?;
            variants.extend(near.into_iter().map(|(change, game, judges_limit)| Trial {
                stage: Stage::Variants,
                variant: Some(Variant {
                    test: test.name.clone(),
                    change: Some(change),
                }),
                judges_limit: Some(judges_limit),
                game,
                bombs: Bombs::Sample(VARIANT_BOMBS),
            }));
        }
        trials.push(Trial {
            stage: if TestOrigin::of(&test.name) == Some(TestOrigin::Judge) {
                Stage::Tests
            } else {
                Stage::Variants
            },
            judges_limit: Some(scenario.game().jumps()),
            variant: Some(Variant {
                test: test.name,
                change: None,
            }),
            game: scenario.game(),
            bombs: Bombs::One(scenario.bombs().clone()),
        });
    }
    let every_bomb: Vec<_> = variants.iter().filter_map(with_every_bomb).collect();
    trials.append(&mut variants);
    let (mut large, mut small) = (
        large(episode, rng)?.into_iter(),
        small(episode, rng).into_iter(),
    );
    trials.extend(at_each_limit(episode, rng)?);
    // Small and large buildings alternate, so that a hunt that runs out of time has seen some of each.
    while small.len() + large.len() > 0 {
        trials.extend(small.by_ref().take(2).chain(large.next()));
    }
    trials.extend(every_bomb);
    Ok(trials)
}

/// The judge's tests, and a few bombs in each near variant that has the judge's limit.
pub(crate) fn tests_and_variants(episode: Episode) -> Result<Vec<Scenario>, RunError> {
    let mut games = Vec::new();
    let trials = plan(episode, 0)?.into_iter();
    for Trial { game, bombs, .. } in
        trials.filter(|it| it.stage <= Stage::Variants && it.is_at_judges_limit())
    {
        let bombs = match bombs {
            Bombs::One(bomb) => vec![bomb],
            _ => {
                let fixed = sample(game, 0).take(4).chain(uniform(game, 0).take(2));
                fixed.map(Region::from).chain([game.bombs()]).collect()
            }
        };
        for bomb in bombs {
            games.push(Scenario::new(game, bomb)?);
        }
    }
    Ok(games)
}

/// The same trial in full, if it is in one of the judge's own smaller buildings.
fn with_every_bomb(trial: &Trial) -> Option<Trial> {
    let is_judges_own = trial.variant.as_ref()?.change == Some(VariantKind::AnotherBomb);
    (is_judges_own && trial.game.grid().area() <= MAX_COVERED_TEST_AREA).then(|| Trial {
        stage: Stage::EveryBomb,
        bombs: Bombs::All,
        ..trial.clone()
    })
}

fn at_each_limit(episode: Episode, rng: &mut impl Rng) -> Result<Vec<Trial>, RunError> {
    let mut trials = Vec::new();
    for (width, height) in [(1, 5), (7, 8), (100, 100), (Grid::MAX_SIDE, Grid::MAX_SIDE)] {
        let grid = Grid::new(width, height).map_err(DraftError::from)?;
        let game = Game::new(episode, grid, random_window(grid, None, rng))?;
        for &jumps in [limits::JUDGE_JUMPS.start(), limits::JUDGE_JUMPS.end()] {
            let (game, bombs) = (game.with_jumps(jumps)?, Bombs::Sample(OTHER_BOMBS));
            trials.push(Trial::generated(Stage::Limits, game, bombs));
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
        .map(|game| Trial::generated(Stage::Small, game, Bombs::All))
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
        .map(|game| Trial::generated(Stage::Large, game, Bombs::Sample(OTHER_BOMBS)))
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
