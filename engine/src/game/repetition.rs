//! Signs that a bot has stopped getting anywhere.

use shared::Point;

use super::Record;

/// The windows that a game ends going round. With one window, the bot stands still.
pub struct Cycle {
    /// The first turn that leaves one of them for the next.
    pub since: u32,
    pub windows: Vec<Point>,
}

impl Record {
    pub fn final_cycle(&self) -> Option<Cycle> {
        let landings = self
            .turns
            .iter()
            .map_while(|turn| turn.landing(self.game.grid()));
        let path: Vec<_> = [self.game.start()].into_iter().chain(landings).collect();
        let (last, earlier) = path.split_last()?;
        let period = earlier.iter().rev().position(|window| window == last)? + 1;
        let pairs = path.iter().rev().zip(path.iter().rev().skip(period));
        let repeats = pairs.take_while(|(now, then)| now == then).count();
        let start = path.len() - repeats - period;
        // To visit one window twice may be chance.
        (repeats >= 2 && !self.won()).then(|| Cycle {
            since: start as u32 + 1,
            windows: path[start..start + period].to_vec(),
        })
    }

    pub(crate) fn has_ruled_out_nothing_in_last(&self, clues: usize) -> bool {
        let possible: Vec<_> = self
            .steps()
            .map(|step| step.knowledge.possible.count())
            .collect();
        possible.iter().nth_back(clues - 1) == possible.last()
    }
}
