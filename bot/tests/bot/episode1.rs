//! Episode 1 is played in par, and par cannot be beaten.

use std::collections::HashMap;

use shared::{Direction, Episode, Grid, Point, Rect, Setup};

use crate::games::{setup, worst};

fn par(Setup { grid, start, .. }: Setup) -> u32 {
    let across = start.x.max(grid.width() - 1 - start.x);
    let down = start.y.max(grid.height() - 1 - start.y);
    across.max(down).checked_ilog2().map_or(0, |log| log + 1)
}

/// Every start on every building up to `side` by `side`.
pub(crate) fn setups(side: i32) -> impl Iterator<Item = Setup> {
    let sizes = (1..=side).flat_map(move |width| (1..=side).map(move |height| (width, height)));
    sizes.flat_map(|(width, height)| {
        let starts = Grid::new(width, height).unwrap().points();
        starts.map(move |start| setup(width, height, start.x, start.y))
    })
}

/// Perfect play, by trying every jump in the building.
struct Minimax {
    grid: Grid,
    known: HashMap<[i32; 4], u32>,
}

impl Minimax {
    /// The jumps still needed after landing on `here`, with the bomb somewhere in `possible`.
    /// `None` when the clue cannot rule out anything.
    fn after(&mut self, possible: Rect, here: Point) -> Option<u32> {
        let parts = Direction::ALL
            .into_iter()
            .filter_map(|way| possible.toward(here, way));
        let mut most = 0;
        for part in parts {
            if part == possible {
                return None;
            }
            most = most.max(self.needed(part));
        }
        Some(most)
    }

    fn needed(&mut self, possible: Rect) -> u32 {
        let key = [possible.left, possible.top, possible.right, possible.bottom];
        if !self.known.contains_key(&key) {
            let best = self
                .grid
                .points()
                .filter_map(|to| self.after(possible, to))
                .min();
            self.known.insert(key, 1 + best.unwrap());
        }
        self.known[&key]
    }
}

#[test]
fn par_is_what_perfect_play_needs() {
    let grid = Grid::new(9, 9).unwrap();
    let known = HashMap::new();
    // Room to jump beyond a smaller building could only help the minimax.
    let mut minimax = Minimax { grid, known };
    for setup in setups(9) {
        let needed = minimax.after(setup.grid.rect(), setup.start);
        assert_eq!(needed, Some(par(setup)), "{setup:?}");
    }
}

#[test]
fn every_start_and_bomb_up_to_12x12_takes_par_at_worst() {
    for setup in setups(12) {
        let worst = worst(Episode::One, setup, setup.grid.points());
        assert_eq!(worst, par(setup), "{setup:?}");
    }
}

#[test]
fn the_far_wall_of_the_largest_building_takes_par_at_worst() {
    let setup = setup(10_000, 10_000, 0, 0);
    let wall = (0..10_000).map(|y| Point::new(9999, y));
    assert_eq!(worst(Episode::One, setup, wall), par(setup));
}
