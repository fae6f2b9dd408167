//! The jumps worth evaluating: about a hundred, out of up to a hundred million.
//!
//! A longer jump along a ray pushes the cut further on, which moves effort from the warmer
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

use shared::{Grid, Point};

use crate::effort::Outline;
use crate::sample::{Sample, COLDER, SAME, WARMER};

/// The rays to try pass through the border of a square that reaches this far from its centre.
const FAN: i32 = 2;
/// The most windows for which a landing and a cut are tried.
const PIVOTS: usize = 8;

#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub(crate) to: Point,
    /// The effort that the worst clue leaves, and a small share of the other clues' effort to break ties.
    pub(crate) cost: f32,
    /// The most sampled windows that a clue leaves.
    pub(crate) most: usize,
}

/// The candidates, best first. They include a landing on a possible window.
pub(crate) fn ranked(grid: Grid, here: Point, sample: &Sample) -> Vec<Candidate> {
    let mut jumps = pivot_jumps(grid, here, sample);
    let balanced = rays().filter_map(|ray| balance(grid, here, ray, sample));
    jumps.extend(balanced.flatten());
    jumps.retain(|&to| to != here);
    jumps.sort_unstable();
    jumps.dedup();
    let weigh = |to: Point| {
        let parts = outlines(here, to, sample);
        let effort = |clue: usize| parts[clue].effort(grid, to, sample.stride);
        let (a, b, c) = (effort(COLDER), effort(SAME), effort(WARMER));
        let cost = a.max(b).max(c) + 0.001 * (a * a + b * b + c * c).sqrt();
        let most = parts[0].count.max(parts[1].count).max(parts[2].count) as usize;
        Candidate { to, cost, most }
    };
    let mut candidates: Vec<Candidate> = jumps.into_iter().map(weigh).collect();
    candidates.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    candidates
}

/// What each clue would leave after a jump.
pub(crate) fn outlines(from: Point, to: Point, sample: &Sample) -> [Outline; 3] {
    let mut parts = [Outline::default(); 3];
    sample.cut(from, to, |clue, run| parts[clue].add(run));
    parts
}

/// Landings on a few windows, and then cuts right through them.
pub(crate) fn pivot_jumps(grid: Grid, here: Point, sample: &Sample) -> Vec<Point> {
    let pivots = sample.picks(PIVOTS);
    let mut jumps = pivots.clone();
    for pivot in pivots {
        jumps.extend(symmetries(here - pivot).map(|step| pivot + step));
    }
    jumps.retain(|&to| grid.contains(to));
    jumps
}

fn rays() -> impl Iterator<Item = Point> {
    (-FAN..FAN)
        .flat_map(|i| [(FAN, i), (-i, FAN), (-FAN, -i), (i, -FAN)])
        .map(|(x, y)| Point::new(x, y))
}

/// The last jump along `ray` whose warmer side is the harder, and the one after it. `None`
/// when the ray leads away from every window.
fn balance(grid: Grid, here: Point, ray: Point, sample: &Sample) -> Option<[Point; 2]> {
    let straight = |length: i32| here + Point::new(ray.x * length / FAN, ray.y * length / FAN);
    // A ray that meets a wall slides along it, so none is wasted on a thin building.
    let along = |length: i32| {
        let Point { x, y } = straight(length);
        Point::new(x.clamp(0, grid.width() - 1), y.clamp(0, grid.height() - 1))
    };
    let (near, far) = sample.span(here, ray);
    if far <= 0 {
        return None;
    }
    // Off the walls, the cut meets the windows only between these lengths.
    let length = |depth: i32| 2 * FAN * depth / (ray.x * ray.x + ray.y * ray.y);
    let (mut short, mut long) = ((length(near) - 1).max(0), length(far) + 2);
    if !grid.contains(straight(long)) {
        (short, long) = (0, grid.width().max(grid.height()));
    }
    while long - short > 1 {
        let middle = (short + long) / 2;
        let to = along(middle);
        let [colder, _, warmer] = outlines(here, to, sample);
        let effort = |part: Outline| part.effort(grid, to, sample.stride);
        if warmer.count > 0 && (colder.count == 0 || effort(warmer) > effort(colder)) {
            short = middle;
        } else {
            long = middle;
        }
    }
    Some([along(short), along(long)])
}

/// The seven other steps of the same length that turning and flipping the grid give.
fn symmetries(Point { x, y }: Point) -> impl Iterator<Item = Point> {
    let flips = [(-x, y), (x, -y), (y, x), (-y, -x)];
    let turns = [(-x, -y), (y, -x), (-y, x)];
    let steps = flips.into_iter().chain(turns);
    steps.map(|(x, y)| Point::new(x, y))
}
