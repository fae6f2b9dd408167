//! Which bombs to try when there are too many.

use std::collections::HashSet;
use std::iter::repeat_with;

use rand::Rng;
use shared::{Direction, Point};

use crate::draft::random_window;
use crate::game::Game;

/// Distinct bombs, the likeliest to be lost first: corners, the middle of each edge, the
/// start's neighbours, then random ones, of which every eighth is on an edge.
pub(super) fn bombs(game: Game, mut rng: impl Rng) -> impl Iterator<Item = Point> {
    let (grid, start) = (game.setup.grid, game.setup.start);
    let (right, bottom) = (grid.width() - 1, grid.height() - 1);
    let on_edges = move |Point { x, y }| {
        [(x, 0), (x, bottom), (0, y), (right, y)].map(|(x, y)| Point::new(x, y))
    };
    let corners = [(0, 0), (right, bottom), (right, 0), (0, bottom)].map(|(x, y)| Point::new(x, y));
    let neighbours = Direction::ALL.map(|direction| start + direction.step());
    let random = repeat_with(move || {
        let window = random_window(grid, None, &mut rng);
        on_edges(window)
            .get(rng.random_range(0..32))
            .copied()
            .unwrap_or(window)
    });
    let mut seen = HashSet::from([start]);
    let all = corners
        .into_iter()
        .chain(on_edges(grid.rect().centre()))
        .chain(neighbours)
        .chain(random);
    all.filter(move |&bomb| grid.contains(bomb) && seen.insert(bomb))
        .take(grid.area() as usize - 1)
}
