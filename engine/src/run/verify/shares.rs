//! What share of one building's bombs a bot loses. The search cannot tell: it picks hard bombs on purpose.

use std::time::Duration;

use shared::Episode;

use super::bombs::Bombs;
use super::loss::Losses;
use super::scheduler::survey;
use super::survey::SurveyOptions;
use super::{Hunt, Tower};
use crate::format::judges_tests;
use crate::game::Game;
use crate::run::{Host, RunError};

/// A building with up to this many bombs is covered in full. A larger one gets half as many, at random.
const MAX_EXHAUSTIVE: u64 = 200;

/// Measures the building of the test that costs most, and the towers: the visible tests' buildings where
/// no bot can win every bomb.
pub(super) async fn measure(
    host: Host<'_>,
    hunt: &mut Hunt,
    losses: &mut Losses,
    episode: Episode,
    seed: u64,
    deadline: Duration,
) -> Result<(), RunError> {
    let options = SurveyOptions {
        overtime: false,
        ..SurveyOptions::for_hunt(seed)
    };
    let mut fair_survey = async |game: Game| {
        let bombs = match game.bomb_count() {
            ..=MAX_EXHAUSTIVE => Bombs::All,
            _ => Bombs::Random(MAX_EXHAUSTIVE / 2),
        };
        let survey = survey(host, game, bombs, options, Some(deadline)).await?;
        losses.add_new_faults(&survey.losses);
        let is_whole = survey.interruption.is_none() && survey.time_hung.is_zero();
        Ok::<_, RunError>(is_whole.then_some(survey))
    };
    // Every bot loses some bombs of a tower, so its map would tell little.
    let mut lost_games = hunt
        .lost_tests()
        .into_iter()
        .map(|it| it.losses[0].record.game);
    if let Some(game) = lost_games.find(|game| game.jumps() >= game.fewest_jumps()) {
        hunt.lost_building = fair_survey(game).await?.map(Box::new);
    }
    for (_, scenario) in judges_tests(episode) {
        let game = scenario.game();
        if game.jumps() < game.fewest_jumps()
            && let Some((survey, best)) = fair_survey(game).await?.zip(most_winnable(game))
        {
            let won = survey.tally.bombs() - survey.lost();
            hunt.towers.push(Tower { game, won, best });
        }
    }
    Ok(())
}

/// In a single column of episode 1, `n` jumps reach `2ⁿ − 1` windows on each side of the start.
fn most_winnable(game: Game) -> Option<u64> {
    let (above, height) = (game.start().y as u64, game.grid().height() as u64);
    let reach = 2_u64.saturating_pow(game.jumps()) - 1;
    (game.grid().width() == 1).then(|| above.min(reach) + (height - 1 - above).min(reach))
}
