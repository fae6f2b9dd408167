//! A scenario with gaps, as a file or the options give it. The gaps are filled at random.

use shared::{Clue, Episode, Grid, GridError, Point};

use super::random::{random_grid, random_window, seeded_rng};
use crate::game::{Game, GameError, Scenario};

#[derive(Clone, Default)]
pub struct Draft {
    pub name: Option<String>,
    pub episode: Option<Episode>,
    pub size: Option<Grid>,
    pub jumps: Option<u32>,
    pub start: Option<Located<Point>>,
    pub bomb: Option<Located<BombChoice>>,
    /// Restricts an evasive bomb to the windows that give this clue at the start.
    pub first_clue: Option<Located<Clue>>,
}

/// A value that may turn out not to fit the others, with the option or the line that gave it.
#[derive(Clone)]
pub struct Located<T> {
    pub value: T,
    pub place: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum BombChoice {
    At(Point),
    Random,
    Evasive,
}

impl Draft {
    /// `self`, with its gaps filled from `base`.
    pub fn overriding(&self, base: Self) -> Self {
        // The first clue belongs to the game that `base` describes, and may not fit another.
        let is_same_game = self.episode.is_none_or(|episode| episode == base.episode())
            && self.size.is_none()
            && self.start.is_none()
            && self.bomb.is_none();
        Self {
            name: self.name.clone().or(base.name),
            episode: self.episode.or(base.episode),
            size: self.size.or(base.size),
            jumps: self.jumps.or(base.jumps),
            start: self.start.clone().or(base.start),
            bomb: self.bomb.clone().or(base.bomb),
            first_clue: self
                .first_clue
                .clone()
                .or(base.first_clue.filter(|_| is_same_game)),
        }
    }

    pub fn episode(&self) -> Episode {
        self.episode.unwrap_or(Episode::One)
    }

    pub fn has_random_parts(&self) -> bool {
        self.size.is_none() || self.start.is_none() || self.bomb_choice() == BombChoice::Random
    }

    /// Fills the gaps as game number `index` of this seed does.
    pub fn resolve(&self, seed: u64, index: u64) -> Result<Scenario, DraftError> {
        let rng = &mut seeded_rng(seed, index);
        let start = self.start.as_ref().map(|start| start.value);
        let bomb = self.fixed_bomb();
        let grid = match self.size {
            Some(grid) => grid,
            None => {
                self.check_windows(Grid::new(Grid::MAX_SIDE, Grid::MAX_SIDE)?)?;
                random_grid(self.episode(), start.into_iter().chain(bomb), rng)?
            }
        };
        self.check_windows(grid)?;
        let start = start.unwrap_or_else(|| random_window(grid, bomb, rng));
        let game = Game::new(self.episode(), grid, start)?;
        let game = self
            .jumps
            .map_or(Ok(game), |jumps| game.with_jumps(jumps))?;
        let mut bombs = match self.bomb_choice() {
            BombChoice::At(bomb) => bomb.into(),
            BombChoice::Random => random_window(grid, Some(start), rng).into(),
            BombChoice::Evasive => game.bombs(),
        };
        if let Some(Located { value: clue, place }) = self.first_clue.clone() {
            bombs = bombs.narrow(None, start, clue);
            if bombs.is_empty() || clue.episode() != game.episode() || self.has_random_parts() {
                return Err(DraftError::FirstClue { place, clue });
            }
        }
        let mut scenario = Scenario::new(game, bombs)?;
        scenario.name.clone_from(&self.name);
        Ok(scenario)
    }

    fn bomb_choice(&self) -> BombChoice {
        self.bomb
            .as_ref()
            .map_or(BombChoice::Random, |bomb| bomb.value)
    }

    pub fn fixed_bomb(&self) -> Option<Point> {
        match self.bomb_choice() {
            BombChoice::At(bomb) => Some(bomb),
            _ => None,
        }
    }

    fn check_windows(&self, grid: Grid) -> Result<(), DraftError> {
        let start = self.start.as_ref().map(|start| (start.value, &start.place));
        let bomb = self
            .fixed_bomb()
            .zip(self.bomb.as_ref().map(|bomb| &bomb.place));
        for (what, given) in [("start", start), ("bomb", bomb)] {
            if let Some((window, place)) = given.filter(|&(window, _)| !grid.contains(window)) {
                return Err(DraftError::Outside {
                    place: place.clone(),
                    what,
                    window,
                    grid,
                });
            }
        }
        match start.zip(bomb) {
            Some(((start, _), (bomb, place))) if start == bomb => Err(DraftError::BombOnStart {
                place: place.clone(),
                start,
            }),
            _ => Ok(()),
        }
    }
}

/// The values do not fit each other.
#[derive(Debug, thiserror::Error)]
pub enum DraftError {
    #[error("{place}: the {what} {window} is outside the {grid} building; X must be 0..{} and Y 0..{}", grid.width() - 1, grid.height() - 1)]
    Outside {
        place: String,
        what: &'static str,
        window: Point,
        grid: Grid,
    },
    #[error("{place}: the bomb is on the start, {start}; move one of them")]
    BombOnStart { place: String, start: Point },
    #[error(
        "{place}: the first clue cannot be made {clue}; that needs a size, a start, and an evasive bomb with room on that side"
    )]
    FirstClue { place: String, clue: Clue },
    #[error(transparent)]
    Grid(#[from] GridError),
    #[error(transparent)]
    Game(#[from] GameError),
}
