//! The map of one building.

use engine::run::verify::{Map, Survey, Tried};
use serde::Serialize;

use crate::PlayCommand;
use crate::json::game::Building;
use crate::json::pair;
use crate::text::phrases::describe;

/// How many bombs are listed under a map.
const LISTED: usize = 8;
/// Stands for the bomb in a command. It is quoted as any window is, but no building has it.
const ANY_BOMB: &str = "99999,99999";

/// X, Y and the jumps. A map has thousands, so they and the cells go without keys.
type Bomb = (i32, i32, Option<u16>);

/// See `JumpMap` in map.js.
#[derive(Serialize)]
pub(super) struct Drawing {
    #[serde(flatten)]
    building: Building,
    pub title: String,
    /// It is folded away until it is asked for.
    pub is_aside: bool,
    pub facts: Vec<String>,
    block: [i32; 2],
    cells: Vec<(u32, u32, Option<f64>, Vec<Bomb>)>,
    worst: Vec<Bomb>,
    command: Vec<String>,
}

impl Drawing {
    /// `None` if no bomb was tried.
    pub(super) fn new(survey: &Survey, command: PlayCommand) -> Option<Self> {
        let map = survey.tally.map.as_ref()?;
        let tried = map.cells.iter().filter(|cell| cell.tried > 0);
        let cells = tried.map(|cell| {
            let mean = cell.mean().map(|mean| (mean * 100.0).round() / 100.0);
            (
                cell.tried,
                cell.lost,
                mean,
                cell.worst().map(bomb).collect(),
            )
        });
        let command = command.with_bomb(survey.game, ANY_BOMB);
        Some(Self {
            building: survey.game.into(),
            title: describe(survey.game),
            is_aside: false,
            facts: Vec::new(),
            block: pair(map.tiling.block),
            cells: cells.collect(),
            worst: listed(map),
            command: command.splitn(2, ANY_BOMB).map(str::to_owned).collect(),
        })
        .filter(|drawing| !drawing.cells.is_empty())
    }
}

fn bomb(Tried { bomb, jumps }: Tried) -> Bomb {
    (bomb.x, bomb.y, jumps)
}

/// Those with a game to watch, and then the worst of the rest.
fn listed(map: &Map) -> Vec<Bomb> {
    let mut bombs = map.worst();
    bombs.sort_by_key(|tried| map.games().all(|game| game.bomb.window() != tried.bomb));
    bombs.into_iter().take(LISTED).map(bomb).collect()
}
