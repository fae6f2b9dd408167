//! The values that the referee's worker and a bot's worker exchange: a game to play, and the result.

use std::time::Duration;

use anyhow::Result;
use engine::game::{Game, NoAnswer, Omission, Reply, Scenario};
use engine::scenario::values;
use serde::{Deserialize, Serialize};
use shared::{Episode, Grid, Point, Rect};
use ts_rs::TS;

/// A game for a bot's worker to play.
#[derive(Serialize, Deserialize, TS)]
pub(crate) struct GameRequest {
    pub id: u32,
    #[ts(type = "unknown")]
    pub scenario: ScenarioData,
    /// The time limit for each turn after the first: the judge's, unless the user chose another.
    pub timeout_ms: u32,
    /// The factor on each time limit. It is more than 1 when a game is played again on a busy machine.
    pub extra_time: u32,
    /// The bot's runtime is started anew for this game. Otherwise the game is *warm*.
    pub is_fresh: bool,
    pub is_traced: bool,
    /// The game is played by a copy of the bot, in which this line is replaced.
    pub edit: Option<EditedLine>,
}

#[derive(Serialize, Deserialize, TS)]
pub(crate) struct EditedLine {
    pub line: u32,
    pub text: String,
}

/// A `Scenario` without its name.
#[derive(Serialize, Deserialize)]
pub(crate) struct ScenarioData {
    episode: u8,
    size: [i32; 2],
    start: [i32; 2],
    jumps_allowed: u32,
    /// Where the bomb may be: the left, top, right and bottom of each rectangle.
    bombs: Vec<[i32; 4]>,
    omission: Option<Omission>,
}

impl ScenarioData {
    pub(crate) fn of(scenario: &Scenario) -> Self {
        let (game, rects) = (scenario.game(), scenario.bombs().rects().iter());
        Self {
            episode: game.episode().number(),
            size: [game.grid().width(), game.grid().height()],
            start: [game.start().x, game.start().y],
            jumps_allowed: game.jumps(),
            bombs: rects
                .map(|it| [it.left, it.top, it.right, it.bottom])
                .collect(),
            omission: scenario.omission,
        }
    }

    pub(crate) fn to_scenario(&self) -> Result<Scenario> {
        let ([width, height], [x, y]) = (self.size, self.start);
        let game = Game::new(
            episode(self.episode)?,
            Grid::new(width, height)?,
            Point::new(x, y),
        )?;
        let rect = |&[left, top, right, bottom]: &[i32; 4]| Rect {
            left,
            top,
            right,
            bottom,
        };
        let bombs: Vec<_> = self.bombs.iter().map(rect).collect();
        let mut scenario = Scenario::new(game.with_jumps(self.jumps_allowed)?, bombs)?;
        scenario.omission = self.omission;
        Ok(scenario)
    }
}

/// A `Reply` in a form that can be serialized.
#[derive(Clone, Serialize, Deserialize, TS)]
pub(crate) struct ReplyData {
    #[ts(type = "unknown")]
    pub line: Result<Vec<u8>, NoAnswer>,
    pub ms: f64,
    pub stderr: String,
}

impl From<ReplyData> for Reply {
    fn from(ReplyData { line, ms, stderr }: ReplyData) -> Self {
        Self {
            line,
            time: Some(milliseconds(ms)),
            stderr,
        }
    }
}

pub(crate) fn episode(number: u8) -> Result<Episode> {
    Ok(values::episode(&number.to_string())?)
}

pub(crate) fn milliseconds(ms: f64) -> Duration {
    Duration::from_micros((ms * 1000.0) as u64)
}
