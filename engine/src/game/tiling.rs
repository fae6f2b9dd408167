//! Grouping windows into blocks, so that a picture of any building has few enough cells.

use shared::{Point, Rect, Region};

#[derive(Clone, Copy)]
pub struct Tiling {
    pub view: Rect,
    /// Windows in a cell, across and down.
    pub block: Point,
}

impl Tiling {
    /// Divides `view` into at most `room` cells, across and down.
    pub fn new(view: Rect, room: Point) -> Self {
        let block = Point::new(
            (view.width() - 1) / room.x + 1,
            (view.height() - 1) / room.y + 1,
        );
        Self { view, block }
    }

    /// The cell of a window that is in view. The top left one is 0,0.
    pub fn cell(self, window: Point) -> Point {
        let offset = window - Point::new(self.view.left, self.view.top);
        Point::new(offset.x / self.block.x, offset.y / self.block.y)
    }

    pub fn cells(self) -> Rect {
        self.under(self.view)
    }

    /// The cells that hold a window of a region that is in view, some more than once.
    pub fn covered_by(self, region: &Region) -> impl Iterator<Item = Point> {
        let rects = region.rects().iter();
        rects.flat_map(move |&rect| self.under(rect).points())
    }

    /// The cells that hold some of these windows.
    pub(crate) fn under(self, windows: Rect) -> Rect {
        let first = self.cell(Point::new(windows.left, windows.top));
        let last = self.cell(Point::new(windows.right, windows.bottom));
        Rect {
            left: first.x,
            top: first.y,
            right: last.x,
            bottom: last.y,
        }
    }
}
