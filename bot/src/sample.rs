//! The possible windows, row by row, in a form that is quick to cut.
//!
//! What is left of a row is a run of windows, and one division tells where a line crosses it.
//! So a cut is counted exactly, at a cost that does not depend on the length of the rows.
//!
//! ```text
//!     # # # #/# # .        4 + 2
//!     # # #/# # # #        3 + 4
//!     . #/# # # . .        1 + 3
//! ```
//!
//! A tall region is thinned out to evenly spaced runs, each of which stands for its neighbours.

use shared::{Line, Point, Region};

/// The most runs in a sample.
const MAX_RUNS: usize = 128;

/// The index of each clue in an array of three.
pub(crate) const COLDER: usize = 0;
pub(crate) const SAME: usize = 1;
pub(crate) const WARMER: usize = 2;

/// The windows `left..=right` of row `y`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    pub(crate) y: i32,
    pub(crate) left: i32,
    pub(crate) right: i32,
}

impl Run {
    /// Visits the non-empty pieces of this run, without the window `hole`.
    #[inline(always)]
    fn pass(mut self, hole: Point, clue: usize, visit: &mut impl FnMut(usize, Self)) {
        if self.y == hole.y && self.left <= hole.x && hole.x <= self.right {
            let right = hole.x - 1;
            if self.left <= right {
                visit(clue, Self { right, ..self });
            }
            self.left = hole.x + 1;
        }
        if self.left <= self.right {
            visit(clue, self);
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Sample {
    pub(crate) runs: Vec<Run>,
    /// How many runs of the region each of these stands for.
    pub(crate) stride: usize,
}

impl Sample {
    pub(crate) fn new(region: &Region) -> Self {
        let mut runs = Vec::new();
        for rect in region.rects() {
            let (left, right) = (rect.left, rect.right);
            runs.extend((rect.top..=rect.bottom).map(|y| Run { y, left, right }));
        }
        let stride = runs.len() / MAX_RUNS + 1;
        let runs = runs.into_iter().skip(stride / 2).step_by(stride).collect();
        Self { runs, stride }
    }

    /// How many windows there are in the runs.
    pub(crate) fn count(&self) -> usize {
        let lengths = self.runs.iter().map(|run| run.right - run.left + 1);
        lengths.sum::<i32>() as usize
    }

    /// Up to `most` windows, evenly spaced in reading order: all of them, when they are few.
    pub(crate) fn picks(&self, most: usize) -> Vec<Point> {
        let step = ((self.count() - 1) / most + 1) as i32;
        let (mut picks, mut skip) = (Vec::new(), step / 2);
        for &Run { y, left, right } in &self.runs {
            let mut x = left + skip;
            while x <= right {
                picks.push(Point::new(x, y));
                x += step;
            }
            skip = x - right - 1;
        }
        picks
    }

    /// The least and the greatest dot product of `ray` with a step from `here` to a window.
    pub(crate) fn span(&self, here: Point, ray: Point) -> (i32, i32) {
        let (mut near, mut far) = (i32::MAX, i32::MIN);
        for &Run { y, left, right } in &self.runs {
            let depth = |x: i32| (x - here.x) * ray.x + (y - here.y) * ray.y;
            near = near.min(depth(left)).min(depth(right));
            far = far.max(depth(left)).max(depth(right));
        }
        (near, far)
    }

    /// What each clue leaves after a jump, the most windows first.
    pub(crate) fn parts(&self, from: Point, to: Point) -> [Self; 3] {
        let stride = self.stride;
        let mut parts = [(); 3].map(|()| Vec::new());
        self.cut(from, to, |clue, run| parts[clue].push(run));
        let mut parts = parts.map(|runs| Self { runs, stride });
        parts.sort_by_key(|part| std::cmp::Reverse(part.count()));
        parts
    }

    /// Visits each piece of a run in reading order, with the clue that it gives. `to` is in none.
    pub(crate) fn cut(&self, from: Point, to: Point, mut visit: impl FnMut(usize, Run)) {
        // The line is oriented so that `a·x + b·y + c` never falls along a row.
        let (Line { a, b, c }, before, after) = if from.x <= to.x {
            (Line::bisector(from, to), COLDER, WARMER)
        } else {
            (Line::bisector(to, from), WARMER, COLDER)
        };
        // Casts and bare operators: without optimisation, each call here would stay a call.
        for &run in &self.runs {
            let Run { y, left, right } = run;
            let at_left = a * left as i64 + b * y as i64 + c;
            if at_left > 0 {
                run.pass(to, after, &mut visit);
            } else if at_left + a * ((right - left) as i64) < 0 {
                run.pass(to, before, &mut visit);
            } else if a == 0 {
                run.pass(to, SAME, &mut visit);
            } else {
                let x = left + (-at_left / a) as i32;
                let last = if at_left % a == 0 { x - 1 } else { x };
                let part = |left: i32, right: i32| Run { y, left, right };
                part(left, last).pass(to, before, &mut visit);
                part(last + 1, x).pass(to, SAME, &mut visit);
                part(x + 1, right).pass(to, after, &mut visit);
            }
        }
    }
}
