//! What passes between the referee's worker and a bot's: a game to play, and the bot's replies.

use anyhow::Result;
use engine::game::{Game, NoAnswer, Reply, Scenario};
use serde::{Deserialize, Serialize};
use shared::{Episode, Grid, Point, Rect};

/// A [`Scenario`], less its name. The keys are those of a game's JSON.
#[derive(Serialize, Deserialize)]
pub(crate) struct Order {
    #[serde(with = "crate::episode")]
    episode: Episode,
    size: [i32; 2],
    start: [i32; 2],
    jumps_allowed: u32,
    /// Where the bomb may be: the left, top, right and bottom of each rectangle.
    bombs: Vec<[i32; 4]>,
}

impl Order {
    pub(crate) fn of(scenario: &Scenario) -> Self {
        let (game, rects) = (scenario.game(), scenario.bombs().rects().iter());
        Self {
            episode: game.episode(),
            size: [game.grid().width(), game.grid().height()],
            start: [game.start().x, game.start().y],
            jumps_allowed: game.jumps(),
            bombs: rects
                .map(|it| [it.left, it.top, it.right, it.bottom])
                .collect(),
        }
    }

    pub(crate) fn scenario(&self) -> Result<Scenario> {
        let ([width, height], [x, y]) = (self.size, self.start);
        let game = Game::new(self.episode, Grid::new(width, height)?, Point::new(x, y))?;
        let rect = |&[left, top, right, bottom]: &[i32; 4]| Rect {
            left,
            top,
            right,
            bottom,
        };
        let bombs: Vec<_> = self.bombs.iter().map(rect).collect();
        Ok(Scenario::new(game.with_jumps(self.jumps_allowed)?, bombs)?)
    }
}

/// A [`Reply`].
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct SentReply {
    pub line: Result<Vec<u8>, NoAnswer>,
    pub ms: f64,
    pub stderr: String,
}

impl From<SentReply> for Reply {
    fn from(SentReply { line, ms, stderr }: SentReply) -> Self {
        Self {
            line,
            time: Some(crate::milliseconds(ms)),
            stderr,
        }
    }
}
