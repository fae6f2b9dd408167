//! How much memory a bot used.

use std::io::{self, Write};

use engine::game::JUDGE_MEMORY_MB;
use engine::run::verify::VerifyReport;

use crate::PlayCommand;

/// Nothing, where the system does not tell.
pub(super) fn peak(out: &mut dyn Write, megabytes: Option<u64>) -> io::Result<()> {
    megabytes.map_or(Ok(()), |peak| writeln!(out, "peak memory: {peak} MB"))
}

/// A sentence that ends in a colon, for the command of the game to follow.
pub(crate) fn excess_heading() -> String {
    format!("the bot needs more than the judge's {JUDGE_MEMORY_MB} MB in this game:")
}

/// `None` within the judge's limit.
pub(super) fn excess(report: &VerifyReport, command: PlayCommand) -> Option<String> {
    let game = report.game_over_memory_limit()?;
    Some(format!("{}\n    {}", excess_heading(), command.of(game)))
}
