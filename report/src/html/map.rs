//! The map of one building.

use engine::game::Record;
use engine::run::verify::{Cell, Map, Survey};
use serde::Serialize;
use shared::Point;
use ts_rs::TS;

use crate::PlayCommand;
use crate::json::pair;

/// A picture shows no pattern if its cells' mean jumps differ by less than this.
const LEAST_DIFFERENCE: f64 = 0.5;
/// Stands for the bomb in a command. It is quoted as any window is, but no building has it.
const ANY_BOMB: &str = "99999,99999";

/// What map.js shows.
#[derive(Serialize, TS)]
pub(super) struct Drawing {
    size: [i32; 2],
    start: [i32; 2],
    jumps_allowed: u32,
    caption: String,
    /// The cells are dots, as their colours say nothing of the windows between them.
    is_sample: bool,
    /// The windows in a cell, across and down.
    block: [i32; 2],
    /// Those with a bomb tried, in reading order.
    cells: Vec<Tally>,
    /// What comes before the bomb, and what after.
    command: Vec<String>,
}

/// A map has thousands of cells, so they go without keys. `cellOf` in map.js names the values.
type Tally = (WorstBomb, u32, u32, u32, Option<f64>, u32, u32);
type WorstBomb = (i32, i32, Option<u16>, Option<usize>);

impl Drawing {
    /// `games` are those that the report can open, with their numbers. An error says why there is no map.
    pub(super) fn new(
        survey: &Survey,
        map: &Map,
        games: &[(&Record, usize)],
        command: PlayCommand,
    ) -> Result<Self, &'static str> {
        let losses = |cell: &Cell| u64::from(cell.lost + cell.chosen_lost);
        let means = || map.cells.iter().filter_map(Cell::mean);
        let spread = means().fold(0.0, f64::max) - means().fold(f64::INFINITY, f64::min);
        if map.cells.iter().map(losses).sum::<u64>() != survey.lost() {
            return Err("a loss showed only when its game was played again");
        } else if survey.tally.worst().is_none() {
            return Err("every bomb was lost");
        } else if spread < LEAST_DIFFERENCE && survey.lost() == 0 {
            return Err("the jumps are about the same wherever a bomb was tried");
        }
        let command = command.with_bomb(survey.game, ANY_BOMB);
        let is_sample = !survey.covers_every_bomb();
        Ok(Self {
            size: [survey.game.grid().width(), survey.game.grid().height()],
            start: pair(survey.game.start()),
            jumps_allowed: survey.game.jumps(),
            caption: caption(map.tiling.block, is_sample),
            is_sample,
            block: pair(map.tiling.block),
            cells: map.cells.iter().filter_map(|it| tally(it, games)).collect(),
            command: command.splitn(2, ANY_BOMB).map(str::to_owned).collect(),
        })
    }
}

fn caption(block: Point, is_sample: bool) -> String {
    let (mark, extent) = match is_sample {
        false => ("cell", ""),
        true => (
            "dot",
            " The dots are random bombs. A bomb that was picked to be hard has no dot, and only a ring if it was lost.",
        ),
    };
    let meaning = match block {
        Point { x: 1, y: 1 } => "A shade gives the jumps that a bomb took.".to_owned(),
        Point { x, y } => format!(
            "A {mark} holds the bombs tried in {x}x{y} windows. Those lost fill their share of it, and a shade gives the mean jumps of the rest."
        ),
    };
    format!("{meaning} X runs across and Y down, and S is the start.{extent}")
}

/// `None` if no bomb was tried in the cell.
fn tally(cell: &Cell, games: &[(&Record, usize)]) -> Option<Tally> {
    let worst = cell.worst?;
    let game = games.iter().find(|(it, _)| it.bomb.window() == worst.bomb);
    Some((
        (worst.bomb.x, worst.bomb.y, worst.jumps, game.map(|it| it.1)),
        cell.won(),
        cell.lost - cell.unreached,
        cell.unreached,
        cell.mean().map(|mean| (mean * 10.0).round() / 10.0),
        cell.chosen,
        cell.chosen_lost,
    ))
}
