//! Setting up games and playing them. The benchmark uses this too.

use bot::Search;
use shared::{Clue, Episode, Grid, Point, Setup};

/// The buildings and starts of the judge's episode 2 tests.
pub(crate) fn judge_tests() -> [Setup; 8] {
    [
        setup(5, 16, 1, 5),
        setup(18, 32, 17, 31),
        setup(1, 100, 0, 98),
        setup(15, 15, 3, 6),
        setup(24, 24, 22, 13),
        setup(50, 50, 17, 29),
        setup(1000, 1000, 501, 501),
        setup(8000, 8000, 3200, 2100),
    ]
}

pub(crate) fn setup(width: i32, height: i32, x: i32, y: i32) -> Setup {
    Setup {
        grid: Grid::new(width, height).unwrap(),
        jumps: 100,
        start: Point::new(x, y),
    }
}

/// ceil(log2(W·H)), the par of episode 2.
pub(crate) fn bits(setup: Setup) -> u32 {
    setup.grid.area().next_power_of_two().ilog2()
}

/// How many jumps the bot takes to each of `bombs` but the start, in no particular order.
///
/// Bombs that give the same clues share a search, so each decision is made once.
pub(crate) fn play(
    episode: Episode,
    setup: Setup,
    bombs: impl IntoIterator<Item = Point>,
) -> Vec<u32> {
    let mut lengths = Vec::new();
    let bombs: Vec<Point> = bombs
        .into_iter()
        .filter(|&bomb| bomb != setup.start)
        .collect();
    let mut games = vec![(Search::new(setup), None, setup.start, 0, bombs)];
    while let Some((search, before, here, jumps, bombs)) = games.pop() {
        assert!(setup.grid.contains(here), "{setup:?}: left for {here}");
        assert!(jumps <= setup.jumps, "{setup:?}: out of jumps");
        let mut parts: Vec<(Clue, Vec<Point>)> = Vec::new();
        for bomb in bombs {
            let Some(clue) = episode.clue(before, here, bomb) else {
                lengths.push(jumps);
                continue;
            };
            match parts.iter_mut().find(|(other, _)| *other == clue) {
                Some((_, part)) => part.push(bomb),
                None => parts.push((clue, vec![bomb])),
            }
        }
        for (clue, part) in parts {
            let mut search = search.clone();
            let to = search.jump(clue).expect("the clues are true");
            games.push((search, Some(here), to, jumps + 1, part));
        }
    }
    lengths
}

/// The most jumps that any of `bombs` takes.
pub(crate) fn worst(episode: Episode, setup: Setup, bombs: impl IntoIterator<Item = Point>) -> u32 {
    play(episode, setup, bombs).into_iter().max().unwrap_or(0)
}

/// A linear congruential generator: the same numbers everywhere, for a seed.
pub(crate) struct Dice(pub(crate) u64);

impl Dice {
    pub(crate) fn below(&mut self, limit: i32) -> i32 {
        self.0 = self
            .0
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        (((self.0 >> 32) * limit as u64) >> 32) as i32
    }

    pub(crate) fn window(&mut self, grid: Grid) -> Point {
        Point::new(self.below(grid.width()), self.below(grid.height()))
    }

    /// A building of at most `max_area` windows. Thin ones, and starts at a wall, are common.
    pub(crate) fn setup(&mut self, max_area: u64) -> Setup {
        loop {
            let [(width, x), (height, y)] = [self.axis(), self.axis()];
            let setup = setup(width, height, x, y);
            if (2..=max_area).contains(&setup.grid.area()) {
                return setup;
            }
        }
    }

    /// A side, of any order of magnitude, and a place along it.
    fn axis(&mut self) -> (i32, i32) {
        let longest = Grid::MAX_SIDE >> self.below(14);
        let side = longest - self.below(longest) / 2;
        let places = [0, side - 1, self.below(side), self.below(side)];
        (side, places[self.below(4) as usize])
    }
}
