//! Shrinking a loss: cut rows and columns off the building for as long as the bot still loses
//! in the same way. The result is a building that no cut we try makes smaller.

use std::time::Instant;

use anyhow::Result;
use shared::Point;

use super::loss::Loss;
use super::plan::judge_game;
use super::{Bombs, Surveyor};
use crate::stop;

/// Which sides a cut shortens: both at once, for bugs that need a shape, then each alone.
const AXES: [Point; 3] = [Point::new(1, 1), Point::new(1, 0), Point::new(0, 1)];

/// First with the lost bomb alone, a game for each cut; then with other bombs too.
pub(super) fn shrink(quick: &Surveyor, thorough: &Surveyor, loss: Loss) -> Result<Loss> {
    let loss = cut_while_lost(quick, loss, false)?;
    tighten(quick, cut_while_lost(thorough, loss, true)?)
}

fn cut_while_lost(surveyor: &Surveyor, mut loss: Loss, other_bombs: bool) -> Result<Loss> {
    let in_time =
        || stop::check().is_ok() && surveyor.deadline.is_none_or(|end| Instant::now() < end);
    loop {
        let before = loss.size();
        for axis in AXES {
            let grid = loss.played.record.game.setup.grid;
            let mut cut = (grid.width() * axis.x).max(grid.height() * axis.y) / 2;
            while cut > 0 && in_time() {
                match cut_off(
                    surveyor,
                    &loss,
                    Point::new(axis.x * cut, axis.y * cut),
                    other_bombs,
                )? {
                    Some(smaller) => loss = smaller,
                    None => cut /= 2,
                }
            }
        }
        if loss.size() == before {
            return Ok(loss);
        }
    }
}

/// The same loss without spare jumps, if it shows that way too.
fn tighten(surveyor: &Surveyor, loss: Loss) -> Result<Loss> {
    let record = &loss.played.record;
    let (game, default) = (record.game, record.game.default_jumps());
    if game.setup.jumps <= default {
        return Ok(loss);
    }
    let unhurried = Surveyor {
        deadline: None,
        ..surveyor.clone()
    };
    let survey = unhurried.survey(
        game.with_jumps(default),
        &Bombs::One(record.bomb.window().into()),
    )?;
    Ok(survey.losses.get(loss.kind()).cloned().unwrap_or(loss))
}

/// A loss of the same kind with `cut` columns and rows fewer, taken from the far sides or from
/// the near ones.
fn cut_off(
    surveyor: &Surveyor,
    loss: &Loss,
    cut: Point,
    other_bombs: bool,
) -> Result<Option<Loss>> {
    let record = &loss.played.record;
    let (game, grid) = (record.game, record.game.setup.grid);
    let size = (grid.width() - cut.x, grid.height() - cut.y);
    let slack = game.setup.jumps.saturating_sub(game.default_jumps());
    for shift in [Point::new(0, 0), cut] {
        let fit = |point: Point| {
            Point::new(
                (point.x - shift.x).min(size.0 - 1).max(0),
                (point.y - shift.y).min(size.1 - 1).max(0),
            )
        };
        let Some(smaller) = judge_game(game.episode, size, fit(game.setup.start)) else {
            continue;
        };
        // A fault may take its time to show, so the smaller game is as generous as this one.
        let smaller = smaller.with_jumps(smaller.setup.jumps + slack);
        let bomb = Some(fit(record.bomb.window())).filter(|&bomb| bomb != smaller.setup.start);
        let others = if smaller.setup.grid.area() <= 32 {
            Bombs::All
        } else {
            Bombs::Sample(12)
        };
        for bombs in bomb
            .map(|bomb| Bombs::One(bomb.into()))
            .into_iter()
            .chain(other_bombs.then_some(others))
        {
            if let Some(found) = surveyor.survey(smaller, &bombs)?.losses.get(loss.kind()) {
                return Ok(Some(found.clone()));
            }
        }
    }
    Ok(None)
}
