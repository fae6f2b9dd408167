//! Where a game that ran out of jumps went wrong.

use std::collections::HashSet;

use shared::{Episode, Point, Region};

use crate::game::{Record, Step, limits};

pub struct Mistake {
    pub turn: u32,
    pub landing: Point,
    pub possible_before: Region,
    pub kind: MistakeKind,
}

pub enum MistakeKind {
    /// It went back to a window, and could learn nothing there.
    RepeatedWindow,
    /// Episode 1 only: in episode 2, a good cut often needs such a jump.
    OutsidePossibleWindows,
    /// Before this jump a win was still certain.
    LeftTooMuch {
        jumps_left: u32,
        possible_after: Region,
    },
    /// The next clue was certain beforehand.
    TaughtNothing,
}

impl Mistake {
    /// The first mistake of any kind but the last, then the first of that kind if it is another jump.
    pub fn find(record: &Record) -> Vec<Self> {
        let idle = record.steps().find_map(|step| {
            let landing = step
                .landing
                .filter(|&landing| teaches_nothing(&step, landing))?;
            Some(Self::new(step, landing, MistakeKind::TaughtNothing))
        });
        let mut mistakes: Vec<_> = Self::first(record).into_iter().chain(idle).collect();
        mistakes.dedup_by_key(|mistake| mistake.turn);
        mistakes
    }

    fn new(step: Step, landing: Point, kind: MistakeKind) -> Self {
        Self {
            turn: step.number,
            landing,
            possible_before: step.knowledge.possible,
            kind,
        }
    }

    fn first(record: &Record) -> Option<Self> {
        let game = record.game;
        let needed = |region: &Region| limits::fewest_jumps(game.episode(), region);
        let mut visited = HashSet::from([game.start()]);
        let mut steps = record.steps().peekable();
        while let Some(step) = steps.next() {
            let (landing, before) = (step.landing?, &step.knowledge.possible);
            let possible_after = match steps.peek() {
                Some(next) => next.knowledge.possible.clone(),
                None => before.clone().without(landing),
            };
            let jumps_left = game.jumps() - step.number;
            let kind = if !visited.insert(landing) && teaches_nothing(&step, landing) {
                MistakeKind::RepeatedWindow
            } else if game.episode() == Episode::One && !before.contains(landing) {
                MistakeKind::OutsidePossibleWindows
            } else if needed(before) <= jumps_left + 1 && needed(&possible_after) > jumps_left {
                MistakeKind::LeftTooMuch {
                    jumps_left,
                    possible_after,
                }
            } else {
                continue;
            };
            return Some(Self::new(step, landing, kind));
        }
        None
    }
}

/// The window cannot hold the bomb, and every window that can gives the same clue there.
fn teaches_nothing(step: &Step, landing: Point) -> bool {
    let mut knowledge = step.knowledge.clone();
    knowledge.jump(landing);
    !knowledge.possible.contains(landing) && knowledge.split_by_clue().count() == 1
}
