use std::fmt;

use shared::{Clue, Episode, Point, Setup};

use crate::mirroring::Mirroring;
use crate::Halving;

/// One game, free of I/O: clues in, jumps out. A clone plays on from the same turn.
#[derive(Clone, Debug)]
pub struct Search(State);

#[derive(Clone, Debug)]
enum State {
    Fresh(Setup),
    One(Halving),
    Two(Mirroring),
}

impl Search {
    pub fn new(setup: Setup) -> Self {
        Self(State::Fresh(setup))
    }

    /// The answer to this turn's clue.
    pub fn jump(&mut self, clue: Clue) -> Result<Point, Contradiction> {
        if let State::Fresh(setup) = self.0 {
            self.0 = match clue.episode() {
                Episode::One => State::One(Halving::new(setup)),
                Episode::Two => State::Two(Mirroring::new(setup)),
            };
        }
        match (&mut self.0, clue) {
            (State::One(search), Clue::Toward(direction)) => search.jump(direction),
            (State::Two(search), _) if clue.episode() == Episode::Two => search.jump(clue),
            _ => Err(Contradiction),
        }
    }
}

/// No window fits all the clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Contradiction;

impl fmt::Display for Contradiction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the clues contradict each other: no window fits them all")
    }
}

impl std::error::Error for Contradiction {}
