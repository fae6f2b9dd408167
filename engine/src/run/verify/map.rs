//! The jumps that the bombs took in each block of a building's windows.

use std::cmp::Reverse;
use std::collections::HashSet;

use shared::{Point, Rect, Region};

use super::bombs::Bombs;
use crate::game::{Game, Record, Tiling};

/// A map keeps the game of the worst bomb in each of its worst few cells. If that game is lost, it keeps
/// about as many as a page has room for, unless their stderr is more than so many bytes.
pub(super) const GAMES_KEPT: usize = 3;
const LOST_GAMES_KEPT: usize = 400;
const STDERR_KEPT: usize = 16 << 20;
/// The most cells along a side, and in all, of a map that gives each window its own cell.
const EXACT_SIDE: i32 = 200;
const EXACT_CELLS: u64 = 10_000;
/// The cells along a side of any other map. A sample gets fewer, or its map would be nearly blank.
const SIDE: i32 = 100;
const SAMPLED_SIDE: i32 = 40;

#[derive(Clone)]
pub struct Map {
    pub tiling: Tiling,
    /// Row by row.
    pub cells: Vec<Cell>,
    /// The bombs of a sample that were picked to be hard.
    pub(super) chosen: HashSet<Point>,
    games: Vec<(Tried, Record)>,
    stderr_bytes: usize,
    columns: i32,
    limit: u32,
}

#[derive(Clone, Default)]
pub struct Cell {
    /// Chosen bombs would distort a share, so they are counted apart from all that follows.
    pub chosen: u32,
    pub chosen_lost: u32,
    pub tried: u32,
    pub lost: u32,
    /// Those of the lost bombs that were not reached, even with more jumps.
    pub unreached: u32,
    /// The total jumps of the bombs that were won.
    jumps: u32,
    /// Its worst bomb, which may be one that was chosen to be hard.
    pub worst: Option<Tried>,
}

/// A bomb, and the jumps that it took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tried {
    pub bomb: Point,
    /// `None` if it was not reached.
    pub jumps: Option<u16>,
}

impl Tried {
    /// Lower is worse. No two bombs tie, so the order of play does not matter.
    fn rank(&self) -> (Reverse<u16>, i32, i32) {
        (
            Reverse(self.jumps.unwrap_or(u16::MAX)),
            self.bomb.y,
            self.bomb.x,
        )
    }
}

impl Map {
    pub(super) fn new(game: Game, bombs: &Bombs) -> Self {
        let side = match bombs {
            Bombs::All if game.grid().area() <= EXACT_CELLS => EXACT_SIDE,
            Bombs::All => SIDE,
            _ => SAMPLED_SIDE,
        };
        let tiling = Tiling::new(game.grid().rect(), Point::new(side, side));
        Self {
            tiling,
            cells: vec![Cell::default(); tiling.cells().area() as usize],
            chosen: HashSet::new(),
            games: Vec::new(),
            stderr_bytes: 0,
            columns: tiling.cells().width(),
            limit: game.jumps(),
        }
    }

    /// If this were inlined, it would slow the walk of our own bot even when no map is drawn.
    #[inline(never)]
    pub(super) fn reach(&mut self, bomb: Point, jumps: u32) {
        let (is_lost, is_chosen) = (jumps > self.limit, self.chosen.contains(&bomb));
        let cell = self.cell_of(bomb);
        if is_chosen {
            cell.chosen += 1;
            cell.chosen_lost += u32::from(is_lost);
        } else {
            cell.tried += 1;
            cell.lost += u32::from(is_lost);
            cell.jumps += if is_lost { 0 } else { jumps };
        }
        cell.remember(Tried {
            bomb,
            jumps: Some(jumps as u16),
        });
    }

    /// A region can hold millions of bombs, so they are counted a cell at a time.
    pub(super) fn miss(&mut self, bombs: &Region, game_of: impl Fn(Point) -> Record) {
        let tiling = self.tiling;
        for part in bombs.rects().iter().flat_map(|&rect| split(tiling, rect)) {
            let (first, count) = (Point::new(part.left, part.top), part.area() as u32);
            let is_chosen = self.chosen.contains(&first);
            let cell = self.cell_of(first);
            if is_chosen {
                cell.chosen += count;
                cell.chosen_lost += count;
            } else {
                cell.tried += count;
                cell.lost += count;
                cell.unreached += count;
            }
            cell.remember(Tried {
                bomb: first,
                jumps: None,
            });
            self.offer_game(first, None, || game_of(first));
        }
    }

    /// The bomb must have been counted already.
    pub(super) fn offer_game(
        &mut self,
        bomb: Point,
        jumps: Option<u32>,
        game: impl FnOnce() -> Record,
    ) {
        let is_lost = jumps.is_none_or(|jumps| jumps > self.limit);
        let room = match is_lost && self.stderr_bytes < STDERR_KEPT {
            true => LOST_GAMES_KEPT,
            false => GAMES_KEPT,
        };
        let jumps = jumps.map(|jumps| jumps as u16);
        let tried = Tried { bomb, jumps };
        let place = (self.games).partition_point(|(kept, _)| kept.rank() < tried.rank());
        if place < room && self.cell_of(bomb).worst == Some(tried) {
            let (game, tiling) = (game(), self.tiling);
            self.stderr_bytes += game.turns.iter().map(|it| it.stderr.len()).sum::<usize>();
            (self.games).retain(|(kept, _)| tiling.cell(kept.bomb) != tiling.cell(bomb));
            self.games.insert(place, (tried, game));
            let lost = self.games.partition_point(|(_, game)| !game.won());
            self.games.truncate(lost.clamp(GAMES_KEPT, LOST_GAMES_KEPT));
        }
    }

    /// The games that were kept, worst first.
    pub fn games(&self) -> impl Iterator<Item = &Record> {
        self.games.iter().map(|(_, game)| game)
    }

    /// The worst bomb of each cell, worst first.
    pub fn worst(&self) -> Vec<Tried> {
        let mut bombs: Vec<_> = self.cells.iter().filter_map(|it| it.worst).collect();
        bombs.sort_by_key(Tried::rank);
        bombs
    }

    #[inline]
    fn cell_of(&mut self, window: Point) -> &mut Cell {
        let Point { x, y } = self.tiling.cell(window);
        &mut self.cells[(y * self.columns + x) as usize]
    }
}

/// The parts of `rect` that lie each in one cell.
fn split(tiling: Tiling, rect: Rect) -> impl Iterator<Item = Rect> {
    let block = tiling.block;
    tiling.under(rect).points().map(move |Point { x, y }| Rect {
        left: rect.left.max(x * block.x),
        top: rect.top.max(y * block.y),
        right: rect.right.min((x + 1) * block.x - 1),
        bottom: rect.bottom.min((y + 1) * block.y - 1),
    })
}

impl Cell {
    pub fn won(&self) -> u32 {
        self.tried - self.lost
    }

    /// The mean jumps of the bombs that were won.
    pub fn mean(&self) -> Option<f64> {
        (self.won() > 0).then(|| f64::from(self.jumps) / f64::from(self.won()))
    }

    #[inline]
    fn remember(&mut self, tried: Tried) {
        if self.worst.is_none_or(|worst| tried.rank() < worst.rank()) {
            self.worst = Some(tried);
        }
    }
}
