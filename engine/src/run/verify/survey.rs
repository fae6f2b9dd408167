//! What a bot does in one building, from one start.

use std::time::Duration;

use super::bombs::Bombs;
use super::loss::Losses;
use super::{Map, Tally};
use crate::game::Game;
use crate::run::Interruption;

pub struct Survey {
    pub game: Game,
    pub tally: Tally,
    pub games: u64,
    /// If the survey was cut short, it holds what was known by then.
    pub interruption: Option<Interruption>,
    pub(super) losses: Losses,
    pub(super) time_hung: Duration,
}

impl Survey {
    pub(super) fn new(game: Game, bombs: &Bombs) -> Self {
        Self {
            game,
            tally: Tally::with_map(Map::new(game, bombs)),
            games: 0,
            interruption: None,
            losses: Losses::default(),
            time_hung: Duration::ZERO,
        }
    }

    pub fn covers_every_bomb(&self) -> bool {
        self.tally.bombs() == self.game.bomb_count()
    }

    /// The number of bombs lost. A game that was played again may lose one that the walk won.
    pub fn lost(&self) -> u64 {
        let in_walk = self.tally.unreached + self.tally.reached_after(self.game.jumps());
        in_walk.max((!self.losses.is_empty()).into())
    }
}

#[derive(Clone, Copy)]
pub(super) struct SurveyOptions {
    pub seed: u64,
    pub show_progress: bool,
    /// Whether a game that runs out of jumps is played again with a higher limit.
    pub overtime: bool,
    /// Each timeout costs as much as a hundred games, so a hunt leaves a building at its first.
    pub end_at_timeout: bool,
    /// Our own bot covers millions of bombs a second, and filling in a map would slow it down.
    pub map_own_bot: bool,
}

impl SurveyOptions {
    pub(super) fn for_hunt(seed: u64) -> Self {
        Self {
            seed,
            show_progress: false,
            overtime: true,
            end_at_timeout: true,
            map_own_bot: false,
        }
    }
}
