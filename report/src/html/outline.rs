//! Shapes for a page to draw. Window `x,y` is the square from `(x, y)` to `(x+1, y+1)`.

use shared::{Grid, Line, Point, Rect, Region};

/// More rectangles than this would make a page too large, and be too thin to see.
const MAX_RECTS: usize = 160;
const SAMPLED_ROWS: i32 = 80;

/// Polygons, each a flat list of coordinates: exact, or else the outline of sampled rows.
pub(super) fn polygons(region: &Region) -> Vec<Vec<i32>> {
    let bounds = match region.bounds() {
        Some(bounds) if region.rects().len() > MAX_RECTS => bounds,
        _ => return region.rects().iter().map(|&rect| around(&[rect])).collect(),
    };
    let gap = bounds.height() / SAMPLED_ROWS;
    let mut kept: Vec<Rect> = Vec::new();
    for row in region.rects().chunk_by(|a, b| a.top == b.top) {
        let band = Rect {
            right: row[row.len() - 1].right,
            ..row[0]
        };
        if band.bottom == bounds.bottom
            || kept
                .last()
                .is_none_or(|last| band.bottom - last.bottom >= gap)
        {
            kept.push(band);
        }
    }
    vec![around(&kept)]
}

/// Down the left sides and up the right ones.
fn around(bands: &[Rect]) -> Vec<i32> {
    let down = bands
        .iter()
        .flat_map(|band| [band.left, band.top, band.left, band.bottom + 1]);
    let up = bands
        .iter()
        .rev()
        .flat_map(|band| [band.right + 1, band.bottom + 1, band.right + 1, band.top]);
    down.chain(up).collect()
}

/// The line that a jump cuts along, from one side of the building to the other. A jump in
/// place has none.
pub(super) fn cut(grid: Grid, from: Point, to: Point) -> Option<Vec<f64>> {
    let Line { a, b, c } = Line::bisector(from, to);
    // The rules measure from the middle of a window.
    let (a, b, c) = (a as f64, b as f64, c as f64 - (a + b) as f64 / 2.0);
    let (width, height) = (f64::from(grid.width()), f64::from(grid.height()));
    // Where it meets each wall. For a wall that it runs along, this is not finite.
    let on_sides = [0.0, width].map(|x| [x, -(a * x + c) / b]);
    let on_ends = [0.0, height].map(|y| [-(b * y + c) / a, y]);
    let within = |&[x, y]: &[f64; 2]| (0.0..=width).contains(&x) && (0.0..=height).contains(&y);
    let mut ends = on_sides.into_iter().chain(on_ends).filter(within);
    let first = ends.next()?;
    Some([first, ends.find(|&end| end != first)?].concat())
}
