//! A line for each game, in order. One that only a shortcut vouches for is held back for a while,
//! since its game is played again if the shortcut is dropped.

use std::collections::BTreeMap;
use std::io::{self, Write};

use engine::run::suite::SuiteGame;

/// Bounds the memory, and the wait for the first line.
const MAX_HELD: usize = 500;

#[derive(Default)]
pub(super) struct HeldLines {
    held: BTreeMap<u64, Line>,
    /// The games before this one have had their line.
    next_index: u64,
}

struct Line {
    text: String,
    is_provisional: bool,
}

impl HeldLines {
    pub(super) fn add(
        &mut self,
        out: &mut dyn Write,
        game: &SuiteGame,
        text: String,
    ) -> io::Result<()> {
        if game.index < self.next_index {
            // It was printed as won. Only a loss is news.
            return if game.record.won() {
                Ok(())
            } else {
                writeln!(out, "{text}")
            };
        }
        self.held.insert(
            game.index,
            Line {
                text,
                is_provisional: game.is_provisional,
            },
        );
        let mut is_full = self.held.len() > MAX_HELD;
        while let Some(first) = self.held.first_entry()
            && (std::mem::take(&mut is_full) || !first.get().is_provisional)
        {
            self.next_index = first.key() + 1;
            writeln!(out, "{}", first.remove().text)?;
        }
        Ok(())
    }

    pub(super) fn print_all(self, out: &mut dyn Write) -> io::Result<()> {
        self.held
            .values()
            .try_for_each(|line| writeln!(out, "{}", line.text))
    }
}
