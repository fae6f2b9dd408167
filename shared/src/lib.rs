//! What both sides of a game agree on: the geometry, the rules and the protocol.

mod clue;
mod direction;
mod grid;
mod line;
mod point;
mod protocol;
mod rect;
mod region;
mod sources;

pub use clue::{Clue, ClueError, Episode};
pub use direction::{Direction, DirectionError};
pub use grid::{Grid, GridError};
pub use line::Line;
pub use point::Point;
pub use protocol::{Answer, AnswerError, Setup, SetupError};
pub use rect::Rect;
pub use region::Region;
pub use sources::SOURCES;
