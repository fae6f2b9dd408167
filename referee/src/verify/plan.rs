//! The buildings that a hunt visits, the most telling first.

use anyhow::Result;
use rand::Rng;
use shared::{Episode, Grid, Point};

use super::Bombs;
use crate::draft::{chance, random_grid, random_window};
use crate::files::visible_tests;
use crate::game::{Game, limits};

/// Buildings up to this area are covered in full, from every start.
const SMALL: i32 = 20;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    Tests,
    Variants,
    Small,
    Large,
}

pub(super) struct Trial {
    pub stage: Stage,
    /// For the judge's tests and their variants.
    pub name: Option<String>,
    pub game: Game,
    pub bombs: Bombs,
}

pub(super) fn plan(episode: Episode, seed: u64) -> Result<Vec<Trial>> {
    let rng = &mut chance(seed, 1);
    let (mut trials, mut variants) = (Vec::<Trial>::new(), Vec::new());
    for test in visible_tests(episode) {
        let scenario = test.draft()?.resolve(rng)?;
        if trials.iter().all(|trial| trial.game != scenario.game) {
            variants.extend(near_variants(&test.name, scenario.game, rng));
        }
        let (name, bombs) = (Some(test.name), Bombs::One(scenario.hiding));
        trials.push(Trial {
            stage: Stage::Tests,
            name,
            game: scenario.game,
            bombs,
        });
    }
    trials.append(&mut variants);
    // Taken in turn, so that a hunt that runs out of time has seen some of each.
    let (mut small, mut large) = (small(episode).into_iter(), large(episode, rng)?.into_iter());
    while small.len() + large.len() > 0 {
        trials.extend(small.by_ref().take(2).chain(large.next()));
    }
    Ok(trials)
}

/// A game with the default limit, unless the judge could not set it.
pub(super) fn judge_game(
    episode: Episode,
    (width, height): (i32, i32),
    start: Point,
) -> Option<Game> {
    let grid = Grid::new(width, height).ok()?;
    let possible = height >= limits::min_height(episode) && grid.area() > 1 && grid.contains(start);
    possible.then(|| Game::new(episode, grid, start))
}

fn near_variants(name: &str, test: Game, rng: &mut impl Rng) -> Vec<Trial> {
    let (width, height, start) = (
        test.setup.grid.width(),
        test.setup.grid.height(),
        test.setup.start,
    );
    let mut nudge = |at: i32, low: i32, high: i32| (at + rng.random_range(-3..=3)).clamp(low, high);
    let moved = Point::new(nudge(start.x, 0, width - 1), nudge(start.y, 0, height - 1));
    let mut resize = |side: i32, at: i32| {
        if side == 1 {
            1
        } else {
            nudge(side, at + 1, Grid::MAX_SIDE)
        }
    };
    let changes = [
        ("another bomb", (width, height), start),
        (
            "mirrored",
            (width, height),
            Point::new(width - 1, height - 1) - start,
        ),
        ("on its side", (height, width), Point::new(start.y, start.x)),
        ("start moved", (width, height), moved),
        (
            "resized",
            (resize(width, start.x), resize(height, start.y)),
            start,
        ),
    ];
    let mut trials: Vec<Trial> = Vec::new();
    for (change, size, start) in changes {
        let Some(game) = judge_game(test.episode, size, start) else {
            continue;
        };
        // The judge's limit may suit only the judge's bomb, as in Tower.
        let game = game.with_jumps(test.setup.jumps.max(game.sure_jumps()));
        if trials.iter().all(|trial| trial.game != game) {
            let name = Some(format!("{name}, {change}"));
            trials.push(Trial {
                stage: Stage::Variants,
                name,
                game,
                bombs: Bombs::Sample(24),
            });
        }
    }
    trials
}

/// In order of area, so that the first loss is in a smallest building.
fn small(episode: Episode) -> Vec<Trial> {
    let sizes = (2..=SMALL).flat_map(|area| {
        (1..=area)
            .filter(move |width| area % width == 0)
            .map(move |width| (width, area / width))
    });
    let games = sizes.flat_map(|size| {
        let starts = Grid::new(size.0, size.1).into_iter().flat_map(Grid::points);
        starts.filter_map(move |start| judge_game(episode, size, start))
    });
    games
        .map(|game| Trial {
            stage: Stage::Small,
            name: None,
            game,
            bombs: Bombs::All,
        })
        .collect()
}

/// Thin, huge and random buildings, each from every kind of start.
fn large(episode: Episode, rng: &mut impl Rng) -> Result<Vec<Trial>> {
    let most = Grid::MAX_SIDE;
    let mut sizes = vec![(most, most), (1024, 1025), (255, 256), (32, 33), (7, 8)];
    for long in [most, 1024, 65] {
        sizes.extend(
            [1, 2, 5]
                .into_iter()
                .flat_map(|short| [(short, long), (long, short)]),
        );
    }
    for _ in 0..24 {
        let grid = random_grid(episode, std::iter::empty(), rng)?;
        sizes.push((grid.width(), grid.height()));
    }
    let mut games = Vec::new();
    for kind in 0..8 {
        for (index, &(width, height)) in sizes.iter().enumerate() {
            let Point { x, y } = random_window(Grid::new(width, height)?, None, rng);
            let (right, bottom) = (width - 1, height - 1);
            let starts = [
                (0, 0),
                (right, bottom),
                (x, y),
                (right, 0),
                (x, 0),
                (0, bottom),
                (right / 2, bottom / 2),
                (right, y),
            ];
            let (x, y) = starts[(kind + index) % starts.len()];
            games.extend(
                judge_game(episode, (width, height), Point::new(x, y))
                    .filter(|game| !games.contains(game)),
            );
        }
    }
    Ok(games
        .into_iter()
        .map(|game| Trial {
            stage: Stage::Large,
            name: None,
            game,
            bombs: Bombs::Sample(12),
        })
        .collect())
}
