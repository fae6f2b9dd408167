//! A page with the jumps that each bomb took, a map for each building.

use engine::run::verify::{Map, Survey};
use serde::Serialize;

use crate::json::game::Building;
use crate::json::pair;
use crate::text::game::describe;
use crate::text::verify;

/// See `Survey` in map.js.
#[derive(Serialize)]
pub(super) struct Drawing {
    #[serde(flatten)]
    building: Building,
    game: String,
    facts: [String; 3],
    block: [i32; 2],
    columns: i32,
    cells: Vec<i32>,
}

impl Drawing {
    pub(super) fn of(survey: &Survey) -> Option<Self> {
        let map = survey.tally.map.as_ref()?;
        let cell = |&jumps| {
            if jumps == Map::UNREACHED {
                -1
            } else {
                i32::from(jumps)
            }
        };
        Some(Drawing {
            building: survey.game.into(),
            game: describe(survey.game),
            facts: [
                verify::coverage(survey),
                verify::jumps(survey),
                verify::losses(survey),
            ],
            block: pair(map.tiling.block),
            columns: map.columns,
            cells: map.cells.iter().map(cell).collect(),
        })
    }
}
