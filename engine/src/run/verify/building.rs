//! Verifying one building, from one start.

use std::time::Duration;

use shared::Episode;

use super::bombs::Bombs;
use super::loss::{Loss, LossKind, confirm};
use super::own_tree;
use super::repeat::repeat_games;
use super::scheduler::survey;
use super::survey::{Survey, SurveyOptions};
use crate::game::Game;
use crate::run::{Host, Interruption, RunError};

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
    /// The bot was too slow, but no bot is known to win every bomb within this limit.
    pub limit_may_be_unfair: bool,
}

impl BuildingResult {
    /// Whether the time that was given ran out before the bombs had been tried.
    pub fn ran_out_of_time(&self) -> bool {
        self.survey.interruption == Some(Interruption::OutOfTime)
            && !self.survey.covers_every_bomb()
    }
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
    deadline: Option<Duration>,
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
    let mut survey = survey(host, game, bombs, options, deadline).await?;
    confirm(host, survey.losses.iter_mut(), deadline).await?;
    // Our own bot uses no chance and no clock, so it needs no proof.
    if survey.covers_every_bomb() && !host.runner.is_own_bot() {
        match repeat_games(host, &mut survey, seed, started, deadline).await {
            Err(RunError::Interrupted(why)) => survey.interruption = Some(why),
            result => result?,
        }
    }
    let limit_may_be_unfair = survey.losses.get(LossKind::Slow).is_some()
        && LimitCheck::of(game) == LimitCheck::Doubtful
        && !own_bot_wins(host, game, seed, deadline)?;
    Ok(BuildingResult {
        limit_may_be_unfair,
        counterexamples: survey.losses.sorted(),
        is_exhaustive: survey.covers_every_bomb() && survey.interruption.is_none(),
        survey,
    })
}

/// Whether our own bot is seen to win every bomb. A large building would take too long to try.
fn own_bot_wins(
    host: Host<'_>,
    game: Game,
    seed: u64,
    deadline: Option<Duration>,
) -> Result<bool, RunError> {
    if game.bomb_count() > MAX_EXHAUSTIVE {
        return Ok(false);
    }
    let mut ours = Survey::new(game, &Bombs::All);
    own_tree::cover(host, &mut ours, SurveyOptions::for_hunt(seed), deadline)?;
    Ok(ours.covers_every_bomb() && ours.lost() == 0)
}
