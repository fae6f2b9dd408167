//! Hunts for the hardest bomb of episode 2 where there are too many to try. The benchmark uses
//! this too.

use std::cmp::Reverse;
use std::collections::HashMap;

use bot::Search;
use shared::{Clue, Grid, Point, Region, Setup};

/// A game in progress: the bot has just jumped `before` → `here`.
struct Game {
    search: Search,
    before: Point,
    here: Point,
    possible: Region,
}

/// Turns on regions up to this size are so quick that the beam can be `WIDER`.
const SMALL: u64 = 300;
const WIDER: usize = 8;

/// The bomb that lasts longest in a beam search that follows `width` games at once.
///
/// The worst bombs are seldom in the largest regions. They are in slivers, which gain little from
/// `SAME`, and by the walls, where a jump is lost later on. So the beam takes the largest region
/// of each kind, then the second largest of each, and so on.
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
        next.sort_by_cached_key(|game| Reverse(game.size()));
        let largest = next[0].size();
        // Even a lost jump would not make up for being this far ahead.
        next.retain(|game| 3 * game.size() > largest);
        let mut seen = HashMap::new();
        let mut ranked: Vec<(usize, Game)> = Vec::new();
        for game in next {
            let rank = seen.entry(game.kind(setup.grid)).or_insert(0);
            *rank += 1;
            ranked.push((*rank, game));
        }
        ranked.sort_by_key(|&(rank, _)| rank);
        ranked.truncate(width * if largest < SMALL { WIDER } else { 1 });
        beam = ranked.into_iter().map(|(_, game)| game).collect();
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

    /// Windows, columns and rows, as the bot counts them.
    fn size(&self) -> u64 {
        let (count, bounds) = (self.possible.count(), self.possible.bounds().unwrap());
        count + count.min(bounds.width() as u64) + count.min(bounds.height() as u64)
    }

    fn kind(&self, grid: Grid) -> Kind {
        let bounds = self.possible.bounds().unwrap();
        let diagonal_2 = bounds.width().pow(2) + bounds.height().pow(2);
        let Point { x, y } = self.here - bounds.centre();
        let flips = [(-x, y), (x, -y), (y, x), (-y, -x)];
        let images = flips.into_iter().chain([(-x, -y), (y, -x), (-y, x)]);
        let inside = |&(x, y): &(i32, i32)| grid.contains(bounds.centre() + Point::new(x, y));
        let to_side = bounds.left.min(grid.width() - 1 - bounds.right);
        let to_end = bounds.top.min(grid.height() - 1 - bounds.bottom);
        Kind {
            thinness: (diagonal_2 as u64 / self.possible.count()).ilog2(),
            open_cuts: images.filter(inside).count(),
            to_corner: (to_side + to_end + 1).ilog(4),
        }
    }
}

/// What makes a position hard apart from its size, in coarse steps.
#[derive(PartialEq, Eq, Hash)]
struct Kind {
    thinness: u32,
    /// How many of the bot's mirror images in the region's centre are inside the building.
    open_cuts: usize,
    to_corner: u32,
}
