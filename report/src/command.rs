//! The command that plays a game again.

use engine::game::{Game, Record};

/// Makes a whole command for the user to paste from the arguments of `referee`, by adding the
/// referee's own path and the options that name the bot.
#[derive(Clone, Copy)]
pub struct PlayCommand<'a>(pub &'a dyn Fn(&str) -> String);

impl PlayCommand<'_> {
    /// For a report that shows no commands.
    pub const NONE: Self = Self(&|_| String::new());

    pub(crate) fn of(self, record: &Record) -> String {
        self.with_bomb(record.game, &record.bomb.window().to_string())
    }

    pub(crate) fn with_bomb(self, game: Game, bomb: &str) -> String {
        let (episode, setup) = (game.episode().number(), game.setup());
        self.0(&format!(
            "play -e {episode} --size {} --start {} --jumps {} --bomb {bomb}",
            setup.grid, setup.start, setup.jumps
        ))
    }
}
