//! A bot under its language's tracer.

use std::fs;

use anyhow::{Context, Result};
use engine::game::{Record, Scenario};
use engine::review::Trace;

use super::ExtraGames;
use crate::toolchain::Launch;

pub(super) fn trace(
    tracer: &Launch,
    games: &ExtraGames,
    scenario: &Scenario,
) -> Result<(Record, Trace)> {
    let bomb = scenario.fixed_bomb().context("the bomb moves")?;
    let folder = tempfile::tempdir()?;
    let lines = folder.path().join("trace");
    let mut launch = tracer.clone();
    launch.args.extend([
        bomb.x.to_string().into(),
        bomb.y.to_string().into(),
        lines.clone().into(),
    ]);
    let record = games.play_watched(launch.into(), scenario)?;
    // The end of the game may have cut off a last line.
    let snapshots = fs::read_to_string(lines)?;
    let trace = snapshots
        .lines()
        .map_while(|line| serde_json::from_str(line).ok())
        .collect();
    Ok((record, trace))
}
