//! How many jumps the bombs took: in all, and as a map of the building.

use shared::{Grid, Point, Region};

#[derive(Clone, Default)]
pub(crate) struct Tally {
    /// `reached[n]` bombs took `n` jumps. The last count is never 0.
    reached: Vec<u64>,
    pub unreached: u64,
    pub map: Option<Map>,
}

impl Tally {
    #[inline]
    pub(super) fn reach(&mut self, bomb: Point, jumps: u32) {
        if self.reached.len() <= jumps as usize {
            self.reached.resize(jumps as usize + 1, 0);
        }
        self.reached[jumps as usize] += 1;
        if let Some(map) = &mut self.map {
            map.raise(map.cell(bomb), jumps as u16);
        }
    }

    pub(super) fn miss(&mut self, bombs: &Region) {
        self.unreached += bombs.count();
        let Some(map) = &mut self.map else { return };
        for rect in bombs.rects() {
            let first = map.cell(Point::new(rect.left, rect.top));
            let last = map.cell(Point::new(rect.right, rect.bottom));
            for y in first.y..=last.y {
                (first.x..=last.x).for_each(|x| map.raise(Point::new(x, y), Map::UNREACHED));
            }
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

    pub(crate) fn bombs(&self) -> u64 {
        self.reached_after(0) + self.unreached
    }

    /// The bombs that were reached, but in more than `jumps`.
    pub(crate) fn reached_after(&self, jumps: u32) -> u64 {
        self.reached.iter().skip(jumps as usize + 1).sum()
    }

    /// Of the bombs that were reached, as is the mean.
    pub(crate) fn worst(&self) -> Option<u32> {
        (self.reached.len() as u32).checked_sub(1)
    }

    pub(crate) fn mean(&self) -> Option<f64> {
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
pub(crate) struct Map {
    /// Windows in a cell, across and down.
    pub block: Point,
    pub columns: i32,
    pub cells: Vec<u16>,
}

impl Map {
    pub(crate) const UNREACHED: u16 = u16::MAX;

    /// With at most `side` cells each way.
    pub(super) fn new(grid: Grid, side: i32) -> Self {
        let parts = |length: i32, size: i32| (length + size - 1) / size;
        let block = Point::new(parts(grid.width(), side), parts(grid.height(), side));
        let columns = parts(grid.width(), block.x);
        let cells = vec![0; (columns * parts(grid.height(), block.y)) as usize];
        Self {
            block,
            columns,
            cells,
        }
    }

    fn cell(&self, window: Point) -> Point {
        Point::new(window.x / self.block.x, window.y / self.block.y)
    }

    fn raise(&mut self, cell: Point, jumps: u16) {
        let value = &mut self.cells[(cell.y * self.columns + cell.x) as usize];
        *value = jumps.max(*value);
    }
}
