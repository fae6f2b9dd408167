//! The values of a scenario, checked the same way on the command line and in a file.

use anyhow::{Context, Result, anyhow, bail, ensure};
use shared::{Episode, Grid, Point};

use crate::draft::Placement;
use crate::game::limits::JUMPS;

pub(crate) fn episode(text: &str) -> Result<Episode> {
    match text.trim() {
        "1" => Ok(Episode::One),
        "2" => Ok(Episode::Two),
        _ => bail!("the episode must be 1 or 2"),
    }
}

pub(crate) fn size(text: &str) -> Result<Grid> {
    let (width, height) = pair(text).context("expected a width and a height, such as 50x30")?;
    let grid = Grid::new(width, height)?;
    ensure!(
        grid.area() > 1,
        "a 1x1 building has no room for a bomb beside the start; make a side at least 2"
    );
    Ok(grid)
}

pub(crate) fn jumps(text: &str) -> Result<u32> {
    let jumps = text
        .trim()
        .parse()
        .ok()
        .filter(|jumps| JUMPS.contains(jumps));
    jumps.ok_or_else(|| {
        anyhow!(
            "the limit must be a whole number from {} to {}",
            JUMPS.start(),
            JUMPS.end()
        )
    })
}

pub(crate) fn window(text: &str) -> Result<Point> {
    let (x, y) = pair(text).context("expected two whole numbers, such as 3,7")?;
    Ok(Point::new(x, y))
}

pub(crate) fn bomb(text: &str) -> Result<Placement> {
    match text.trim().to_lowercase().as_str() {
        "random" => Ok(Placement::Random),
        "evasive" => Ok(Placement::Evasive),
        _ => window(text)
            .map(Placement::At)
            .map_err(|_| anyhow!("expected a window such as 3,7, or \"random\" or \"evasive\"")),
    }
}

/// Two numbers. One that overflows saturates, to be refused as out of range.
fn pair(text: &str) -> Option<(i32, i32)> {
    let number = |word: &str| {
        Some(
            word.trim()
                .parse::<i128>()
                .ok()?
                .clamp(i32::MIN.into(), i32::MAX.into()) as i32,
        )
    };
    let text = text.trim();
    let (first, second) = text
        .split_once([',', 'x', 'X', '×'])
        .or_else(|| text.split_once(' '))?;
    number(first).zip(number(second))
}
