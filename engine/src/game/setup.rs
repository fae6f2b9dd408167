//! What is fixed before the first turn: the building, the start, the limit and the bomb.

use std::fmt;

use serde::{Deserialize, Serialize};
use shared::{Episode, Grid, Point, Region, Setup};

use super::limits::{JUDGE_JUMPS, JUMPS, fewest_jumps, halvings, min_height};

/// All of a game but its bomb.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    episode: Episode,
    setup: Setup,
}

/// Why a game cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GameError {
    #[error("a 1x1 building has no room for a bomb beside the start; make a side at least 2")]
    NoRoomForBomb,
    #[error("the start is outside the building")]
    StartOutside,
    #[error("the limit must be a whole number from {} to {}", JUMPS.start(), JUMPS.end())]
    Limit,
    #[error("the bomb needs a window of the building, other than the start")]
    BombMisplaced,
}

impl Game {
    /// A game with the default limit.
    pub fn new(episode: Episode, grid: Grid, start: Point) -> Result<Self, GameError> {
        if grid.area() == 1 {
            return Err(GameError::NoRoomForBomb);
        }
        if !grid.contains(start) {
            return Err(GameError::StartOutside);
        }
        let setup = Setup {
            grid,
            jumps: 0,
            start,
        };
        let game = Self { episode, setup };
        game.with_jumps(game.default_jumps())
    }

    /// A game with the default limit, or `None` if the judge's rules do not allow it.
    pub(crate) fn within_rules(episode: Episode, size: (i32, i32), start: Point) -> Option<Self> {
        let grid = Grid::new(size.0, size.1).ok()?;
        let game = Self::new(episode, grid, start).ok()?;
        (grid.height() >= min_height(episode)).then_some(game)
    }

    pub fn with_jumps(mut self, jumps: u32) -> Result<Self, GameError> {
        self.setup.jumps = jumps;
        JUMPS
            .contains(&jumps)
            .then_some(self)
            .ok_or(GameError::Limit)
    }

    pub fn episode(self) -> Episode {
        self.episode
    }

    /// The lines that open the game.
    pub fn setup(self) -> Setup {
        self.setup
    }

    pub fn grid(self) -> Grid {
        self.setup.grid
    }

    pub fn start(self) -> Point {
        self.setup.start
    }

    /// The jumps allowed.
    pub fn jumps(self) -> u32 {
        self.setup.jumps
    }

    /// Every window that may hold the bomb.
    pub fn bombs(self) -> Region {
        Region::from(self.grid().rect()).without(self.start())
    }

    pub fn bomb_count(self) -> u64 {
        self.grid().area() - 1
    }

    /// What jumps are measured against. In episode 1 it is exactly what the worst bomb takes.
    /// In episode 2 it is the estimate `ceil(log2(W·H))`: one bit a clue.
    pub fn par(self) -> u32 {
        let Setup { grid, start, .. } = self.setup();
        match self.episode() {
            Episode::One => {
                let across = start.x.max(grid.width() - 1 - start.x);
                let down = start.y.max(grid.height() - 1 - start.y);
                halvings(across.max(down))
            }
            Episode::Two => grid.area().next_power_of_two().ilog2(),
        }
    }

    /// With fewer jumps than this, every bot loses to some bomb.
    pub fn fewest_jumps(self) -> u32 {
        match self.episode() {
            Episode::One => self.par(),
            Episode::Two => fewest_jumps(self.episode(), &self.bombs()),
        }
    }

    /// With this many our bot wins every bomb, so the limit is known to be fair.
    pub fn sure_jumps(self) -> u32 {
        match self.episode() {
            Episode::One => self.par(),
            Episode::Two => self.par() + 2,
        }
    }

    /// The limit that replaces an impossible one. In episode 2, the judge's tightest tests have it.
    pub fn raised_jumps(self) -> u32 {
        match self.episode() {
            Episode::One => self.par(),
            Episode::Two => self.par() + 4,
        }
    }

    pub(crate) fn default_jumps(self) -> u32 {
        match self.episode() {
            Episode::One => self.par().max(*JUDGE_JUMPS.start()),
            Episode::Two => self.par() + 5,
        }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} from {}", self.grid(), self.start())
    }
}

/// A game that is ready to play.
#[derive(Clone, Debug)]
pub struct Scenario {
    pub name: Option<String>,
    pub(super) game: Game,
    pub(super) bombs: Region,
    pub omission: Option<Omission>,
}

/// What an experiment leaves out of a bot's input, to see how the bot reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Omission {
    /// The clue of this turn, which is then the last.
    ClueOfTurn(u32),
    /// The line with the jumps allowed.
    Limit,
}

impl Scenario {
    /// `bombs` is where the bomb may be. One window makes a fixed bomb. With more, the bomb is
    /// evasive: it moves among them, but never contradicts a clue.
    pub fn new(game: Game, bombs: impl Into<Region>) -> Result<Self, GameError> {
        let bombs: Region = bombs.into();
        let inside = bombs.bounds().is_some_and(|bounds| {
            let corners = [(bounds.left, bounds.top), (bounds.right, bounds.bottom)];
            corners
                .iter()
                .all(|&(x, y)| game.grid().contains(Point::new(x, y)))
        });
        if !inside || bombs.contains(game.start()) {
            return Err(GameError::BombMisplaced);
        }
        Ok(Self {
            name: None,
            game,
            bombs,
            omission: None,
        })
    }

    pub fn game(&self) -> Game {
        self.game
    }

    pub fn bombs(&self) -> &Region {
        &self.bombs
    }

    /// `None` if the bomb is evasive.
    pub fn fixed_bomb(&self) -> Option<Point> {
        super::knowledge::only_window(&self.bombs)
    }
}
