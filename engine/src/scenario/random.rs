//! Seeded random buildings and windows.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use shared::{Episode, Grid, GridError, Point, Rect};

use crate::game::limits;

/// The random choices of game number `index`. They depend on nothing else, so `-j` changes none.
pub(crate) fn seeded_rng(seed: u64, index: u64) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(index);
    rng
}

/// A building within the judge's limits that holds the given points. Every order of magnitude of a side
/// is about as likely, or nearly all buildings would be huge.
pub(crate) fn random_grid(
    episode: Episode,
    points: impl Iterator<Item = Point>,
    rng: &mut impl Rng,
) -> Result<Grid, GridError> {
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
    random_window_in(grid.rect(), except, rng)
}

/// `area` must hold a window other than `except`.
pub(super) fn random_window_in(area: Rect, except: Option<Point>, rng: &mut impl Rng) -> Point {
    loop {
        let window = Point::new(
            area.left + rng.random_range(0..area.width()),
            area.top + rng.random_range(0..area.height()),
        );
        if Some(window) != except {
            return window;
        }
    }
}
