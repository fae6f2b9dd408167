//! Chooses the jump whose heaviest outcome is lightest.

use shared::{Grid, Line, Point};

pub(crate) fn aim(grid: Grid, here: Point, windows: &[Point]) -> Point {
    let (w, h) = (grid.width(), grid.height());
    let weigh = |to: Point| {
        let Line { a, b, c } = Line::bisector(here, to);
        let (left, right) = ((to.x / 2).min(to.x - h), ((w - 1 + to.x) / 2).max(to.x + h));
        let (top, bottom) = ((to.y / 2).min(to.y - w), ((h - 1 + to.y) / 2).max(to.y + w));
        let mut parts = [0i64; 3];
        for p in windows.iter().filter(|&&p| p != to) {
            let free = left <= p.x && p.x <= right && top <= p.y && p.y <= bottom;
            let side = (a * i64::from(p.x) + b * i64::from(p.y) + c).signum() + 1;
            parts[side as usize] += if free { 1 } else { 3 };
        }
        parts
    };
    let mut best = ((i64::MAX, 0), here);
    let mut consider = |to: Point| {
        let [cold, same, warm] = weigh(to);
        let score = (
            cold.max(same).max(warm),
            cold * cold + same * same + warm * warm,
        );
        if to != here {
            best = best.min((score, to));
        }
        warm > cold
    };
    for &window in windows.iter().step_by(windows.len() / 16 + 1) {
        consider(window);
    }
    for i in -4..4 {
        for (dx, dy) in [(4, i), (-i, 4), (-4, -i), (i, -4)] {
            let (mut low, mut high) = (0, w.max(h));
            while high - low > 1 {
                let t = (low + high) / 2;
                let x = (here.x + dx * t / 4).clamp(0, w - 1);
                let y = (here.y + dy * t / 4).clamp(0, h - 1);
                if consider(Point::new(x, y)) {
                    low = t;
                } else {
                    high = t;
                }
            }
        }
    }
    best.1
}
