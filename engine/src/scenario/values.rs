//! The values of a scenario, checked the same way on the command line and in a file.

use shared::{Clue, Episode, Grid, GridError, Point, Rect};

use super::BombChoice;
use crate::game::GameError;
use crate::game::limits::JUMPS;

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum ValueError {
    #[error("the episode must be 1 or 2")]
    Episode,
    #[error("expected a width and a height, such as 50x30")]
    Size,
    #[error("expected two whole numbers, such as 3,7")]
    Window,
    #[error("expected a window such as 3,7, or \"random\" or \"evasive\"")]
    Bomb,
    #[error("expected a top left window, and then another that is the bottom right one")]
    Area,
    #[error("expected true or false")]
    Switch,
    #[error("expected one of U UR R DR D DL L UL")]
    Clue,
    #[error(transparent)]
    Grid(#[from] GridError),
    #[error(transparent)]
    Game(#[from] GameError),
}

pub fn episode(text: &str) -> Result<Episode, ValueError> {
    match text.trim() {
        "1" => Ok(Episode::One),
        "2" => Ok(Episode::Two),
        _ => Err(ValueError::Episode),
    }
}

pub fn size(text: &str) -> Result<Grid, ValueError> {
    let (width, height) = pair(text).ok_or(ValueError::Size)?;
    if (width, height) == (1, 1) {
        return Err(GameError::NoRoomForBomb.into());
    }
    Ok(Grid::new(width, height)?)
}

pub fn jumps(text: &str) -> Result<u32, ValueError> {
    let jumps = text.trim().parse().ok();
    Ok(jumps
        .filter(|jumps| JUMPS.contains(jumps))
        .ok_or(GameError::Limit)?)
}

pub fn window(text: &str) -> Result<Point, ValueError> {
    let (x, y) = pair(text).ok_or(ValueError::Window)?;
    Ok(Point::new(x, y))
}

pub fn bomb(text: &str) -> Result<BombChoice, ValueError> {
    match text.trim().to_lowercase().as_str() {
        "random" => Ok(BombChoice::Random),
        "evasive" => Ok(BombChoice::Evasive),
        _ => window(text)
            .map(BombChoice::At)
            .map_err(|_| ValueError::Bomb),
    }
}

/// Two corners, as four numbers. An area has more than one window, so that a start and a bomb both fit.
pub(crate) fn area(text: &str) -> Result<Rect, ValueError> {
    let numbers = text.split(',').map(|word| word.trim().parse().ok());
    match numbers.collect::<Option<Vec<i32>>>().as_deref() {
        Some(&[left, top, right, bottom])
            if left <= right && top <= bottom && (left, top) != (right, bottom) =>
        {
            Ok(Rect {
                left,
                top,
                right,
                bottom,
            })
        }
        _ => Err(ValueError::Area),
    }
}

pub fn clue(text: &str) -> Result<Clue, ValueError> {
    text.to_uppercase().parse().map_err(|_| ValueError::Clue)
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
