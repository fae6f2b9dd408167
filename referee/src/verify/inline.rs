//! Walking our own bot's decision tree, with no games at all.
//!
//! In-process we can copy the bot, so each branch goes on from where its parent stood and
//! every decision is made once: one step a bomb, in the memory of one path.

use anyhow::{Result, ensure};
use bot::{Halving, Search};
use shared::{Direction, Episode, Point, Rect};

use super::{Surveyor, Tally};
use crate::game::{Game, Trail, limits};
use crate::{parallel, stop};

/// The tree is cut into at least this many subtrees, to share among the threads.
const SUBTREES: usize = 200;

/// Covers every bomb. Returns one that takes more jumps than the limit, if any does.
pub(super) fn walk(surveyor: &Surveyor, game: Game, tally: &mut Tally) -> Result<Option<Point>> {
    let setup = game.setup;
    let mut total = Count {
        tally: tally.clone(),
        limit: setup.jumps,
        lost: None,
    };
    let walked = match game.episode {
        Episode::One => {
            let root = Block {
                bot: Halving::new(setup),
                possible: setup.grid.rect(),
                here: setup.start,
            };
            share(surveyor, root, &mut total)
        }
        Episode::Two => {
            let root = Shape {
                bot: Search::new(setup),
                trail: Trail::new(game, game.bombs()),
            };
            share(surveyor, root, &mut total)
        }
    };
    *tally = total.tally;
    walked.map(|()| total.lost)
}

/// A bot that has just jumped, and the bombs that lead there.
trait Branch: Sized + Send {
    /// The window that it is on, if the bomb may be there.
    fn found(&self) -> Option<Point>;
    /// Visits what follows each clue that can come next.
    fn branches(&self, visit: impl FnMut(Self) -> Result<()>) -> Result<()>;
}

/// Episode 1 has 10⁸ bombs to cover, so its branches are `Copy` and never allocate.
#[derive(Clone, Copy)]
struct Block {
    bot: Halving,
    possible: Rect,
    here: Point,
}

impl Branch for Block {
    fn found(&self) -> Option<Point> {
        self.possible.contains(self.here).then_some(self.here)
    }

    fn branches(&self, mut visit: impl FnMut(Self) -> Result<()>) -> Result<()> {
        // Most branches are leaves.
        if self.possible.area() == 1 && self.found().is_some() {
            return Ok(());
        }
        for direction in Direction::ALL {
            if let Some(possible) = self.possible.toward(self.here, direction) {
                let mut bot = self.bot;
                let here = bot.jump(direction)?;
                visit(Self {
                    bot,
                    possible,
                    here,
                })?;
            }
        }
        Ok(())
    }
}

struct Shape {
    bot: Search,
    trail: Trail,
}

impl Branch for Shape {
    fn found(&self) -> Option<Point> {
        Some(self.trail.here).filter(|&here| self.trail.possible.contains(here))
    }

    fn branches(&self, mut visit: impl FnMut(Self) -> Result<()>) -> Result<()> {
        stop::check()?;
        for (clue, part) in self.trail.parts() {
            let (mut bot, mut trail) = (self.bot.clone(), self.trail.clone());
            trail.possible = part;
            trail.jump(bot.jump(clue)?);
            visit(Self { bot, trail })?;
        }
        Ok(())
    }
}

#[derive(Clone)]
struct Count {
    tally: Tally,
    limit: u32,
    lost: Option<Point>,
}

impl Count {
    #[inline]
    fn settle(&mut self, branch: &impl Branch, jumps: u32) -> Result<()> {
        ensure!(
            jumps <= *limits::JUMPS.end(),
            "our own bot goes round in circles"
        );
        if let Some(bomb) = branch.found() {
            self.tally.reach(bomb, jumps);
            if jumps > self.limit {
                self.lost.get_or_insert(bomb);
            }
        }
        Ok(())
    }

    /// Settles all that lies below `parent`, which was reached in `jumps`.
    fn descend(&mut self, parent: &impl Branch, jumps: u32) -> Result<()> {
        parent.branches(|branch| {
            self.settle(&branch, jumps + 1)?;
            self.descend(&branch, jumps + 1)
        })
    }
}

fn share<B: Branch>(surveyor: &Surveyor, root: B, total: &mut Count) -> Result<()> {
    let blank = total.clone();
    let (mut level, mut jumps) = (vec![root], 0);
    while (1..SUBTREES).contains(&level.len()) {
        jumps += 1;
        for parent in std::mem::take(&mut level) {
            parent.branches(|branch| {
                total.settle(&branch, jumps)?;
                level.push(branch);
                Ok(())
            })?;
        }
    }
    let subtree = |root: B| {
        stop::check()?;
        let mut count = blank.clone();
        count.descend(&root, jumps).map(|()| count)
    };
    parallel::ordered(surveyor.jobs, level.into_iter(), subtree, |count| {
        total.tally.add(&count.tally);
        total.lost = total.lost.or(count.lost);
        surveyor.progress.set_position(total.tally.bombs());
        Ok(())
    })
}
