//! A node of our own bot's decision tree, and its children.

use bot::{Halving, Search};
use shared::{Direction, Point, Rect};

use crate::game::{Game, Knowledge};
use crate::run::Interruption;

/// A bot that has just jumped, and the bombs that lead there.
pub(super) trait Branch: Sized {
    /// The bot before its first jump.
    fn root(game: Game) -> Self;
    /// The window that the bot is on, if the bomb may be there.
    fn found(&self) -> Option<Point>;
    /// Visits what follows each clue that can come next.
    fn branches(&self, visit: impl FnMut(Self) -> Result<(), Stop>) -> Result<(), Stop>;
}

/// Episode 1 has 10⁸ bombs to cover, so its branches are `Copy` and never allocate.
#[derive(Clone, Copy)]
pub(super) struct Episode1Branch {
    bot: Halving,
    possible: Rect,
    here: Point,
}

impl Branch for Episode1Branch {
    fn root(game: Game) -> Self {
        Self {
            bot: Halving::new(game.setup()),
            possible: game.grid().rect(),
            here: game.start(),
        }
    }

    #[inline]
    fn found(&self) -> Option<Point> {
        self.possible.contains(self.here).then_some(self.here)
    }

    #[inline]
    fn branches(&self, mut visit: impl FnMut(Self) -> Result<(), Stop>) -> Result<(), Stop> {
        // Most branches are leaves.
        if self.possible.area() == 1 && self.found().is_some() {
            return Ok(());
        }
        for direction in Direction::ALL {
            if let Some(possible) = self.possible.toward(self.here, direction) {
                let mut bot = self.bot;
                let here = bot.jump(direction)?;
                visit(Self {
                    bot,
                    possible,
                    here,
                })?;
            }
        }
        Ok(())
    }
}

pub(super) struct Episode2Branch {
    bot: Search,
    knowledge: Knowledge,
}

impl Branch for Episode2Branch {
    fn root(game: Game) -> Self {
        Self {
            bot: Search::new(game.setup()),
            knowledge: Knowledge::new(game, game.bombs()),
        }
    }

    fn found(&self) -> Option<Point> {
        Some(self.knowledge.here).filter(|&here| self.knowledge.possible.contains(here))
    }

    fn branches(&self, mut visit: impl FnMut(Self) -> Result<(), Stop>) -> Result<(), Stop> {
        for (clue, part) in self.knowledge.split_by_clue() {
            let (mut bot, mut knowledge) = (self.bot.clone(), self.knowledge.clone());
            knowledge.possible = part;
            knowledge.jump(bot.jump(clue)?);
            visit(Self { bot, knowledge })?;
        }
        Ok(())
    }
}

/// Why a walk ends early. It is returned 10⁸ times, so it is much smaller than a `RunError`.
pub(super) enum Stop {
    Interrupted(Interruption),
    OwnBotFailed,
}

impl From<bot::Contradiction> for Stop {
    fn from(_: bot::Contradiction) -> Self {
        Self::OwnBotFailed
    }
}
