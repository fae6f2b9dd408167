//! The buildings that a hunt visits, starting with those most like the judge's.

use rand::Rng;
use shared::{Episode, Grid, Point};

use super::Variant;
use super::bombs::Bombs;
use super::variants::near_variants;
use crate::format::{TestOrigin, visible_tests};
use crate::game::Game;
use crate::run::RunError;
use crate::scenario::DraftError;
use crate::scenario::random::{random_grid, random_window, seeded_rng};

/// Buildings up to this area are covered in full, from every start.
const MAX_SMALL_AREA: i32 = 20;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Tests,
    Variants,
    Small,
    Large,
}

/// One building to visit, and the bombs to try there.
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
                bombs: Bombs::Sample(24),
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
    trials.append(&mut variants);
    // Small and large buildings alternate, so that a hunt that runs out of time has seen some of each.
    let (mut small, mut large) = (small(episode).into_iter(), large(episode, rng)?.into_iter());
    while small.len() + large.len() > 0 {
        trials.extend(small.by_ref().take(2).chain(large.next()));
    }
    Ok(trials)
}

/// In order of area, so that the first loss is in a smallest building.
pub(super) fn small(episode: Episode) -> Vec<Trial> {
    let sizes = (2..=MAX_SMALL_AREA).flat_map(|area| {
        (1..=area)
            .filter(move |width| area % width == 0)
            .map(move |width| (width, area / width))
    });
    let games = sizes.flat_map(|size| {
        let starts = Grid::new(size.0, size.1).into_iter().flat_map(Grid::points);
        starts.filter_map(move |start| Game::within_rules(episode, size, start))
    });
    games
        .map(|game| Trial::generated(Stage::Small, game, Bombs::All))
        .collect()
}

/// Thin, huge and random buildings, each from every kind of start.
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
                Game::within_rules(episode, (width, height), Point::new(x, y))
                    .filter(|game| !games.contains(game)),
            );
        }
    }
    Ok(games
        .into_iter()
        .map(|game| Trial::generated(Stage::Large, game, Bombs::Sample(12)))
        .collect())
}
