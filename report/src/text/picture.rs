//! The end of a game, drawn in the terminal.
//!
//! Few buildings fit a terminal with a cell for each window. So the picture shows the windows that were
//! possible on the first turn on which those fit and the bot jumped among them, and the jumps from then on.
//! If there is no such turn, it shows the whole building, with a cell for each block of windows.

use std::collections::HashSet;
use std::io::{self, Write};

use engine::game::{Bomb, Record, Tiling};
use shared::{Point, Rect};

use super::style::{BAD, BOLD, DIM, ODD};

/// With the labels, that many cells fit a terminal of 80 columns and 24 rows.
const ROOM: Point = Point::new(24, 12);

pub(super) fn draw(out: &mut dyn Write, record: &Record) -> io::Result<()> {
    let (first_turn, view) = first_turn_and_view(record);
    let tiling = Tiling::new(view, ROOM);
    let cell_of = |window: Point| view.contains(window).then(|| tiling.cell(window));
    let jumps = Vec::from_iter(record.steps().skip(first_turn as usize - 1));
    let possible = HashSet::<Point>::from_iter(tiling.covered_by(&record.left_possible()));
    let bomb = (!matches!(record.bomb, Bomb::Unknown(_))).then(|| record.bomb.window());
    let label = |cell: Point| {
        let is_here = |window: Option<Point>| window.and_then(cell_of) == Some(cell);
        let jump = jumps.iter().find(|step| is_here(step.landing));
        let number = jump.map(|step| step.number.to_string());
        let (text, style) = match number.as_deref() {
            _ if is_here(bomb) => ("*", BAD),
            _ if is_here(Some(record.game.start())) => ("S", BOLD),
            Some(number) => (number, BOLD),
            None if possible.contains(&cell) => ("#", ODD),
            None => (".", DIM),
        };
        format!("{style}{text:>3}{style:#}")
    };

    let scale = match tiling.block {
        Point { x: 1, y: 1 } if first_turn == 1 => String::new(),
        Point { x: 1, y: 1 } => format!(", from turn {first_turn} on"),
        Point { x, y } => format!(", {x}x{y} windows a cell"),
    };
    writeln!(out, "\n{DIM}{view}{scale}{DIM:#}")?;
    let cells = tiling.cells();
    for row in 0..cells.height() {
        let labels = (0..cells.width()).map(|column| label(Point::new(column, row)));
        let y = view.top + row * tiling.block.y;
        writeln!(out, "{DIM}{y:>5}{DIM:#}{}", String::from_iter(labels))?;
    }
    writeln!(
        out,
        "{DIM}S start  1 jump  * bomb  # still possible  . ruled out{DIM:#}"
    )
}

fn first_turn_and_view(record: &Record) -> (u32, Rect) {
    let building = (1, record.game.grid().rect());
    let narrowed = record.steps().filter_map(|step| {
        let bounds = step.knowledge.possible.bounds()?;
        bounds
            .contains(step.landing?)
            .then_some((step.number, bounds))
    });
    let fits = |view: &Rect| view.width() <= ROOM.x && view.height() <= ROOM.y && view.area() > 1;
    let mut views = [building].into_iter().chain(narrowed);
    views.find(|(_, view)| fits(view)).unwrap_or(building)
}
