//! The building, drawn in the terminal.
//!
//! A cell stands for a block of windows, so the late jumps of a large game would all fall in
//! one. The picture is therefore a series of panels, each zoomed in on what the last one left.

use std::io::{self, Write};

use engine::game::{Bomb, Record, Tiling};
use shared::{Point, Rect, Region};

use super::style::{BAD, BOLD, DIM, ODD, number_ranges};

/// Characters for a row's label, and for a cell.
const MARGIN: usize = 5;
const CELL: usize = 3;

/// The terminal's size, in characters.
#[derive(Clone, Copy)]
pub struct Screen {
    pub columns: u16,
    pub rows: u16,
}

impl Default for Screen {
    fn default() -> Self {
        Self {
            columns: 80,
            rows: 24,
        }
    }
}

pub(super) fn draw(out: &mut dyn Write, record: &Record, screen: Screen) -> io::Result<()> {
    let columns = (i32::from(screen.columns) - MARGIN as i32 - 1) / CELL as i32;
    let room = Point::new(
        columns.clamp(2, 24),
        (i32::from(screen.rows) - 8).clamp(4, 12),
    );
    let whole = Tiling::new(record.game.grid().rect(), room);
    let mut panel = Panel::new(whole, record.game.bombs());
    panel.marks.push((record.game.start(), 0));
    for step in record.steps() {
        let possible = step.knowledge.possible;
        let closer = Tiling::new(possible.bounds().unwrap_or(panel.tiling.view), room);
        if panel.is_much_coarser_than(closer) {
            panel.print(out, &possible, record.bomb)?;
            panel = Panel::new(closer, possible);
        }
        panel
            .marks
            .extend(step.landing.map(|landing| (landing, step.number)));
    }
    panel.print(out, &record.left_possible(), record.bomb)?;
    let bomb = if matches!(record.bomb, Bomb::Unknown(_)) {
        ""
    } else {
        "  * bomb"
    };
    writeln!(out, "{DIM}S start  1 jump{bomb}")?;
    writeln!(out, "# still possible  . ruled out in this view")?;
    writeln!(out, "blank: ruled out before this view{DIM:#}")
}

struct Panel {
    tiling: Tiling,
    /// Possible when the panel begins.
    before: Region,
    /// Jumps by number; the start is 0.
    marks: Vec<(Point, u32)>,
}

impl Panel {
    fn new(tiling: Tiling, before: Region) -> Self {
        Self {
            tiling,
            before,
            marks: Vec::new(),
        }
    }

    /// Worth a new panel: much sharper, or sharp at last.
    fn is_much_coarser_than(&self, other: Tiling) -> bool {
        let [ours, theirs] = [self.tiling.block, other.block].map(|block| block.x.max(block.y));
        let has_jumps = self.marks.last().is_some_and(|&(_, number)| number > 0);
        has_jumps && (ours >= 10 * theirs && theirs > 3 || ours > 1 && theirs == 1)
    }

    fn cell(&self, window: Point) -> Option<Point> {
        let in_view = self.tiling.view.contains(window);
        in_view.then(|| self.tiling.cell(window))
    }

    /// `after` is what was still possible when the panel ends.
    fn print(&self, out: &mut dyn Write, after: &Region, bomb: Bomb) -> io::Result<()> {
        let Rect {
            left,
            top,
            right,
            bottom,
        } = self.tiling.view;
        let size = self.tiling.cells();
        let blank_row = vec![(String::new(), DIM); size.width() as usize];
        let mut cells = vec![blank_row; size.height() as usize];
        for (region, shade) in [(&self.before, (".", DIM)), (after, ("#", ODD))] {
            for cell in self.tiling.covered_by(region) {
                cells[cell.y as usize][cell.x as usize] = (shade.0.to_owned(), shade.1);
            }
        }
        let mut unseen = Vec::new();
        for &(window, number) in &self.marks {
            match self
                .cell(window)
                .map(|cell| &mut cells[cell.y as usize][cell.x as usize])
            {
                Some(cell) if cell.1 != BOLD => {
                    *cell = (
                        if number == 0 {
                            "S".to_owned()
                        } else {
                            number.to_string()
                        },
                        BOLD,
                    )
                }
                _ => unseen.push(number),
            }
        }
        if let Bomb::Fixed(bomb) | Bomb::Evasive(bomb) = bomb
            && let Some(cell) = self.cell(bomb)
        {
            let (text, style) = &mut cells[cell.y as usize][cell.x as usize];
            let mark = Some(text.as_str()).filter(|_| *style == BOLD);
            // A full cell would run into its neighbour, or into the row's label.
            let label = mark.filter(|mark| mark.len() + 1 < CELL);
            let covered = mark
                .filter(|_| label.is_none())
                .and_then(|mark| mark.parse::<u32>().ok());
            unseen.extend(covered);
            unseen.sort_unstable();
            (*text, *style) = (format!("*{}", label.unwrap_or_default()), BAD);
        }

        let scale = match self.tiling.block {
            Point { x: 1, y: 1 } => String::new(),
            Point { x, y } => format!(", {x}x{y} a cell"),
        };
        writeln!(
            out,
            "\n{DIM}x {left}..{right}, y {top}..{bottom}{scale}{DIM:#}"
        )?;
        for (y, row) in (top..).step_by(self.tiling.block.y as usize).zip(cells) {
            let row: String = row
                .iter()
                .map(|(text, style)| format!("{style}{text:>CELL$}{style:#}"))
                .collect();
            writeln!(out, "{DIM}{y:>MARGIN$}{DIM:#}{row}")?;
        }
        if !unseen.is_empty() {
            writeln!(
                out,
                "{DIM}jumps hidden under another, or out of view: {}{DIM:#}",
                number_ranges(&unseen)
            )?;
        }
        Ok(())
    }
}
