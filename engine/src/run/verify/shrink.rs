//! Shrinking a loss: cut rows and columns off the building for as long as the bot still loses
//! in the same way. A bug may also skip sizes, where no cut leads, so small buildings are then
//! tried outright. A game in which the bot hangs is not shrunk, since each step would cost another such game.

use std::time::Duration;

use shared::{Episode, Grid, Point};

use super::bombs::Bombs;
use super::budget::PATIENCE;
use super::loss::Losses;
use super::plan::{game_in, small_grids};
use super::scheduler::{Scheduler, survey};
use super::survey::SurveyOptions;
use super::{Loss, Survey};
use crate::game::{Game, limits};
use crate::run::{Host, RunError};

/// Which sides a cut shortens: both at once, for bugs that need a shape, then each alone.
const AXES: [Point; 3] = [Point::new(1, 1), Point::new(1, 0), Point::new(0, 1)];

/// The cuts get this many games, and so do the small buildings.
const MAX_GAMES: u64 = 400;

/// Cuts first with each lost bomb alone, which takes a game for each cut, then with other bombs
/// too. `covered` are the small buildings in which the hunt has tried every bomb.
pub(super) async fn shrink(
    host: Host<'_>,
    losses: &mut Losses,
    episode: Episode,
    covered: &[Game],
    seed: u64,
    deadline: Duration,
) -> Result<(), RunError> {
    let mut shrinker = Shrinker {
        host,
        losses,
        seed,
        deadline,
        games: 0,
        time_hung: Duration::ZERO,
    };
    for other_bombs in [false, true] {
        for loss in shrinker.losses_to_shrink() {
            let smaller = shrinker.cut_while_lost(loss, other_bombs).await?;
            let tighter = shrinker.without_spare_jumps(&smaller).await?;
            shrinker.losses.add(tighter.unwrap_or(smaller));
        }
    }
    shrinker.games = 0;
    let untried = small_games(episode).filter(|game| !covered.contains(game));
    shrinker.try_small_buildings(untried.collect()).await
}

/// In order of area. Of all but the smallest buildings, only two corners are starts.
fn small_games(episode: Episode) -> impl Iterator<Item = Game> {
    small_grids().flat_map(move |grid: Grid| {
        let corners = [
            Point::new(0, 0),
            Point::new(grid.width() - 1, grid.height() - 1),
        ];
        grid.points()
            .filter(move |start| grid.area() <= 12 || corners.contains(start))
            .filter_map(move |start| game_in(episode, grid, start))
    })
}

struct Shrinker<'s, 'a> {
    host: Host<'a>,
    losses: &'s mut Losses,
    seed: u64,
    deadline: Duration,
    games: u64,
    time_hung: Duration,
}

impl Shrinker<'_, '_> {
    fn losses_to_shrink(&self) -> Vec<Loss> {
        let mut losses = self.losses.sorted();
        losses.retain(|loss| loss.record.time_hung().is_zero());
        losses
    }

    fn has_played_enough(&self) -> bool {
        self.games >= MAX_GAMES || self.time_hung >= PATIENCE
    }

    fn count(&mut self, survey: &Survey) {
        self.games += survey.games;
        self.time_hung += survey.time_hung;
    }

    /// `games` are in order of area.
    async fn try_small_buildings(&mut self, games: Vec<Game>) -> Result<(), RunError> {
        let buildings = games.iter().map(|&game| (game, Bombs::All));
        let mut surveys = Scheduler::new(self.host, buildings, SurveyOptions::for_hunt(self.seed));
        for game in &games {
            let can_improve = |loss: &Loss| loss.record.game.grid().area() > game.grid().area();
            if self.has_played_enough() || !self.losses_to_shrink().iter().any(can_improve) {
                break;
            }
            let Some(survey) = surveys.next(Some(self.deadline)).await? else {
                break;
            };
            self.count(&survey);
            self.losses.add_all(&survey.losses);
        }
        Ok(())
    }

    async fn cut_while_lost(
        &mut self,
        mut loss: Loss,
        other_bombs: bool,
    ) -> Result<Loss, RunError> {
        loop {
            let before = loss.size();
            for axis in AXES {
                let grid = loss.record.game.grid();
                let mut length = (grid.width() * axis.x).max(grid.height() * axis.y) / 2;
                while length > 0 {
                    let cut = Point::new(axis.x * length, axis.y * length);
                    match self.cut_off(&loss, cut, other_bombs).await? {
                        Some(smaller) => loss = smaller,
                        None => length /= 2,
                    }
                }
            }
            if loss.size() == before {
                return Ok(loss);
            }
        }
    }

    /// The same loss with `cut` columns and rows fewer, taken from the far sides, from the near
    /// ones, or evenly.
    async fn cut_off(
        &mut self,
        loss: &Loss,
        cut: Point,
        other_bombs: bool,
    ) -> Result<Option<Loss>, RunError> {
        let game = loss.record.game;
        let size = (game.grid().width() - cut.x, game.grid().height() - cut.y);
        let spare_jumps = game.jumps().saturating_sub(game.default_jumps());
        let (width, height) = (game.grid().width(), game.grid().height());
        let moves: [&dyn Fn(Point) -> Point; 3] =
            [&|point| point, &|point| point - cut, &|point| {
                Point::new(point.x * size.0 / width, point.y * size.1 / height)
            }];
        let mut tried = Vec::new();
        for moved in moves {
            let fit = |point: Point| {
                Point::new(
                    moved(point).x.min(size.0 - 1).max(0),
                    moved(point).y.min(size.1 - 1).max(0),
                )
            };
            let Some(smaller) = Game::within_rules(game.episode(), size, fit(game.start())) else {
                continue;
            };
            // A fault may take its time to show, so the smaller game is as generous as this one.
            let jumps = (smaller.jumps() + spare_jumps).min(*limits::JUDGE_JUMPS.end());
            let smaller = smaller.with_jumps(jumps)?;
            let bomb = Some(fit(loss.record.bomb.window())).filter(|&bomb| bomb != smaller.start());
            if tried.contains(&(smaller, bomb)) {
                continue;
            }
            tried.push((smaller, bomb));
            let same_bomb = bomb.map(|bomb| Bombs::One(bomb.into()));
            let others = other_bombs.then(|| Bombs::all_or_sample(smaller, 31, 12));
            for bombs in same_bomb.into_iter().chain(others) {
                if let Some(found) = self.find(loss, smaller, bombs).await? {
                    return Ok(Some(found));
                }
            }
        }
        Ok(None)
    }

    async fn without_spare_jumps(&mut self, loss: &Loss) -> Result<Option<Loss>, RunError> {
        let (game, bomb) = (loss.record.game, loss.record.bomb.window());
        if game.jumps() <= game.default_jumps() {
            return Ok(None);
        }
        self.find(
            loss,
            game.with_jumps(game.default_jumps())?,
            Bombs::One(bomb.into()),
        )
        .await
    }

    /// A loss of the same kind as `like`. After the last game, or the deadline, there is none.
    async fn find(
        &mut self,
        like: &Loss,
        game: Game,
        bombs: Bombs,
    ) -> Result<Option<Loss>, RunError> {
        if self.has_played_enough() {
            return Ok(None);
        }
        let options = SurveyOptions::for_hunt(self.seed);
        let survey = survey(self.host, game, bombs, options, Some(self.deadline)).await?;
        self.count(&survey);
        self.losses.add_new_faults(&survey.losses);
        Ok(survey
            .losses
            .get(like.kind())
            .filter(|_| survey.interruption.is_none())
            .cloned())
    }
}
