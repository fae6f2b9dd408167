//! Where a game that ran out of jumps went wrong, as far as its clues prove.

use std::collections::HashSet;

use shared::{Episode, Point, Rect, Region};

use super::{Record, Step, limits};

pub(crate) struct Mistake {
    pub turn: u32,
    pub text: String,
}

impl Mistake {
    /// The first jump that repeated a window to no purpose, left the possible windows in
    /// episode 1, or made a sure win impossible.
    pub(crate) fn first(record: &Record) -> Option<Self> {
        let (episode, setup) = (record.game.episode, record.game.setup);
        let mut visited = HashSet::from([setup.start]);
        let mut steps = record.steps().peekable();
        while let Some(step) = steps.next() {
            let (landing, before) = (step.landing?, &step.trail.possible);
            let after = match steps.peek() {
                Some(next) => next.trail.possible.clone(),
                None => before.clone().without(landing),
            };
            let jumps_left = setup.jumps - step.number;
            let needed = |region: &Region| limits::fewest_jumps(episode, region);
            // In episode 2, going back to a window can be the best way to cut.
            let fault = if !visited.insert(landing) && teaches_nothing(&step, landing) {
                "repeated a window, which could teach it nothing".to_owned()
            } else if episode == Episode::One && !before.contains(landing) {
                "went outside the windows still possible".to_owned()
            } else if needed(before) <= jumps_left + 1 && needed(&after) > jumps_left {
                let left = describe(&after);
                format!("left more than the remaining jumps ({jumps_left}) could cover: {left}")
            } else {
                continue;
            };
            let (turn, before) = (step.number, describe(before));
            let text =
                format!("Jump {turn}, to {landing}, {fault}.\nStill possible before it: {before}.");
            return Some(Self { turn, text });
        }
        None
    }

    /// The first jump whose outcome was certain beforehand.
    pub(crate) fn first_idle(record: &Record) -> Option<Self> {
        record.steps().find_map(|step| {
            let (turn, landing) = (step.number, step.landing?);
            teaches_nothing(&step, landing).then(|| Self {
                turn,
                text: format!(
                    "Jump {turn}, to {landing}, was the first that could teach it nothing."
                ),
            })
        })
    }
}

/// The window cannot hold the bomb, and every window that can gives the same clue there.
fn teaches_nothing(step: &Step, landing: Point) -> bool {
    let mut trail = step.trail.clone();
    trail.jump(landing);
    !trail.possible.contains(landing) && trail.parts().count() == 1
}

/// "12 windows, x 3..5, y 0..3", with both bounds included.
pub(crate) fn describe(region: &Region) -> String {
    let Some(
        bounds @ Rect {
            left,
            top,
            right,
            bottom,
        },
    ) = region.bounds()
    else {
        return "no window".to_owned();
    };
    match region.count() {
        1 => format!("only {left},{top}"),
        count => {
            let within = if count == bounds.area() {
                ","
            } else {
                " within"
            };
            format!("{count} windows{within} x {left}..{right}, y {top}..{bottom}")
        }
    }
}
