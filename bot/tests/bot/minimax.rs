//! The fewest jumps that any bot can promise in episode 2, on a building of up to 128 windows.
//! The benchmark uses this too.

use std::cmp::Reverse;
use std::collections::HashMap;

use shared::{Clue, Episode, Grid, Point};

/// A set of windows: a bit each, in reading order.
type Windows = u128;

pub(crate) struct Minimax {
    grid: Grid,
    /// `clues[from][to]`: the windows that answer `WARMER`, `COLDER` and `SAME` to that jump.
    clues: Vec<Vec<[Windows; 3]>>,
    known: HashMap<(Windows, usize, u32), bool>,
}

impl Minimax {
    pub(crate) fn new(grid: Grid) -> Self {
        assert!(grid.area() <= u64::from(Windows::BITS));
        let answers = |from: Point, to: Point| {
            [Clue::Warmer, Clue::Colder, Clue::Same].map(|clue| {
                let fits = |bomb: Point| Episode::Two.clue(Some(from), to, bomb) == Some(clue);
                let bombs = grid.points().enumerate().filter(|&(_, bomb)| fits(bomb));
                bombs.map(|(index, _)| 1 << index).sum()
            })
        };
        let jumps = |from| grid.points().map(|to| answers(from, to)).collect();
        let (clues, known) = (grid.points().map(jumps).collect(), HashMap::new());
        Self { grid, clues, known }
    }

    pub(crate) fn optimum(&mut self, start: Point) -> u32 {
        let here = (start.y * self.grid.width() + start.x) as usize;
        let all = Windows::MAX >> (Windows::BITS - self.grid.area() as u32);
        let wins = |&jumps: &u32| self.can_win(all ^ (1 << here), here, jumps);
        (0..).find(wins).unwrap()
    }

    /// Tries every jump, to possible windows or not, but for those that `capacity` rules out.
    fn can_win(&mut self, possible: Windows, here: usize, jumps: u32) -> bool {
        if possible.count_ones() <= jumps {
            return true; // by visiting each in turn
        }
        if possible.count_ones() > self.capacity(jumps) {
            return false;
        }
        if let Some(&known) = self.known.get(&(possible, here, jumps)) {
            return known;
        }
        let wins = (0..self.clues.len()).any(|to| {
            let mut parts = self.clues[here][to].map(|part| part & possible);
            parts.sort_by_key(|part| Reverse(part.count_ones()));
            parts.iter().all(|&part| self.can_win(part, to, jumps - 1))
        });
        self.known.insert((possible, here, jumps), wins);
        wins
    }

    /// No more windows than this can be searched. A jump lands on one and splits the rest three
    /// ways, and in a single row or column only one can answer `SAME`.
    fn capacity(&self, jumps: u32) -> u32 {
        let in_line = self.grid.width() == 1 || self.grid.height() == 1;
        let same = |fewer: u32| if in_line { fewer.min(1) } else { fewer };
        (0..jumps).fold(0, |fewer, _| 1 + 2 * fewer + same(fewer))
    }
}
