use std::fmt;

use shared::{Episode, Point, Region, Setup};

/// All of a game but its bomb.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Game {
    pub episode: Episode,
    pub setup: Setup,
}

impl Game {
    /// Every window that may hold the bomb.
    pub(crate) fn bombs(self) -> Region {
        Region::from(self.setup.grid.rect()).without(self.setup.start)
    }

    pub(crate) fn with_jumps(mut self, jumps: u32) -> Self {
        self.setup.jumps = jumps;
        self
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} from {}", self.setup.grid, self.setup.start)
    }
}

/// A game that is ready to play.
#[derive(Clone, Debug)]
pub(crate) struct Scenario {
    pub name: Option<String>,
    pub game: Game,
    /// Where the bomb may hide; never empty. A fixed bomb is a set of one. With more, the
    /// bomb evades among them.
    pub hiding: Region,
}

impl Scenario {
    pub(crate) fn new(game: Game, hiding: impl Into<Region>) -> Self {
        Self {
            name: None,
            game,
            hiding: hiding.into(),
        }
    }

    pub(crate) fn fixed_bomb(&self) -> Option<Point> {
        super::trail::only_window(&self.hiding)
    }
}
