//! A few hundred windows that stand in for a region of any size.
//!
//! The picks go down the region at an even pace, and each moves along its row by the golden
//! ratio of the row's length. That leaves no clumps and no stripes, so any line splits the
//! sample almost as it splits the region.
//!
//! ```text
//!     o . . . . . . .
//!     . . . . o . . .
//!     . o . . . . .
//!     . . . . . o
//! ```
//!
//! It costs one pass over the region's rectangles.

use shared::{Point, Region};

const SIZE: u64 = 512;

/// The fractional part of the golden ratio, in units of 2⁻³².
const GOLDEN: u64 = 0x9E37_79B9;

/// Evenly spread windows of `region`: all of them, when they are few.
pub(crate) fn sample(region: &Region) -> Vec<Point> {
    let count = region.count();
    if count <= SIZE {
        return region.points().collect();
    }
    let mut picks = Vec::new();
    let mut passed = 0;
    for rect in region.rects() {
        let (width, area) = (rect.width() as u64, rect.area());
        loop {
            let pick = picks.len() as u64;
            let index = (2 * pick + 1) * count / (2 * SIZE) - passed;
            if index >= area {
                break;
            }
            let x = (pick * GOLDEN % (1 << 32) * width) >> 32;
            let y = index / width;
            picks.push(Point::new(rect.left + x as i32, rect.top + y as i32));
        }
        passed += area;
    }
    picks
}
