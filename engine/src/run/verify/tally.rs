//! How many jumps the bombs took: in all, and as a map of the building.

use shared::{Grid, Point, Region};

use crate::game::Tiling;

#[derive(Clone, Default)]
pub struct Tally {
    /// `reached[n]` bombs took `n` jumps. The last count is never 0.
    reached: Vec<u64>,
    pub unreached: u64,
    pub map: Option<Map>,
}

impl Tally {
    pub(super) fn new(map: Option<Map>) -> Self {
        Self {
            map,
            ..Self::default()
        }
    }

    #[inline]
    pub(super) fn reach(&mut self, bomb: Point, jumps: u32) {
        if self.reached.len() <= jumps as usize {
            self.reached.resize(jumps as usize + 1, 0);
        }
        self.reached[jumps as usize] += 1;
        if let Some(map) = &mut self.map {
            map.raise(map.tiling.cell(bomb), jumps as u16);
        }
    }

    pub(super) fn miss(&mut self, bombs: &Region) {
        self.unreached += bombs.count();
        let Some(map) = &mut self.map else { return };
        for cell in map.tiling.covered_by(bombs) {
            map.raise(cell, Map::UNREACHED);
        }
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.reached
            .resize(self.reached.len().max(other.reached.len()), 0);
        self.reached
            .iter_mut()
            .zip(&other.reached)
            .for_each(|(ours, theirs)| *ours += theirs);
        self.unreached += other.unreached;
        if let (Some(ours), Some(theirs)) = (&mut self.map, &other.map) {
            ours.cells
                .iter_mut()
                .zip(&theirs.cells)
                .for_each(|(ours, &theirs)| *ours = theirs.max(*ours));
        }
    }

    pub fn bombs(&self) -> u64 {
        self.reached_after(0) + self.unreached
    }

    /// The bombs that were reached, but in more than `jumps`.
    pub fn reached_after(&self, jumps: u32) -> u64 {
        self.reached.iter().skip(jumps as usize + 1).sum()
    }

    /// Of the bombs that were reached, as is the mean.
    pub fn worst(&self) -> Option<u32> {
        (self.reached.len() as u32).checked_sub(1)
    }

    pub fn mean(&self) -> Option<f64> {
        let total: u64 = (0..)
            .zip(&self.reached)
            .map(|(jumps, count)| jumps * count)
            .sum();
        self.worst()
            .map(|_| total as f64 / self.reached_after(0) as f64)
    }
}

/// The most jumps that a bomb took in each block of windows; 0 where none was tried.
#[derive(Clone)]
pub struct Map {
    pub tiling: Tiling,
    pub columns: i32,
    pub cells: Vec<u16>,
}

impl Map {
    pub const UNREACHED: u16 = u16::MAX;

    /// With at most `side` cells each way.
    pub(super) fn new(grid: Grid, side: i32) -> Self {
        let tiling = Tiling::new(grid.rect(), Point::new(side, side));
        let size = tiling.cells();
        Self {
            tiling,
            columns: size.width(),
            cells: vec![0; size.area() as usize],
        }
    }

    fn raise(&mut self, cell: Point, jumps: u16) {
        let value = &mut self.cells[(cell.y * self.columns + cell.x) as usize];
        *value = jumps.max(*value);
    }
}
