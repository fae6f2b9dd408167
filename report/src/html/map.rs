//! The map of one building.

use engine::run::verify::{Cell, Map, Survey, Tried};
use serde::Serialize;
use shared::Point;

use crate::PlayCommand;
use crate::json::game::building;
use crate::json::pair;
use crate::text::phrases::describe;

/// How many bombs are listed under a map.
const LISTED: usize = 8;
/// A picture shows no pattern if its cells' mean jumps differ by less than this.
const LEAST_DIFFERENCE: f64 = 0.5;
/// Stands for the bomb in a command. It is quoted as any window is, but no building has it.
const ANY_BOMB: &str = "99999,99999";

/// X, Y and the jumps. A map has thousands, so they and the cells go without keys.
type Bomb = (i32, i32, Option<u16>);
/// The bombs that were won, late and otherwise lost; the mean jumps of those won; the worst; and apart from
/// those counts, the chosen bombs and how many of them were lost.
type Tally = (u32, u32, u32, Option<f64>, Vec<Bomb>, u32, u32);

/// See `JumpMap` in map.js.
#[derive(Serialize)]
pub(super) struct Drawing {
    #[serde(flatten)]
    building: serde_json::Value,
    title: String,
    pub facts: String,
    caption: String,
    is_sample: bool,
    block: [i32; 2],
    /// Empty if the picture would tell nothing. `facts` then says why.
    cells: Vec<Tally>,
    worst: Vec<Bomb>,
    command: Vec<String>,
}

impl Drawing {
    /// `None` if no bomb was tried, or if the map lacks a loss that only a repeated game showed.
    pub(super) fn new(survey: &Survey, command: PlayCommand) -> Option<Self> {
        let map = survey.tally.map.as_ref()?;
        let cells: Vec<_> = map
            .cells
            .iter()
            .filter(|cell| cell.tried + cell.chosen > 0)
            .collect();
        let lost: u64 = cells
            .iter()
            .map(|cell| u64::from(cell.lost + cell.chosen_lost))
            .sum();
        if cells.is_empty() || lost != survey.lost() {
            return None;
        }
        let command = command.with_bomb(survey.game, ANY_BOMB);
        let is_sample = !survey.covers_every_bomb();
        let sameness = sameness(&cells, survey);
        let shown = cells.into_iter().filter(|_| sameness.is_none());
        Some(Self {
            building: building(survey.game),
            title: describe(survey.game),
            facts: sameness.map_or(String::new(), |why| {
                format!("There is no map, since {why}.")
            }),
            caption: caption(map.tiling.block, is_sample),
            is_sample,
            block: pair(map.tiling.block),
            cells: shown.map(tally).collect(),
            worst: listed(map, lost, survey.game.jumps()),
            command: command.splitn(2, ANY_BOMB).map(str::to_owned).collect(),
        })
    }

    pub(super) fn has_picture(&self) -> bool {
        !self.cells.is_empty()
    }
}

/// Why a picture of these cells would be all one colour, if it would.
fn sameness(cells: &[&Cell], survey: &Survey) -> Option<&'static str> {
    let means = || cells.iter().filter_map(|cell| cell.mean());
    let spread = means().fold(0.0, f64::max) - means().fold(f64::INFINITY, f64::min);
    if survey.tally.worst().is_none() {
        Some("every bomb was lost")
    } else if spread < LEAST_DIFFERENCE && survey.lost() == 0 {
        Some("the jumps are about the same wherever a bomb was tried")
    } else {
        None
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

fn tally(cell: &Cell) -> Tally {
    let mean = cell.mean().map(|mean| (mean * 10.0).round() / 10.0);
    let (late, worst) = (cell.lost - cell.unreached, cell.worst().map(bomb));
    (
        cell.won(),
        late,
        cell.unreached,
        mean,
        worst.collect(),
        cell.chosen,
        cell.chosen_lost,
    )
}

fn bomb(Tried { bomb, jumps }: Tried) -> Bomb {
    (bomb.x, bomb.y, jumps)
}

/// The worst bombs, and only lost ones if any was `lost`. Those with a game to watch come first.
fn listed(map: &Map, lost: u64, limit: u32) -> Vec<Bomb> {
    let mut bombs = map.worst();
    bombs.retain(|tried| lost == 0 || tried.jumps.is_none_or(|jumps| u32::from(jumps) > limit));
    bombs.sort_by_key(|tried| map.games().all(|game| game.bomb.window() != tried.bomb));
    bombs.into_iter().take(LISTED).map(bomb).collect()
}
