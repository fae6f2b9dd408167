//! A scenario with gaps, as a file or the options give it. Chance fills the gaps.

use anyhow::{Result, ensure};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use shared::{Episode, Grid, Point};

use crate::game::{Game, Scenario, limits};

/// The random choices of game number `index`. They depend on nothing else, so `-j` changes none.
pub(crate) fn chance(seed: u64, index: u64) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(index);
    rng
}

#[derive(Clone, Default)]
pub(crate) struct Draft {
    pub name: Option<String>,
    pub episode: Option<Episode>,
    pub size: Option<Grid>,
    pub jumps: Option<u32>,
    pub start: Option<Given<Point>>,
    pub bomb: Option<Given<Placement>>,
}

/// A value that may turn out not to fit the others, and where to go and change it.
#[derive(Clone)]
pub(crate) struct Given<T> {
    pub value: T,
    pub place: String,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Placement {
    At(Point),
    Random,
    Evasive,
}

impl Draft {
    /// `self`, with its gaps filled from `base`.
    pub(crate) fn over(&self, base: Self) -> Self {
        Self {
            name: self.name.clone().or(base.name),
            episode: self.episode.or(base.episode),
            size: self.size.or(base.size),
            jumps: self.jumps.or(base.jumps),
            start: self.start.clone().or(base.start),
            bomb: self.bomb.clone().or(base.bomb),
        }
    }

    pub(crate) fn episode(&self) -> Episode {
        self.episode.unwrap_or(Episode::One)
    }

    pub(crate) fn needs_chance(&self) -> bool {
        self.size.is_none() || self.start.is_none() || self.placement() == Placement::Random
    }

    pub(crate) fn resolve(&self, rng: &mut impl Rng) -> Result<Scenario> {
        let start = self.start.as_ref().map(|start| start.value);
        let bomb = self.fixed_bomb();
        let grid = match self.size {
            Some(grid) => grid,
            None => {
                self.check(Grid::new(Grid::MAX_SIDE, Grid::MAX_SIDE)?)?;
                random_grid(self.episode(), start.into_iter().chain(bomb), rng)?
            }
        };
        self.check(grid)?;
        let start = start.unwrap_or_else(|| random_window(grid, bomb, rng));
        let game = Game::new(self.episode(), grid, start);
        let game = self.jumps.map_or(game, |jumps| game.with_jumps(jumps));
        let hiding = match self.placement() {
            Placement::At(bomb) => bomb.into(),
            Placement::Random => random_window(grid, Some(start), rng).into(),
            Placement::Evasive => game.bombs(),
        };
        let name = self.name.clone();
        Ok(Scenario { name, game, hiding })
    }

    fn placement(&self) -> Placement {
        self.bomb
            .as_ref()
            .map_or(Placement::Random, |bomb| bomb.value)
    }

    pub(crate) fn fixed_bomb(&self) -> Option<Point> {
        match self.placement() {
            Placement::At(bomb) => Some(bomb),
            _ => None,
        }
    }

    fn check(&self, grid: Grid) -> Result<()> {
        let start = self.start.as_ref().map(|start| (start.value, &start.place));
        let bomb = self
            .fixed_bomb()
            .zip(self.bomb.as_ref().map(|bomb| &bomb.place));
        for (what, given) in [("start", start), ("bomb", bomb)] {
            if let Some((point, place)) = given {
                let (right, bottom) = (grid.width() - 1, grid.height() - 1);
                ensure!(
                    grid.contains(point),
                    "{place}: the {what} {point} is outside the {grid} building; X must be 0..{right} and Y 0..{bottom}"
                );
            }
        }
        if let (Some((start, _)), Some((bomb, place))) = (start, bomb) {
            ensure!(
                start != bomb,
                "{place}: the bomb is on the start, {start}; move one of them"
            );
        }
        Ok(())
    }
}

/// A building of the judge's that holds the given points. Every order of magnitude of a side
/// is about as likely, or nearly all buildings would be huge.
pub(crate) fn random_grid(
    episode: Episode,
    points: impl Iterator<Item = Point>,
    rng: &mut impl Rng,
) -> Result<Grid> {
    let least = points.fold(
        Point::new(1, limits::min_height(episode)),
        |least, point| Point::new(least.x.max(point.x + 1), least.y.max(point.y + 1)),
    );
    let mut side = |least: i32| {
        let most = Grid::MAX_SIDE.min(2 << rng.random_range(0..14));
        rng.random_range(most / 2..=most).max(least)
    };
    loop {
        let grid = Grid::new(side(least.x), side(least.y))?;
        if grid.area() > 1 {
            return Ok(grid);
        }
    }
}

pub(crate) fn random_window(grid: Grid, except: Option<Point>, rng: &mut impl Rng) -> Point {
    loop {
        let window = Point::new(
            rng.random_range(0..grid.width()),
            rng.random_range(0..grid.height()),
        );
        if Some(window) != except {
            return window;
        }
    }
}
