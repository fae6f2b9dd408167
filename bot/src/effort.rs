//! How hard a position is, in a unit that a perfect jump halves.
//!
//! A cut along a column takes that column out, since it would answer `SAME`: 7 columns go to 3,
//! and then to 1. So what halves is `(w + 1)·(h + 1)`, or windows + columns + rows + 1.
//!
//! To cut a region, the bot must jump to its own mirror image on the far side. When that is
//! outside the building, a jump is lost on coming closer, which doubles the effort:
//!
//! ```text
//!     | # # # # # . . . . . @ . . . . . . |
//!       `-------' the mirror image of @ in these windows is beyond the left wall
//! ```

use shared::{Grid, Point};

use crate::sample::Run;

/// The extra effort when there is little room to mirror, even with no wall in the way yet.
const HEMMED: f32 = 0.4;
/// The extra effort in a corner, where only slanted cuts are left.
const CORNER: f32 = 0.3;
/// The extra effort far away. From close by, a jump can cut and land on a window at once.
const FAR: f32 = 0.2;

/// A number of windows, and the rectangle around them.
#[derive(Clone, Copy, Default)]
pub(crate) struct Outline {
    pub(crate) count: i32,
    left: i32,
    right: i32,
    top: i32,
    bottom: i32,
}

impl Outline {
    /// Adds a run of windows. Runs must come from the top down.
    pub(crate) fn add(&mut self, Run { y, left, right }: Run) {
        if self.count == 0 {
            (self.left, self.right, self.top) = (left, right, y);
        }
        // Not `min` and `max`: without optimisation, each would stay a call.
        if left < self.left {
            self.left = left;
        }
        if right > self.right {
            self.right = right;
        }
        self.bottom = y;
        self.count += right - left + 1;
    }

    /// The effort of finding the bomb from `here`, when each window stands for `stride`.
    pub(crate) fn effort(&self, grid: Grid, here: Point, stride: usize) -> f32 {
        let count = self.count as f32 * stride as f32;
        if count <= 1.0 {
            return 4.0 * count; // no wall is in the way of a landing
        }
        let x = Axis::new(self.left, self.right, here.x, grid.width());
        let y = Axis::new(self.top, self.bottom, here.y, grid.height());
        let length = x.length.max(y.length);
        let mut size = count + x.length.min(count) + y.length.min(count) + 1.0;
        if x.length.min(y.length) == 2.0 {
            size += length.min(count); // two lines take as many cuts as three
        }

        // A slanted cut leads round a wall, until the distance nears the building's short side.
        let distance_2 = x.distance_2 + y.distance_2;
        let reach = grid.width().min(grid.height()) as f32 * 0.75;
        let hemmed = step(distance_2 * distance_2, (reach * reach) * (reach * reach));
        let ahead = if x.distance_2 > y.distance_2 { x } else { y };
        let corner = (1.0 - hemmed) * CORNER * x.loss.min(y.loss);
        let walls = hemmed * ahead.loss + corner + HEMMED * hemmed;
        size * (1.0 + walls) * (1.0 + FAR * step(distance_2, 0.5 * length * length))
    }
}

/// Rises smoothly from 0 to 1 as `value` passes `middle`.
fn step(value: f32, middle: f32) -> f32 {
    value / (value + middle)
}

/// A position, seen along x or y alone.
#[derive(Clone, Copy)]
struct Axis {
    length: f32,
    /// The squared distance from the bot to a typical window.
    distance_2: f32,
    /// The share of a jump that the walls would cost, if there were no way round them.
    loss: f32,
}

impl Axis {
    fn new(low: i32, high: i32, here: i32, side: i32) -> Self {
        let (length, image) = ((high - low + 1) as f32, low + high - here);
        let jump = (image - here) as f32;
        // Later cuts move the bot and its image about. With no room for that, a third is lost.
        let room = |at: i32| at.min(side - 1 - at) as f32;
        let relief = (1.2 * room(image)).min(0.5 * room(here)) / length;
        Self {
            length,
            distance_2: (jump * jump + length * length) / 4.0,
            loss: (0.33 - relief).clamp(0.0, 1.0),
        }
    }
}
