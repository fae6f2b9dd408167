//! The maps of a page, and the games that it replays.

use shared::{Grid, Point};

use super::bombs::Bombs;
use super::survey::{SurveyOptions, survey};
use super::{Hunt, HuntOptions, Loss, Overtime, Survey, Tried};
use crate::game::{Game, Scenario};
use crate::run::RunError;
use crate::run::session::Session;

/// The most bombs that a hunt's map tries. Lost variants can be many, so each gets fewer.
const MAP_BOMBS: u64 = 1000;
const VARIANT_BOMBS: u64 = 100;
/// How many of a map's worst bombs have their games played.
const WORST_PLAYED: usize = 3;

/// A shrunken building shows a loss, one of ordinary size its pattern, and a variant where it matters.
/// Each known loss is on the map of its building, even if no time is left to try another bomb.
pub(super) async fn draw(
    session: &mut Session<'_>,
    hunt: &Hunt,
    options: HuntOptions,
) -> Result<Vec<Survey>, RunError> {
    let grid = Grid::new(32, 24).expect("a size that the judge allows");
    let ordinary = Game::new(options.episode, grid, Point::new(9, 7))?;
    let variants = || hunt.lost_variants.iter().map(|lost| &lost.loss);
    let main = hunt
        .losses
        .iter()
        .map(|loss| loss.record.game)
        .chain([ordinary]);
    let planned = main
        .map(|game| (game, MAP_BOMBS))
        .chain(variants().map(|loss| (loss.record.game, VARIANT_BOMBS)));

    let deadline = Some(options.budget.step_deadline(session.now()));
    let options = SurveyOptions::for_building(options.seed, true);
    let mut maps: Vec<Survey> = Vec::new();
    for (game, most) in planned {
        if maps.iter().all(|map| map.game != game) {
            let bombs = Bombs::all_or_sample(game, most, most);
            maps.push(survey(session, game, bombs, options, deadline).await?);
        }
    }
    for (index, survey) in maps.iter_mut().enumerate() {
        if index <= hunt.losses.len() {
            play_worst(session, survey).await?;
        }
        show_losses(survey, hunt.losses.iter().chain(variants()));
    }
    Ok(maps)
}

/// Keeps the games of the map's worst bombs, if there is a map. One that is lost only this time counts.
pub(super) async fn play_worst(
    session: &mut Session<'_>,
    survey: &mut Survey,
) -> Result<(), RunError> {
    let Some(map) = &mut survey.tally.map else {
        return Ok(());
    };
    for Tried { bomb, jumps } in map.worst().into_iter().take(WORST_PLAYED) {
        if session.may_go_on(session.check_deadline).is_err() {
            break;
        }
        let record = match session.play_plain(Scenario::new(survey.game, bomb)?).await {
            Err(RunError::Interrupted(_)) => break,
            played => played?.record,
        };
        let was_won = jumps.is_some_and(|jumps| u32::from(jumps) <= survey.game.jumps());
        if was_won == record.won() {
            map.games.push(record);
        } else if let Some(loss) = Loss::without_overtime(record.clone()) {
            survey.inconsistency = survey
                .inconsistency
                .take()
                .or(survey.responses.add(&record));
            survey.losses.add_if_new(loss);
        }
    }
    Ok(())
}

/// Puts the survey's own losses on its map, and those of `others` that are in its building.
pub(super) fn show_losses<'a>(survey: &mut Survey, others: impl IntoIterator<Item = &'a Loss>) {
    let Some(map) = &mut survey.tally.map else {
        return;
    };
    let others = others
        .into_iter()
        .filter(|loss| loss.record.game == survey.game);
    for loss in survey.losses.sorted().into_iter().chain(others.cloned()) {
        let bomb = loss.record.bomb.window();
        let jumps = match loss.overtime {
            Some(Overtime::Arrives { jumps }) => Some(jumps as u16),
            _ => None,
        };
        map.show_loss(Tried { bomb, jumps });
        map.games.retain(|game| game.bomb.window() != bomb);
        map.games.push(loss.record);
    }
}
