//! A page with the jumps that each bomb took, a map for each building.

use serde_json::{Value, json};

use super::page;
use crate::report::game::describe;
use crate::report::{json, verify};
use crate::verify::{Map, Survey};

pub(crate) fn map(surveys: &[Survey]) -> String {
    let maps = surveys.iter().filter_map(|survey| {
        let map = survey.tally.map.as_ref()?;
        let drawing = json!({
            "game": describe(survey.game),
            "facts": [verify::coverage(survey), verify::jumps(survey), verify::losses(survey)],
            "block": json::point(map.tiling.block),
            "columns": map.columns,
            "cells": map.cells.iter().map(|&jumps| if jumps == Map::UNREACHED { -1 } else { i32::from(jumps) }).collect::<Value>(),
        });
        Some(json::merge(json::building(survey.game), drawing))
    });
    page(
        include_str!("map.html"),
        include_str!("map.js"),
        &maps.collect(),
    )
}
