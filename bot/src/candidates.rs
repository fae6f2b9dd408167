//! The jumps worth weighing: about two hundred, out of up to a hundred million.
//!
//! A longer jump along a ray pushes the cut further on, which moves weight from the warmer
//! side to the colder one. Bisection finds the length at which the two balance:
//!
//! ```text
//!               # #|# # #
//!     @ - - - - # #|# # # - - - o - - - ray
//!             # # #|# #
//!           colder | warmer
//! ```
//!
//! Late in the game it matters more to land on a window, or to cut right through some, which
//! makes `SAME` a third outcome. A few windows each offer those jumps too.
//!
//! It costs at most 14 splits on each of the 32 rays.

use shared::{Grid, Point};

use crate::split::Split;

/// The rays pass through the border of a square that reaches this far from its centre.
const FAN: i32 = 4;

/// The most windows that offer jumps of their own.
const PIVOTS: usize = 16;

/// The candidates, best first. With `must_learn`, only those sure to rule out a window.
/// Either way they include a landing on one of `windows`.
pub(crate) fn ranked(grid: Grid, here: Point, windows: &[Point], must_learn: bool) -> Vec<Point> {
    let mut jumps: Vec<(Point, Split)> = candidates(grid, here, windows)
        .into_iter()
        .map(|to| (to, Split::new(grid, here, to, windows)))
        .filter(|(_, split)| !must_learn || split.is_informative())
        .collect();
    jumps.sort_by_key(|(_, split)| split.cost());
    jumps.into_iter().map(|(to, _)| to).collect()
}

fn candidates(grid: Grid, here: Point, windows: &[Point]) -> Vec<Point> {
    let mut jumps = Vec::new();
    for ray in rays() {
        let ahead = |p: &Point| (p.x - here.x) * ray.x + (p.y - here.y) * ray.y > 0;
        if windows.iter().any(ahead) {
            jumps.extend(balance(grid, here, ray, windows));
        }
    }
    for &pivot in windows.iter().step_by(windows.len() / PIVOTS + 1) {
        jumps.push(pivot);
        jumps.extend(symmetries(here - pivot).map(|step| pivot + step));
    }
    jumps.retain(|&to| to != here && grid.contains(to));
    jumps.sort_unstable();
    jumps.dedup();
    jumps
}

fn rays() -> impl Iterator<Item = Point> {
    (-FAN..FAN)
        .flat_map(|i| [(FAN, i), (-i, FAN), (-FAN, -i), (i, -FAN)])
        .map(|(x, y)| Point::new(x, y))
}

/// The last jump along `ray` whose warmer side is the heavier, and the one after it.
fn balance(grid: Grid, here: Point, ray: Point, windows: &[Point]) -> [Point; 2] {
    // A ray that meets a wall slides along it, so none is wasted on a thin building.
    let along = |length: i32| {
        let x = (here.x + ray.x * length / FAN).clamp(0, grid.width() - 1);
        let y = (here.y + ray.y * length / FAN).clamp(0, grid.height() - 1);
        Point::new(x, y)
    };
    let (mut short, mut long) = (0, grid.width().max(grid.height()));
    while long - short > 1 {
        let middle = (short + long) / 2;
        let split = Split::new(grid, here, along(middle), windows);
        if split.warmer > split.colder {
            short = middle;
        } else {
            long = middle;
        }
    }
    [along(short), along(long)]
}

/// The seven other steps of the same length that turning and flipping the grid give.
fn symmetries(Point { x, y }: Point) -> [Point; 7] {
    let flipped = [
        (-x, y),
        (x, -y),
        (y, x),
        (-y, -x),
        (-x, -y),
        (y, -x),
        (-y, x),
    ];
    flipped.map(|(x, y)| Point::new(x, y))
}
