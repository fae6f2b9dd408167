//! Walking our own bot's decision tree, with no games at all.
//!
//! In-process we can copy the bot, so each branch goes on from where its parent stood and
//! every decision is made once: one step a bomb, in the memory of one path.

use std::time::Duration;

use shared::{Episode, Point};

use super::loss::{Loss, Overtime};
use super::map::GAMES_KEPT;
use super::own_branch::{Branch, Episode1Branch, Episode2Branch, Stop};
use super::survey::{Survey, SurveyOptions};
use super::tally::Tally;
use crate::game::{Game, Scenario, limits, play_own_bot};
use crate::run::host::{Host, RunError, Unit};

/// A step can be much quicker than a look at the clock, so only one in this many takes one.
const STEPS_BETWEEN_CHECKS: u64 = 256;

/// Fills in `survey` for every bomb, or for those that were counted before an interruption.
pub(super) fn cover(
    host: Host<'_>,
    survey: &mut Survey,
    options: SurveyOptions,
    deadline: Option<Duration>,
) -> Result<(), RunError> {
    let game = survey.game;
    survey.tally.map.take_if(|_| !options.map_own_bot);
    let mut walk = TreeWalk {
        host,
        game,
        deadline,
        show_progress: options.show_progress,
        tally: &mut survey.tally,
        first_lost: None,
        steps: 0,
    };
    let ending = match game.episode() {
        Episode::One => walk.descend(&Episode1Branch::root(game), 0),
        Episode::Two => walk.descend(&Episode2Branch::root(game), 0),
    };
    survey.interruption = match ending {
        Ok(()) => None,
        Err(Stop::Interrupted(why)) => Some(why),
        Err(Stop::OwnBotFailed) => return Err(RunError::OwnBotFailed),
    };

    if let Some((bomb, jumps)) = walk.first_lost {
        survey.losses.add(Loss {
            record: play_own_bot(Scenario::new(game, bomb)?),
            overtime: Some(Overtime::Arrives { jumps }),
        });
    }
    if let Some(map) = &mut survey.tally.map {
        for worst in map.worst().into_iter().take(GAMES_KEPT) {
            let record = play_own_bot(Scenario::new(game, worst.bomb)?);
            map.offer_game(worst.bomb, worst.jumps.map(u32::from), || record);
        }
    }
    Ok(())
}

struct TreeWalk<'a> {
    host: Host<'a>,
    game: Game,
    deadline: Option<Duration>,
    show_progress: bool,
    tally: &'a mut Tally,
    /// A bomb that takes more jumps than the limit, and how many.
    first_lost: Option<(Point, u32)>,
    steps: u64,
}

impl TreeWalk<'_> {
    /// Counts the bomb that `branch` has reached in `jumps`, if there is one, and every bomb below it.
    fn descend(&mut self, branch: &impl Branch, jumps: u32) -> Result<(), Stop> {
        self.steps += 1;
        if self.steps.is_multiple_of(STEPS_BETWEEN_CHECKS) {
            self.check(jumps)?;
        }
        if let Some(bomb) = branch.found().filter(|_| jumps > 0) {
            self.tally.reach(bomb, jumps);
            if jumps > self.game.jumps() {
                self.first_lost.get_or_insert((bomb, jumps));
            }
        }
        branch.branches(|child| self.descend(&child, jumps + 1))
    }

    fn check(&self, jumps: u32) -> Result<(), Stop> {
        if jumps > *limits::JUMPS.end() {
            return Err(Stop::OwnBotFailed);
        }
        if self.show_progress {
            (self.host).show_progress(self.tally.bombs(), self.game.bomb_count(), Unit::Bombs);
        }
        self.host
            .check_time(self.deadline)
            .map_err(Stop::Interrupted)
    }
}
