//! The map of one building.

use engine::run::verify::{Map, Survey, Tried};
use serde::Serialize;

use super::Run;
use crate::json::game::Building;
use crate::json::pair;
use crate::text::game::describe;
use crate::text::style::count;
use crate::text::verify;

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
    title: String,
    /// It is folded away until it is asked for.
    is_aside: bool,
    facts: Vec<String>,
    block: [i32; 2],
    cells: Vec<(u32, u32, Option<f64>, Vec<Bomb>)>,
    worst: Vec<Bomb>,
    command: Vec<String>,
}

impl Drawing {
    /// `None` if no bomb was tried. The map of a lost `variant` is an aside.
    pub(super) fn new(survey: &Survey, variant: Option<String>, run: &Run) -> Option<Self> {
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
        let name = variant
            .as_ref()
            .map_or(String::new(), |name| format!("{name}: "));
        let command = (run.command)(survey.game, ANY_BOMB);
        Some(Self {
            building: survey.game.into(),
            title: name + &describe(survey.game),
            is_aside: variant.is_some(),
            facts: facts(survey, map),
            block: pair(map.tiling.block),
            cells: cells.collect(),
            worst: listed(map),
            command: command.splitn(2, ANY_BOMB).map(str::to_owned).collect(),
        })
        .filter(|drawing| !drawing.cells.is_empty())
    }

    /// For a page that has said them already.
    pub(super) fn without_facts(self) -> Self {
        Self {
            facts: Vec::new(),
            ..self
        }
    }
}

fn bomb(Tried { bomb, jumps }: Tried) -> Bomb {
    (bomb.x, bomb.y, jumps)
}

/// Those with a game to watch, and then the worst of the rest.
fn listed(map: &Map) -> Vec<Bomb> {
    let mut bombs = map.worst();
    bombs.sort_by_key(|tried| {
        map.games
            .iter()
            .all(|game| game.bomb.window() != tried.bomb)
    });
    bombs.into_iter().take(LISTED).map(bomb).collect()
}

fn facts(survey: &Survey, map: &Map) -> Vec<String> {
    let shown: u64 = map.cells.iter().map(|cell| u64::from(cell.lost)).sum();
    let from_hunt = shown.saturating_sub(survey.lost());
    let facts = [
        Some(verify::coverage(survey)),
        (survey.tally.bombs() > 0).then(|| verify::jumps(survey)),
        (survey.lost() > 0 || from_hunt == 0).then(|| verify::losses(survey)),
        (from_hunt > 0).then(|| {
            format!(
                "The map also shows {} lost in other games",
                count(from_hunt, "bomb")
            )
        }),
    ];
    facts.into_iter().flatten().map(|fact| fact + ".").collect()
}
