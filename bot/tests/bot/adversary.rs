//! Hunts for the hardest bomb of episode 2 where there are too many to try. The benchmark uses
//! this too.

use std::cmp::Reverse;

use bot::Search;
use shared::{Clue, Grid, Point, Region, Setup};

/// A game in progress: the bot has just jumped `before` → `here`.
struct Game {
    search: Search,
    before: Point,
    here: Point,
    possible: Region,
}

/// The bomb that lasts longest in a beam search that follows `width` games at once.
///
/// Half of the beam goes to the regions that look hardest, half to those nearest a corner.
pub(crate) fn hardest_bomb(setup: Setup, width: usize) -> Point {
    let mut search = Search::new(setup);
    let mut beam = vec![Game {
        here: search.jump(Clue::Unknown).unwrap(),
        search,
        before: setup.start,
        possible: Region::from(setup.grid.rect()).without(setup.start),
    }];
    for _ in 0..setup.jumps {
        let mut next: Vec<Game> = beam.iter().flat_map(Game::sequels).collect();
        if next.is_empty() {
            return beam[0].here;
        }
        next.sort_by_cached_key(|game| Reverse(game.difficulty(setup.grid)));
        if let Some(rest) = next.get_mut(width - width / 2..) {
            rest.sort_by_cached_key(|game| game.room(setup.grid));
        }
        next.truncate(width);
        beam = next;
    }
    panic!("{setup:?}: out of jumps");
}

impl Game {
    /// The game one turn later, for each clue that some bomb would give.
    fn sequels(&self) -> impl Iterator<Item = Self> + '_ {
        let clues = [Clue::Warmer, Clue::Colder, Clue::Same];
        clues.into_iter().filter_map(|clue| {
            let possible = self.possible.narrow(Some(self.before), self.here, clue);
            if possible.is_empty() {
                return None;
            }
            let mut search = self.search.clone();
            Some(Self {
                here: search.jump(clue).expect("the clues are true"),
                search,
                before: self.here,
                possible,
            })
        })
    }

    /// Counting windows alone misses the worst bombs. They lie in slivers, which gain little
    /// from `SAME`, and where the walls leave the bot few straight or diagonal cuts.
    fn difficulty(&self, grid: Grid) -> u64 {
        let (count, bounds) = (self.possible.count(), self.possible.bounds().unwrap());
        let (width, height) = (bounds.width() as u64, bounds.height() as u64);
        let thinness = ((width * width + height * height) / count).max(1).ilog2();
        let Point { x, y } = self.here - bounds.centre();
        let images = [(-x, y), (x, -y), (y, x), (-y, -x)];
        let inside = |&&(x, y): &&(i32, i32)| grid.contains(bounds.centre() + Point::new(x, y));
        let percent = match images.iter().filter(inside).count() {
            0 | 1 => 130 + 8 * thinness,
            _ => 100 + 2 * thinness,
        };
        (count + width.min(count) + height.min(count)) * u64::from(percent)
    }

    /// The region's distance from the nearest corner, for its size.
    fn room(&self, grid: Grid) -> u64 {
        let bounds = self.possible.bounds().unwrap();
        let x = bounds.left.min(grid.width() - 1 - bounds.right);
        let y = bounds.top.min(grid.height() - 1 - bounds.bottom);
        (((x + y + 1) as u64) << 32) / self.possible.count()
    }
}
