//! Following a game: where the bot stands, and where the bomb can still be.

use shared::{Clue, Episode, Point, Region};

use super::{Bomb, Game, Record, Turn, limits};

#[derive(Clone, Debug)]
pub(crate) struct Trail {
    episode: Episode,
    pub possible: Region,
    /// Where the last jump started.
    pub from: Option<Point>,
    pub here: Point,
}

impl Trail {
    pub(crate) fn new(game: Game, possible: Region) -> Self {
        Self {
            episode: game.episode,
            possible,
            from: None,
            here: game.setup.start,
        }
    }

    pub(crate) fn hear(&mut self, clue: Clue) {
        self.possible = self.possible.narrow(self.from, self.here, clue);
    }

    pub(crate) fn jump(&mut self, to: Point) {
        self.from = Some(self.here);
        self.here = to;
    }

    /// The possible windows, less the one that the bot is on, sorted by the clue they give.
    pub(crate) fn parts(&self) -> impl Iterator<Item = (Clue, Region)> {
        Clue::all()
            .filter(|clue| clue.episode() == self.episode)
            .map(|clue| (clue, self.possible.narrow(self.from, self.here, clue)))
            .filter(|(_, part)| !part.is_empty())
    }

    /// Gives the clue that keeps the hardest part; `None` when the bomb is caught.
    pub(crate) fn evade(&mut self) -> Option<Clue> {
        if let Some(bomb) = only_window(&self.possible) {
            return self.episode.clue(self.from, self.here, bomb);
        }
        let hardness = |part: &Region| (limits::fewest_jumps(self.episode, part), part.count());
        let (clue, part) = self.parts().max_by_key(|(_, part)| hardness(part))?;
        self.possible = part;
        Some(clue)
    }

    /// One of the possible windows, near their middle.
    pub(crate) fn some_window(&self) -> Option<Point> {
        let rects = self.possible.rects();
        rects.get(rects.len() / 2).map(|rect| rect.centre())
    }
}

pub(super) fn only_window(region: &Region) -> Option<Point> {
    match region.rects() {
        [rect] if rect.area() == 1 => Some(rect.centre()),
        _ => None,
    }
}

/// A turn, with what the bot could know when it answered.
pub(crate) struct Step<'a> {
    /// Counted from 1.
    pub number: u32,
    pub turn: &'a Turn,
    pub trail: Trail,
    /// Where it jumped, if that is a window of the building.
    pub landing: Option<Point>,
}

impl Record {
    pub(crate) fn steps(&self) -> impl Iterator<Item = Step<'_>> {
        let mut trail = Trail::new(self.game, self.game.bombs());
        (1..).zip(&self.turns).map(move |(number, turn)| {
            trail.hear(turn.clue);
            let step = Step {
                number,
                turn,
                trail: trail.clone(),
                landing: turn.landing(self.game.setup.grid),
            };
            if let Some(landing) = step.landing {
                trail.jump(landing);
            }
            step
        })
    }

    /// The last jump, if it may have won: the bomb is unknown, and the clues allow it there.
    pub(crate) fn undecided_jump(&self) -> Option<Point> {
        let Bomb::Unknown(_) = self.bomb else {
            return None;
        };
        let Step { trail, landing, .. } = self.steps().last()?;
        landing.filter(|&landing| trail.possible.contains(landing))
    }

    /// The windows that fit every clue, less the last one tried unless it held the bomb.
    pub(crate) fn left_possible(&self) -> Region {
        match self.steps().last() {
            _ if self.won() => self.bomb.window().into(),
            None => self.game.bombs(),
            Some(Step { trail, landing, .. }) => match landing {
                Some(landing) if landing != self.bomb.window() => trail.possible.without(landing),
                _ => trail.possible,
            },
        }
    }
}
