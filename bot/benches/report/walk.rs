//! Every bomb of a building, however large, by following each clue that can come next.

use bot::Search;
use shared::{Clue, Point, Region, Setup};

/// How many bombs take each number of jumps.
pub(crate) struct Tally {
    bombs: Vec<u64>,
    /// One of those that take the most.
    pub(crate) hardest: Point,
}

impl Tally {
    /// Makes each of the bot's decisions once, in the memory of one game.
    pub(crate) fn of(setup: Setup) -> Self {
        let mut tally = Self {
            bombs: Vec::new(),
            hardest: setup.start,
        };
        let possible = Region::from(setup.grid.rect()).without(setup.start);
        let mut games = vec![(Search::new(setup), Clue::Unknown, setup.start, possible, 1)];
        while let Some((mut search, clue, here, possible, jumps)) = games.pop() {
            let to = search.jump(clue).expect("the clues are true");
            assert!(setup.grid.contains(to), "{setup:?}: left for {to}");
            assert!(jumps <= setup.jumps as usize, "{setup:?}: out of jumps");
            if possible.contains(to) {
                tally.add(to, jumps);
            }
            for clue in [Clue::Warmer, Clue::Colder, Clue::Same] {
                let part = possible.narrow(Some(here), to, clue);
                if !part.is_empty() {
                    games.push((search.clone(), clue, to, part, jumps + 1));
                }
            }
        }
        assert_eq!(tally.count(), setup.grid.area() - 1, "{setup:?}");
        tally
    }

    fn add(&mut self, bomb: Point, jumps: usize) {
        if jumps >= self.bombs.len() {
            self.bombs.resize(jumps + 1, 0);
            self.hardest = bomb;
        }
        self.bombs[jumps] += 1;
    }

    pub(crate) fn count(&self) -> u64 {
        self.bombs.iter().sum()
    }

    pub(crate) fn worst(&self) -> u32 {
        self.bombs.len() as u32 - 1
    }

    /// How many bombs take the worst number of jumps.
    pub(crate) fn at_worst(&self) -> u64 {
        self.bombs[self.bombs.len() - 1]
    }

    pub(crate) fn mean(&self) -> f64 {
        let jumps: u64 = (0..).zip(&self.bombs).map(|(jumps, n)| jumps * n).sum();
        jumps as f64 / self.count() as f64
    }
}
