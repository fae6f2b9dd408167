//! Verifying one building, from one start.

use shared::Episode;

use super::bombs::Bombs;
use super::loss::{Loss, confirm_all};
use super::maps::{play_worst, show_losses};
use super::repeat::repeat_games;
use super::survey::{Survey, SurveyOptions, survey};
use crate::game::{Game, Record};
use crate::run::session::Session;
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
}

/// Up to this many bombs are all covered: by a child process, and by our episode 2 bot.
const IN_FULL: u64 = 10_000;
const IN_FULL_IN_PROCESS: u64 = 1_000_000;
const SAMPLES: u64 = 2_500;

/// Covers every bomb, unless there are more than `samples`, or than the bot can cover in good time.
pub async fn verify_building(
    host: Host<'_>,
    game: Game,
    samples: Option<u64>,
    seed: u64,
    draw_map: bool,
) -> Result<BuildingResult, RunError> {
    let in_full = match (host.runner.is_own_bot(), game.episode()) {
        (true, Episode::One) => u64::MAX,
        (true, Episode::Two) => IN_FULL_IN_PROCESS,
        (false, _) => IN_FULL,
    };
    let bombs = Bombs::all_or_sample(game, samples.unwrap_or(in_full), samples.unwrap_or(SAMPLES));
    let mut session = Session::new(host);
    let options = SurveyOptions::for_building(seed, draw_map);
    let mut plain_game = None;
    loop {
        match cover(
            &mut session,
            game,
            bombs.clone(),
            options,
            plain_game.take(),
        )
        .await
        {
            Err(RunError::ShortcutDropped(plain)) => plain_game = Some(*plain),
            result => return result,
        }
    }
}

/// `plain_game` is from before a shortcut was dropped. If it was lost, that still counts.
async fn cover(
    session: &mut Session<'_>,
    game: Game,
    bombs: Bombs,
    options: SurveyOptions,
    plain_game: Option<Record>,
) -> Result<BuildingResult, RunError> {
    let started = session.now();
    let mut survey = survey(session, game, bombs, options, None).await?;
    if let Some(plain) = plain_game.filter(|plain| plain.game == game) {
        survey.inconsistency = survey.inconsistency.or(survey.responses.add(&plain));
        Loss::without_overtime(plain)
            .into_iter()
            .for_each(|loss| survey.losses.add_if_new(loss));
    }
    play_worst(session, &mut survey).await?;
    survey.losses = confirm_all(session, survey.losses).await?;
    survey.inconsistency = survey.inconsistency.or(session.inconsistency.take());
    if survey.covers_every_bomb() && survey.inconsistency.is_none() && !survey.is_repeatable {
        match repeat_games(session, &mut survey, options.seed, started).await {
            Err(RunError::Interrupted(why)) => survey.interruption = Some(why),
            result => result?,
        }
    }
    show_losses(&mut survey, []);
    Ok(BuildingResult {
        counterexamples: survey.losses.sorted(),
        survey,
    })
}
