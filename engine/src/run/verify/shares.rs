//! What share of the bombs a bot loses, at the judge's limit. The search cannot tell: it picks
//! hard bombs on purpose.

use std::time::Duration;

use super::bombs::Bombs;
use super::loss::Losses;
use super::plan::Trial;
use super::scheduler::survey;
use super::survey::SurveyOptions;
use super::{BombsTried, Hunt, Share, Stage, Tower, VariantKind};
use crate::game::Game;
use crate::run::{Host, RunError};

/// A building with up to this many bombs is covered in full. A larger one gets half as many, at random.
const MAX_EXHAUSTIVE: u64 = 200;

/// Measures the first lost variant of each test, and the towers: the buildings where no bot can
/// win every bomb at the judge's limit.
pub(super) async fn measure(
    host: Host<'_>,
    hunt: &mut Hunt,
    losses: &mut Losses,
    trials: &[Trial],
    seed: u64,
    deadline: Duration,
) -> Result<(), RunError> {
    let options = SurveyOptions {
        overtime: false,
        end_at_timeout: false,
        ..SurveyOptions::for_hunt(seed)
    };
    let mut share_of = async |game: Game| {
        let (bombs, choice) = match game.bomb_count() {
            ..=MAX_EXHAUSTIVE => (Bombs::All, BombsTried::All),
            _ => (Bombs::Random(MAX_EXHAUSTIVE / 2), BombsTried::Random),
        };
        let survey = survey(host, game, bombs, options, Some(deadline)).await?;
        losses.add_new_faults(&survey.losses);
        let share = Share::of(&survey, choice);
        Ok::<_, RunError>(survey.interruption.is_none().then_some((share, survey)))
    };
    for lost in hunt
        .lost_variants
        .chunk_by_mut(|a, b| a.variant.test == b.variant.test)
    {
        if lost[0].share.choice != BombsTried::All
            && let Some((share, survey)) = share_of(lost[0].loss.record.game).await?
        {
            (lost[0].share, lost[0].survey) = (share, survey);
        }
    }
    let variants = trials.iter().filter(|trial| trial.stage == Stage::Variants);
    for trial in variants.filter(|trial| !trial.is_at_judges_limit()) {
        let change = trial.variant.as_ref().and_then(|variant| variant.change);
        if let (Some(jumps), Some(VariantKind::AnotherBomb | VariantKind::ValidatorSize)) =
            (trial.judges_limit, change)
        {
            let game = trial.game.with_jumps(jumps)?;
            if let Some(((share, _), best)) = share_of(game).await?.zip(most_winnable(game)) {
                hunt.towers.push(Tower {
                    game,
                    won: share.tried - share.lost,
                    best,
                });
            }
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
