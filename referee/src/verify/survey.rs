//! What a bot does in one building, from one start.

use std::time::Instant;

use anyhow::Result;
use indicatif::ProgressBar;
use shared::{Episode, Region};

use super::loss::{Counterexample, Losses, confirm_all};
use super::walk::Walk;
use super::{Map, Tally, inline, sample};
use crate::draft::chance;
use crate::game::Game;
use crate::player::Bot;
use crate::stop;

/// Up to this many bombs are all covered: by a child process, and by our episode 2 bot.
const IN_FULL: u64 = 10_000;
const IN_FULL_IN_PROCESS: u64 = 1_000_000;
const SAMPLES: u64 = 2_500;

/// Which bombs to cover.
#[derive(Clone)]
pub(crate) enum Bombs {
    All,
    /// This many: the evasive one, and those of [`sample::bombs`].
    Sample(u64),
    /// The bomb of one scenario, fixed or evasive.
    One(Region),
}

impl Bombs {
    /// All of them, unless there are more than `samples` or than `bot` can cover in good time.
    pub(crate) fn affordable(bot: &Bot, game: Game, samples: Option<u64>) -> Self {
        let in_full = samples.unwrap_or(match (bot, game.episode) {
            (Bot::Own, Episode::One) => u64::MAX,
            (Bot::Own, Episode::Two) => IN_FULL_IN_PROCESS,
            (Bot::Process(_), _) => IN_FULL,
        });
        if Self::All.count(game) <= in_full {
            Self::All
        } else {
            Self::Sample(samples.unwrap_or(SAMPLES))
        }
    }

    pub(crate) fn count(&self, game: Game) -> u64 {
        let all = game.setup.grid.area() - 1;
        match *self {
            Self::All => all,
            Self::Sample(count) => count.min(all),
            Self::One(_) => 1,
        }
    }
}

pub(crate) struct Survey {
    pub game: Game,
    pub tally: Tally,
    pub games: u64,
    /// Evidence that the bot answers the same clues in two ways.
    pub wavering: Option<String>,
    pub(super) losses: Losses,
}

impl Survey {
    pub(crate) fn is_exhaustive(&self) -> bool {
        self.wavering.is_none() && self.tally.bombs() == Bombs::All.count(self.game)
    }

    pub(crate) fn lost(&self) -> u64 {
        self.tally.unreached + self.tally.reached_after(self.game.setup.jumps)
    }

    /// The smallest loss of each kind, smallest first; `None` if forking has misled us.
    pub(crate) fn counterexamples(
        &self,
        surveyor: &Surveyor,
    ) -> Result<Option<Vec<Counterexample>>> {
        confirm_all(self.losses.sorted(), surveyor)
    }
}

/// How to survey.
#[derive(Clone)]
pub(crate) struct Surveyor<'a> {
    pub bot: &'a Bot,
    pub jobs: usize,
    pub seed: u64,
    pub draw_map: bool,
    /// In a hurry, a survey ends then, or at its first timeout: each costs as much as a
    /// hundred games.
    pub deadline: Option<Instant>,
    pub progress: ProgressBar,
}

impl Surveyor<'_> {
    /// If it is stopped, the survey holds what was known by then.
    pub(crate) fn survey(&self, game: Game, bombs: &Bombs) -> Result<Survey> {
        let mut survey = Survey {
            game,
            tally: Tally::default(),
            games: 0,
            wavering: None,
            losses: Losses::default(),
        };
        // A sample would leave a fine map nearly blank.
        let side = if matches!(bombs, Bombs::All) { 200 } else { 40 };
        survey.tally.map = self.draw_map.then(|| Map::new(game.setup.grid, side));
        stop::tolerate(self.cover(&mut survey, bombs))?;
        Ok(survey)
    }

    fn cover(&self, survey: &mut Survey, bombs: &Bombs) -> Result<()> {
        let game = survey.game;
        match (bombs, self.bot) {
            (Bombs::All, Bot::Own) => {
                if let Some(lost) = inline::walk(self, game, &mut survey.tally)? {
                    survey.losses = self.survey(game, &Bombs::One(lost.into()))?.losses;
                }
            }
            (Bombs::All, _) => Walk::new(self, survey).all(vec![game.bombs()])?,
            (Bombs::One(hiding), _) => drop(Walk::new(self, survey).one(hiding.clone())?),
            (&Bombs::Sample(count), _) => {
                let mut walk = Walk::new(self, survey);
                let evasive = walk.one(game.bombs())?;
                let others =
                    sample::bombs(game, chance(self.seed, 0)).filter(|&bomb| bomb != evasive);
                walk.all(others.take(count as usize - 1).map(Region::from).collect())?;
            }
        }
        Ok(())
    }
}
