//! The buildings that a hunt's page draws.

use shared::{Grid, Point};

use super::bombs::Bombs;
use super::survey::{SurveyOptions, survey};
use super::{Hunt, HuntOptions, Survey};
use crate::game::Game;
use crate::run::RunError;
use crate::run::session::Session;

/// The most bombs that a map shows.
const MAP_BOMBS: u64 = 1000;

/// A shrunken building shows the loss, and one of ordinary size shows its pattern.
pub(super) async fn draw(
    session: &mut Session<'_>,
    hunt: &Hunt,
    options: HuntOptions,
) -> Result<Vec<Survey>, RunError> {
    let grid = Grid::new(32, 24).expect("a size that the judge allows");
    let ordinary = Game::new(options.episode, grid, Point::new(9, 7))?;
    let deadline = options.budget.step_deadline(session.now());
    let options = SurveyOptions::for_building(options.seed, true);
    let mut maps = Vec::new();
    for game in hunt
        .losses
        .iter()
        .map(|loss| loss.record.game)
        .chain([ordinary])
    {
        let bombs = Bombs::all_or_sample(game, MAP_BOMBS, MAP_BOMBS);
        maps.push(survey(session, game, bombs, options, Some(deadline)).await?);
    }
    Ok(maps)
}
