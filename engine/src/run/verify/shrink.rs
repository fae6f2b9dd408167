//! Shrinking a loss: cut rows and columns off the building for as long as the bot still loses
//! in the same way. The result is a building that no cut we try makes smaller.

use std::time::Duration;

use shared::Point;

use super::bombs::Bombs;
use super::loss::Losses;
use super::plan::judge_game;
use super::survey::{SurveyOptions, survey};
use super::{HuntOptions, Loss};
use crate::game::Game;
use crate::run::RunError;
use crate::run::session::Session;

/// Which sides a cut shortens: both at once, for bugs that need a shape, then each alone.
const AXES: [Point; 3] = [Point::new(1, 1), Point::new(1, 0), Point::new(0, 1)];

/// First with each lost bomb alone, which takes a game for each cut; then with other bombs too.
pub(super) async fn shrink(
    session: &mut Session<'_>,
    mut losses: Losses,
    options: HuntOptions,
) -> Result<Losses, RunError> {
    let deadline = options.budget.step_deadline(session.now());
    let mut shrinker = Shrinker {
        session,
        seed: options.seed,
        deadline,
    };
    for other_bombs in [false, true] {
        for loss in losses.sorted() {
            let smaller = shrinker.cut_while_lost(loss, other_bombs).await?;
            losses.add(
                shrinker
                    .without_spare_jumps(&smaller)
                    .await?
                    .unwrap_or(smaller),
            );
        }
    }
    Ok(losses)
}

struct Shrinker<'s, 'a> {
    session: &'s mut Session<'a>,
    seed: u64,
    deadline: Duration,
}

impl Shrinker<'_, '_> {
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

    /// The same loss with `cut` columns and rows fewer, taken from the far sides or the near ones.
    async fn cut_off(
        &mut self,
        loss: &Loss,
        cut: Point,
        other_bombs: bool,
    ) -> Result<Option<Loss>, RunError> {
        let game = loss.record.game;
        let size = (game.grid().width() - cut.x, game.grid().height() - cut.y);
        let spare_jumps = game.jumps().saturating_sub(game.default_jumps());
        for shift in [Point::new(0, 0), cut] {
            let fit = |point: Point| {
                Point::new(
                    (point.x - shift.x).min(size.0 - 1).max(0),
                    (point.y - shift.y).min(size.1 - 1).max(0),
                )
            };
            let Some(smaller) = judge_game(game.episode(), size, fit(game.start())) else {
                continue;
            };
            // A fault may take its time to show, so the smaller game is as generous as this one.
            let smaller = smaller.with_jumps(smaller.jumps() + spare_jumps)?;
            let bomb = Some(fit(loss.record.bomb.window())).filter(|&bomb| bomb != smaller.start());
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

    /// A loss of the same kind as `like`. After the deadline there is none.
    async fn find(
        &mut self,
        like: &Loss,
        game: Game,
        bombs: Bombs,
    ) -> Result<Option<Loss>, RunError> {
        let options = SurveyOptions::for_hunt(self.seed);
        let survey = survey(self.session, game, bombs, options, Some(self.deadline)).await?;
        Ok(survey
            .losses
            .get(like.kind())
            .filter(|_| survey.interruption.is_none())
            .cloned())
    }
}
