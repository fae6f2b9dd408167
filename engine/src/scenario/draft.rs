//! A scenario with gaps, as a file or the options give it. The gaps are filled at random.

use rand::Rng;
use shared::{Clue, Episode, Grid, GridError, Point, Rect};

use super::random::{random_grid, random_window_in, seeded_rng};
use crate::game::{Game, GameError, Scenario, play_own_bot};

/// How often the gaps are filled in search of a winnable game.
const MAX_DRAWS: usize = 1000;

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
    /// Where a random start and a random bomb may be, if not anywhere.
    pub start_area: Option<Located<Rect>>,
    pub bomb_area: Option<Located<Rect>>,
    /// The gaps are filled so that our own bot wins, whichever way it rounds.
    pub is_winnable: bool,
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
            && !self.sets_building_or_bomb();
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
            start_area: self.start_area.clone().or(base.start_area),
            bomb_area: self.bomb_area.clone().or(base.bomb_area),
            is_winnable: self.is_winnable || base.is_winnable,
        }
    }

    fn sets_building_or_bomb(&self) -> bool {
        self.size.is_some() || self.start.is_some() || self.bomb.is_some()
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
        for _ in 0..MAX_DRAWS {
            let scenario = self.draw(rng)?;
            if !self.is_winnable || !self.has_random_parts() || own_bot_wins(&scenario) {
                return Ok(scenario);
            }
        }
        Err(DraftError::NotWinnable)
    }

    fn draw(&self, rng: &mut impl Rng) -> Result<Scenario, DraftError> {
        let grid = match self.size {
            Some(grid) => grid,
            None => {
                self.check_windows(Grid::new(Grid::MAX_SIDE, Grid::MAX_SIDE)?)?;
                let windows = self.given_windows().into_iter();
                random_grid(self.episode(), windows.map(|(_, window, _)| window), rng)?
            }
        };
        self.check_windows(grid)?;
        let [start_area, bomb_area] = [&self.start_area, &self.bomb_area]
            .map(|area| area.as_ref().map_or(grid.rect(), |area| area.value));
        let start = match &self.start {
            Some(start) => start.value,
            None => random_window_in(start_area, self.fixed_bomb(), rng),
        };
        let game = Game::new(self.episode(), grid, start)?;
        let game = self
            .jumps
            .map_or(Ok(game), |jumps| game.with_jumps(jumps))?;
        let mut bombs = match self.bomb_choice() {
            BombChoice::At(bomb) => bomb.into(),
            BombChoice::Random => random_window_in(bomb_area, Some(start), rng).into(),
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

    /// Each window that has to be in the building: what it is, and where it was given.
    fn given_windows(&self) -> Vec<(&'static str, Point, &String)> {
        let mut windows =
            Vec::from_iter(self.start.iter().map(|it| ("start", it.value, &it.place)));
        let bomb = self.fixed_bomb().zip(self.bomb.as_ref());
        windows.extend(bomb.map(|(window, it)| ("bomb", window, &it.place)));
        let is_bomb_random = self.bomb_choice() == BombChoice::Random;
        let start_area = self.start_area.iter().filter(|_| self.start.is_none());
        let bomb_area = self.bomb_area.iter().filter(|_| is_bomb_random);
        for Located { value: area, place } in start_area.chain(bomb_area) {
            let corners = [(area.left, area.top), (area.right, area.bottom)];
            windows.extend(corners.map(|(x, y)| ("corner", Point::new(x, y), place)));
        }
        windows
    }

    fn check_windows(&self, grid: Grid) -> Result<(), DraftError> {
        let mut windows = self.given_windows().into_iter();
        if let Some((what, window, place)) = windows.find(|it| !grid.contains(it.1)) {
            return Err(DraftError::Outside {
                place: place.clone(),
                what,
                window,
                grid,
            });
        }
        match (&self.start, &self.bomb) {
            (Some(start), Some(bomb)) if bomb.value == BombChoice::At(start.value) => {
                Err(DraftError::BombOnStart {
                    place: bomb.place.clone(),
                    start: start.value,
                })
            }
            _ => Ok(()),
        }
    }
}

/// A bot that rounds the other way plays as ours does in the mirrored game.
fn own_bot_wins(scenario: &Scenario) -> bool {
    let record = play_own_bot(scenario.clone());
    record.won() && (record.mirrored()).is_none_or(|mirrored| play_own_bot(mirrored).won())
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
    #[error(
        "the scenario asks for a winnable game, and our own bot won none of {MAX_DRAWS}; allow more jumps"
    )]
    NotWinnable,
    #[error(transparent)]
    Grid(#[from] GridError),
    #[error(transparent)]
    Game(#[from] GameError),
}
