//! What a bot did wrong in a game, as far as the clues prove it.

mod mistake;

pub use mistake::{Mistake, MistakeKind};
