//! Walking our own bot's decision tree, with no games at all.
//!
//! In-process we can copy the bot, so each branch goes on from where its parent stood and
//! every decision is made once: one step a bomb, in the memory of one path.

use std::collections::VecDeque;

use shared::{Episode, Point};

use super::own_branch::{Branch, Episode1Branch, Episode2Branch, Stop};
use super::{Loss, Overtime, Survey, Tally};
use crate::game::{Scenario, limits};
use crate::run::session::Session;
use crate::run::{Cancel, Played, RunError, Unit, play_own_bot};

/// The tree is cut into at least this many subtrees, for the runner to share among its threads.
const SUBTREES: usize = 200;

/// Fills in `survey` for every bomb, or for those that were counted before the run was cancelled.
pub(super) async fn cover(
    session: &Session<'_>,
    survey: &mut Survey,
    show_progress: bool,
) -> Result<(), RunError> {
    let game = survey.game;
    let blank = SubtreeCount {
        tally: survey.tally.clone(),
        limit: game.jumps(),
        first_lost: None,
        cancel: session.host.cancel.clone(),
    };
    let mut total = blank.clone();
    let subtrees = match game.episode() {
        Episode::One => split(Episode1Branch::root(game), &mut total)?,
        Episode::Two => split(Episode2Branch::root(game), &mut total)?,
    };
    let mut unasked = subtrees.into_iter().map(|walk| {
        session.host.runner.count(Subtree {
            walk,
            count: blank.clone(),
        })
    });
    let mut asked: VecDeque<_> = unasked.by_ref().take(session.queue_length()).collect();
    while let Some(pending) = asked.pop_front() {
        match pending.await {
            Err(RunError::Interrupted(why)) => {
                survey.interruption = Some(why);
                break;
            }
            count => total.add(&count?),
        }
        asked.extend(unasked.next());
        if show_progress {
            session.show_progress(total.tally.bombs(), game.bomb_count(), Unit::Bombs);
        }
    }
    if let Some((bomb, jumps)) = total.first_lost {
        let played = Played::plain(play_own_bot(Scenario::new(game, bomb)?)?);
        survey
            .losses
            .add(Loss::new(played, Some(Overtime::Arrives { jumps })));
    }
    survey.tally = total.tally;
    // Our bot uses no chance and no clock.
    survey.is_repeatable = true;
    Ok(())
}

/// A part of the tree, which can be counted on any thread.
pub struct Subtree {
    walk: SubtreeWalk,
    count: SubtreeCount,
}

type SubtreeWalk = Box<dyn FnOnce(&mut SubtreeCount) -> Result<(), Stop> + Send>;

impl Subtree {
    pub fn count(mut self) -> Result<SubtreeCount, RunError> {
        (self.walk)(&mut self.count)?;
        Ok(self.count)
    }
}

/// Counts the top of the tree, level by level, and returns what lies below.
fn split<B: Branch>(root: B, total: &mut SubtreeCount) -> Result<Vec<SubtreeWalk>, RunError> {
    let (mut level, mut jumps) = (vec![root], 0);
    while (1..SUBTREES).contains(&level.len()) {
        jumps += 1;
        for parent in std::mem::take(&mut level) {
            parent.branches(|branch| {
                total.settle(&branch, jumps);
                level.push(branch);
                Ok(())
            })?;
        }
    }
    let walk = |root: B| {
        Box::new(move |count: &mut SubtreeCount| count.descend(&root, jumps)) as SubtreeWalk
    };
    Ok(level.into_iter().map(walk).collect())
}

#[derive(Clone)]
pub struct SubtreeCount {
    tally: Tally,
    limit: u32,
    /// A bomb that takes more jumps than the limit, and how many.
    first_lost: Option<(Point, u32)>,
    cancel: Cancel,
}

impl SubtreeCount {
    #[inline]
    fn settle(&mut self, branch: &impl Branch, jumps: u32) {
        if let Some(bomb) = branch.found() {
            self.tally.reach(bomb, jumps);
            if jumps > self.limit {
                self.first_lost.get_or_insert((bomb, jumps));
            }
        }
    }

    /// Settles all that lies below `parent`, which was reached in `jumps`.
    fn descend(&mut self, parent: &impl Branch, jumps: u32) -> Result<(), Stop> {
        // This runs once for each bomb, so most levels go without the checks.
        if jumps.is_multiple_of(8) {
            self.cancel.check().map_err(|_| Stop::Cancelled)?;
            if jumps > *limits::JUMPS.end() {
                return Err(Stop::OwnBotFailed);
            }
        }
        parent.branches(|branch| {
            self.settle(&branch, jumps + 1);
            self.descend(&branch, jumps + 1)
        })
    }

    fn add(&mut self, other: &Self) {
        self.tally.add(&other.tally);
        self.first_lost = self.first_lost.or(other.first_lost);
    }
}
