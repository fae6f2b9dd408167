//! The building, drawn in the terminal.
//!
//! A cell stands for a block of windows, so the late jumps of a large game would all fall in
//! one. The picture is therefore a series of panels, each zoomed in on what the last one left.

use std::io::{self, Write};

use shared::{Point, Rect, Region};
use terminal_size::{Height, Width, terminal_size};

use super::terminal::{BAD, BOLD, DIM, ODD};
use crate::game::{Bomb, Record};

/// Characters for a row's label, and for a cell.
const MARGIN: usize = 5;
const CELL: usize = 3;

pub(super) fn draw(out: &mut dyn Write, record: &Record) -> io::Result<()> {
    let (width, height) =
        terminal_size().map_or((80, 24), |(Width(width), Height(height))| (width, height));
    let columns = (i32::from(width) - MARGIN as i32 - 1) / CELL as i32;
    let room = Point::new(columns.clamp(2, 24), (i32::from(height) - 8).clamp(4, 12));
    let mut panel = Panel::new(record.game.setup.grid.rect(), room, record.game.bombs());
    panel.marks.push((record.game.setup.start, 0));
    for step in record.steps() {
        let possible = step.trail.possible;
        let closer = Panel::new(
            possible.bounds().unwrap_or(panel.view),
            room,
            possible.clone(),
        );
        if panel.is_much_coarser_than(&closer) {
            std::mem::replace(&mut panel, closer).print(out, &possible, record.bomb)?;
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
    view: Rect,
    /// Windows in a cell, across and down.
    block: Point,
    /// Possible when the panel begins.
    before: Region,
    /// Jumps by number; the start is 0.
    marks: Vec<(Point, u32)>,
}

impl Panel {
    fn new(view: Rect, room: Point, before: Region) -> Self {
        let block = Point::new(
            (view.width() - 1) / room.x + 1,
            (view.height() - 1) / room.y + 1,
        );
        Self {
            view,
            block,
            before,
            marks: Vec::new(),
        }
    }

    /// Worth a new panel: much sharper, or sharp at last.
    fn is_much_coarser_than(&self, other: &Self) -> bool {
        let (ours, theirs) = (
            self.block.x.max(self.block.y),
            other.block.x.max(other.block.y),
        );
        let has_jumps = self.marks.last().is_some_and(|&(_, number)| number > 0);
        has_jumps && (ours >= 10 * theirs && theirs > 3 || ours > 1 && theirs == 1)
    }

    fn cell(&self, window: Point) -> Option<Point> {
        let offset = window - Point::new(self.view.left, self.view.top);
        self.view
            .contains(window)
            .then(|| Point::new(offset.x / self.block.x, offset.y / self.block.y))
    }

    /// `after` is what was still possible when the panel ends.
    fn print(&self, out: &mut dyn Write, after: &Region, bomb: Bomb) -> io::Result<()> {
        let Rect {
            left,
            top,
            right,
            bottom,
        } = self.view;
        let last = Point::new((right - left) / self.block.x, (bottom - top) / self.block.y);
        let mut cells = vec![vec![(String::new(), DIM); last.x as usize + 1]; last.y as usize + 1];
        for (region, shade) in [(&self.before, (".", DIM)), (after, ("#", ODD))] {
            for rect in region.rects() {
                let corners = self
                    .cell(Point::new(rect.left, rect.top))
                    .zip(self.cell(Point::new(rect.right, rect.bottom)));
                let covered = corners.map(|(from, to)| Rect {
                    left: from.x,
                    top: from.y,
                    right: to.x,
                    bottom: to.y,
                });
                for cell in covered.into_iter().flat_map(Rect::points) {
                    cells[cell.y as usize][cell.x as usize] = (shade.0.to_owned(), shade.1);
                }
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
            let label = if *style == BOLD && text.len() < CELL {
                text.as_str()
            } else {
                ""
            };
            (*text, *style) = (format!("*{label}"), BAD);
        }

        let scale = match self.block {
            Point { x: 1, y: 1 } => String::new(),
            Point { x, y } => format!(", {x}x{y} a cell"),
        };
        writeln!(
            out,
            "\n{DIM}x {left}..{right}, y {top}..{bottom}{scale}{DIM:#}"
        )?;
        for (y, row) in (top..).step_by(self.block.y as usize).zip(cells) {
            let row: String = row
                .iter()
                .map(|(text, style)| format!("{style}{text:>CELL$}{style:#}"))
                .collect();
            writeln!(out, "{DIM}{y:>MARGIN$}{DIM:#}{row}")?;
        }
        if !unseen.is_empty() {
            writeln!(
                out,
                "{DIM}covered or out of view: {}{DIM:#}",
                ranges(&unseen)
            )?;
        }
        Ok(())
    }
}

/// "3, 5-9", cut short after a few.
fn ranges(numbers: &[u32]) -> String {
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).enumerate().take(5);
    let text = runs.map(|(index, run)| match run {
        _ if index == 4 => "...".to_owned(),
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    text.collect::<Vec<_>>().join(", ")
}
