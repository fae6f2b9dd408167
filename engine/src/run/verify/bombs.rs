//! Which bombs of a building to try.

use std::collections::HashSet;
use std::iter::repeat_with;

use rand::Rng;
use shared::{Direction, Point, Region};

use crate::game::Game;
use crate::scenario::random::{random_window, seeded_rng};

#[derive(Clone)]
pub(super) enum Bombs {
    All,
    /// This many bombs: an evasive one, and then those of [`sample`].
    Sample(u64),
    /// This many bombs, chosen uniformly at random.
    Random(u64),
    /// The bomb of one scenario, fixed or evasive.
    One(Region),
}

impl Bombs {
    pub(super) fn all_or_sample(game: Game, all_up_to: u64, samples: u64) -> Self {
        if game.bomb_count() <= all_up_to {
            Self::All
        } else {
            Self::Sample(samples)
        }
    }

    pub(super) fn count(&self, game: Game) -> u64 {
        match *self {
            Self::All => game.bomb_count(),
            Self::Sample(count) | Self::Random(count) => count.min(game.bomb_count()),
            Self::One(_) => 1,
        }
    }
}

/// How a bomb came to be tried. Only the random ones tell what share of all bombs is lost.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pick {
    Chosen,
    Random,
}

/// Distinct bombs, the likeliest to be lost first: corners, the middle of each edge, the
/// start's neighbours, then random ones, of which every eighth is moved to an edge.
pub(super) fn sample(game: Game, seed: u64) -> impl Iterator<Item = (Point, Pick)> {
    let mut rng = seeded_rng(seed, 0);
    let (grid, start) = (game.grid(), game.start());
    let (right, bottom) = (grid.width() - 1, grid.height() - 1);
    let on_edges = move |Point { x, y }| {
        [(x, 0), (x, bottom), (0, y), (right, y)].map(|(x, y)| Point::new(x, y))
    };
    let corners = [(0, 0), (right, bottom), (right, 0), (0, bottom)].map(|(x, y)| Point::new(x, y));
    let neighbours = Direction::ALL.map(|direction| start + direction.step());
    let random = repeat_with(move || {
        let window = random_window(grid, None, &mut rng);
        let on_edge = on_edges(window).get(rng.random_range(0..32)).copied();
        on_edge.map_or((window, Pick::Random), |bomb| (bomb, Pick::Chosen))
    });
    let mut seen = HashSet::from([start]);
    let chosen = (corners.into_iter())
        .chain(on_edges(grid.rect().centre()))
        .chain(neighbours);
    let all = chosen.map(|bomb| (bomb, Pick::Chosen)).chain(random);
    all.filter(move |&(bomb, _)| grid.contains(bomb) && seen.insert(bomb))
        .take(game.bomb_count() as usize)
}

/// Distinct bombs, chosen uniformly at random.
pub(super) fn uniform(game: Game, seed: u64) -> impl Iterator<Item = Point> {
    let (mut rng, mut seen) = (seeded_rng(seed, 2), HashSet::new());
    let all = repeat_with(move || random_window(game.grid(), Some(game.start()), &mut rng));
    all.filter(move |&bomb| seen.insert(bomb))
        .take(game.bomb_count() as usize)
}
