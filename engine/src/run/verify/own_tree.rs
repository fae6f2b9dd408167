//! Walking our own bot's decision tree, with no games at all.
//!
//! In-process we can copy the bot, so each branch goes on from where its parent stood and
//! every decision is made once: one step a bomb, in the memory of one path.

use std::collections::VecDeque;
use std::sync::mpsc::channel;
use std::time::Duration;

use shared::{Episode, Point};

use super::map::GAMES_KEPT;
use super::own_branch::{Branch, Episode1Branch, Episode2Branch, Stop};
use super::survey::SurveyOptions;
use super::{Loss, Overtime, Survey, Tally};
use crate::game::{Scenario, limits, play_own_bot};
use crate::run::{Cancel, Host, RunError, Unit};

/// The tree is cut into at least this many subtrees, for the runner to share among its threads.
const SUBTREES: usize = 200;

/// Counts a part of the tree. It can run on any thread.
type SubtreeWalk = Box<dyn FnOnce(&mut SubtreeCount) -> Result<(), Stop> + Send>;

/// Fills in `survey` for every bomb, or for those that were counted before an interruption.
pub(super) async fn cover(
    host: Host<'_>,
    survey: &mut Survey,
    options: SurveyOptions,
    deadline: Option<Duration>,
) -> Result<(), RunError> {
    let game = survey.game;
    let empty = SubtreeCount {
        tally: Tally::new(survey.tally.map.take().filter(|_| options.map_own_bot)),
        limit: game.jumps(),
        first_lost: None,
        cancel: host.cancel.clone(),
    };
    let mut total = empty.clone();
    let subtrees = match game.episode() {
        Episode::One => split(Episode1Branch::root(game), &mut total)?,
        Episode::Two => split(Episode2Branch::root(game), &mut total)?,
    };
    let mut unrequested = subtrees.into_iter().map(|walk| {
        let (mut count, (sender, result)) = (empty.clone(), channel());
        let work = move || drop(sender.send(walk(&mut count).map(|()| count)));
        let done = host.runner.compute(Box::new(work));
        async move {
            done.await
                .and_then(|()| Ok(result.recv().expect("the work is done")?))
        }
    });
    let mut requested: VecDeque<_> = unrequested.by_ref().take(host.queue_length()).collect();
    while let Some(pending) = requested.pop_front() {
        let in_time = async {
            host.check_time(deadline)?;
            pending.await
        };
        match in_time.await {
            Err(RunError::Interrupted(why)) => {
                survey.interruption = Some(why);
                break;
            }
            count => total.add(&count?),
        }
        requested.extend(unrequested.next());
        if options.show_progress {
            host.show_progress(total.tally.bombs(), game.bomb_count(), Unit::Bombs);
        }
    }
    if let Some((bomb, jumps)) = total.first_lost {
        survey.losses.add(Loss {
            record: play_own_bot(Scenario::new(game, bomb)?),
            overtime: Some(Overtime::Arrives { jumps }),
        });
    }
    if let Some(map) = &mut total.tally.map {
        for worst in map.worst().into_iter().take(GAMES_KEPT) {
            let record = play_own_bot(Scenario::new(game, worst.bomb)?);
            map.offer_game(worst.bomb, worst.jumps.map(u32::from), || record);
        }
    }
    survey.tally = total.tally;
    Ok(())
}

/// Counts the top of the tree, level by level, and returns what lies below.
fn split<B: Branch>(root: B, total: &mut SubtreeCount) -> Result<Vec<SubtreeWalk>, RunError> {
    let (mut level, mut jumps) = (vec![root], 0);
    while (1..SUBTREES).contains(&level.len()) {
        jumps += 1;
        for parent in std::mem::take(&mut level) {
            parent.branches(|branch| {
                total.count_bomb(&branch, jumps);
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
struct SubtreeCount {
    tally: Tally,
    limit: u32,
    /// A bomb that takes more jumps than the limit, and how many.
    first_lost: Option<(Point, u32)>,
    cancel: Cancel,
}

impl SubtreeCount {
    #[inline]
    fn count_bomb(&mut self, branch: &impl Branch, jumps: u32) {
        if let Some(bomb) = branch.found() {
            self.tally.reach(bomb, jumps);
            if jumps > self.limit {
                self.first_lost.get_or_insert((bomb, jumps));
            }
        }
    }

    /// Counts every bomb below `parent`, which was reached in `jumps`.
    fn descend(&mut self, parent: &impl Branch, jumps: u32) -> Result<(), Stop> {
        // This runs once for each bomb, so most levels go without the checks.
        if jumps.is_multiple_of(8) {
            self.cancel.check().map_err(|_| Stop::Cancelled)?;
            if jumps > *limits::JUMPS.end() {
                return Err(Stop::OwnBotFailed);
            }
        }
        parent.branches(|branch| {
            self.count_bomb(&branch, jumps + 1);
            self.descend(&branch, jumps + 1)
        })
    }

    fn add(&mut self, other: &Self) {
        self.tally.add(&other.tally);
        self.first_lost = self.first_lost.or(other.first_lost);
    }
}
