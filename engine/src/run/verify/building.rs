//! Verifying one building, from one start.

use shared::Episode;

use super::bombs::Bombs;
use super::loss::{Loss, confirm};
use super::repeat::repeat_games;
use super::scheduler::survey;
use super::survey::{Survey, SurveyOptions};
use crate::game::Game;
use crate::run::{Host, RunError};

/// Whether some bot can win every bomb within a game's limit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LimitCheck {
    Fair,
    /// It is not known either way.
    Doubtful,
    Impossible,
}

impl LimitCheck {
    pub fn of(game: Game) -> Self {
        match game.jumps() {
            jumps if jumps < game.fewest_jumps() => Self::Impossible,
            jumps if jumps < game.sure_jumps() => Self::Doubtful,
            _ => Self::Fair,
        }
    }
}

pub struct BuildingResult {
    pub survey: Survey,
    /// The smallest loss of each kind, smallest first.
    pub counterexamples: Vec<Loss>,
    /// Every bomb was covered, and the bot was shown to be deterministic.
    pub is_exhaustive: bool,
}

/// The most bombs that are covered in full, for a bot in a child process and for our episode 2 bot.
const MAX_EXHAUSTIVE: u64 = 10_000;
const MAX_EXHAUSTIVE_IN_PROCESS: u64 = 1_000_000;
const SAMPLES: u64 = 2_500;

/// Covers every bomb, unless there are more than `samples`, or than the bot can cover in good time.
/// The caller knows whether the bot proved inconsistent, and must then clear `is_exhaustive`.
pub(super) async fn verify_building(
    host: Host<'_>,
    game: Game,
    samples: Option<u64>,
    seed: u64,
    map_own_bot: bool,
) -> Result<BuildingResult, RunError> {
    let max_exhaustive = match (host.runner.is_own_bot(), game.episode()) {
        (true, Episode::One) => u64::MAX,
        (true, Episode::Two) => MAX_EXHAUSTIVE_IN_PROCESS,
        (false, _) => MAX_EXHAUSTIVE,
    };
    let bombs = Bombs::all_or_sample(
        game,
        samples.unwrap_or(max_exhaustive),
        samples.unwrap_or(SAMPLES),
    );
    let options = SurveyOptions {
        seed,
        show_progress: true,
        overtime: true,
        end_at_timeout: false,
        map_own_bot,
    };
    let started = host.clock.now();
    let mut survey = survey(host, game, bombs, options, None).await?;
    confirm(host, survey.losses.iter_mut(), None).await?;
    // Our own bot uses no chance and no clock, so it needs no proof.
    if survey.covers_every_bomb() && !host.runner.is_own_bot() {
        match repeat_games(host, &mut survey, seed, started).await {
            Err(RunError::Interrupted(why)) => survey.interruption = Some(why),
            result => result?,
        }
    }
    Ok(BuildingResult {
        counterexamples: survey.losses.sorted(),
        is_exhaustive: survey.covers_every_bomb() && survey.interruption.is_none(),
        survey,
    })
}
