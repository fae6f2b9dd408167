//! The rule: a king that steps onto the stone pushes it one square the same way, and a move
//! that would take either off the board is skipped.
//!
//! ```text
//! | K S . |  R   | . K S |  R   | . K S |
//!          push           skip
//! ```
//!
//! A move takes constant time.

use shared::Direction;

use super::Square;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Position {
    pub(crate) king: Square,
    pub(crate) stone: Square,
}

/// What became of one move.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Outcome {
    Walked,
    Pushed,
    KingAtEdge,
    StoneAtEdge,
}

impl Position {
    pub(crate) fn play(&mut self, direction: Direction) -> Outcome {
        let Some(king) = self.king.neighbour(direction) else {
            return Outcome::KingAtEdge;
        };
        if king != self.stone {
            self.king = king;
            return Outcome::Walked;
        }
        let Some(stone) = self.stone.neighbour(direction) else {
            return Outcome::StoneAtEdge;
        };
        *self = Self { king, stone };
        Outcome::Pushed
    }
}
