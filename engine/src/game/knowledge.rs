//! What the clues so far tell: where the bot stands, and where the bomb can still be.

use shared::{Clue, Episode, Point, Region};

use super::{Bomb, Game, Record, Turn, limits};

#[derive(Clone, Debug)]
pub struct Knowledge {
    episode: Episode,
    pub possible: Region,
    /// Where the last jump started.
    pub from: Option<Point>,
    pub here: Point,
}

impl Knowledge {
    pub fn new(game: Game, possible: Region) -> Self {
        Self {
            episode: game.episode(),
            possible,
            from: None,
            here: game.start(),
        }
    }

    pub fn apply_clue(&mut self, clue: Clue) {
        self.possible = self.possible.narrow(self.from, self.here, clue);
    }

    pub fn jump(&mut self, to: Point) {
        self.from = Some(self.here);
        self.here = to;
    }

    /// The possible windows, except the one that the bot is on, grouped by the clue that each would give.
    pub(crate) fn split_by_clue(&self) -> impl Iterator<Item = (Clue, Region)> {
        Clue::all()
            .filter(|clue| clue.episode() == self.episode)
            .map(|clue| (clue, self.possible.narrow(self.from, self.here, clue)))
            .filter(|(_, part)| !part.is_empty())
    }

    /// Plays the evasive bomb: applies the clue that leaves the hardest search, and returns it.
    /// `None` when the bot stands on the only window left.
    pub fn give_hardest_clue(&mut self) -> Option<Clue> {
        if let Some(bomb) = only_window(&self.possible) {
            return self.episode.clue(self.from, self.here, bomb);
        }
        let hardness = |part: &Region| (limits::fewest_jumps(self.episode, part), part.count());
        let (clue, part) = self
            .split_by_clue()
            .max_by_key(|(_, part)| hardness(part))?;
        self.possible = part;
        Some(clue)
    }
}

/// One of the region's windows, near its middle.
pub(crate) fn middle_window(region: &Region) -> Option<Point> {
    let rects = region.rects();
    rects.get(rects.len() / 2).map(|rect| rect.centre())
}

pub(super) fn only_window(region: &Region) -> Option<Point> {
    match region.rects() {
        [rect] if rect.area() == 1 => Some(rect.centre()),
        _ => None,
    }
}

/// A turn, with what the bot could know when it answered.
pub struct AnnotatedTurn<'a> {
    /// Counted from 1.
    pub number: u32,
    pub turn: &'a Turn,
    pub knowledge: Knowledge,
    /// Where it jumped, if that is a window of the building.
    pub landing: Option<Point>,
}

impl Record {
    pub fn steps(&self) -> impl Iterator<Item = AnnotatedTurn<'_>> {
        let mut knowledge = Knowledge::new(self.game, self.game.bombs());
        (1..).zip(&self.turns).map(move |(number, turn)| {
            knowledge.apply_clue(turn.clue);
            let step = AnnotatedTurn {
                number,
                turn,
                knowledge: knowledge.clone(),
                landing: turn.landing(self.game.grid()),
            };
            if let Some(landing) = step.landing {
                knowledge.jump(landing);
            }
            step
        })
    }

    /// The last jump, if it may have won: the bomb is unknown, and the clues allow it there.
    pub fn undecided_jump(&self) -> Option<Point> {
        let Bomb::Unknown(_) = self.bomb else {
            return None;
        };
        let AnnotatedTurn {
            knowledge, landing, ..
        } = self.steps().last()?;
        landing.filter(|&landing| knowledge.possible.contains(landing))
    }

    /// The windows that fit every clue, except the last one tried unless it held the bomb.
    pub fn left_possible(&self) -> Region {
        match self.steps().last() {
            _ if self.won() => self.bomb.window().into(),
            None => self.game.bombs(),
            Some(AnnotatedTurn {
                knowledge, landing, ..
            }) => match landing {
                Some(landing) if landing != self.bomb.window() => {
                    knowledge.possible.without(landing)
                }
                _ => knowledge.possible,
            },
        }
    }
}
