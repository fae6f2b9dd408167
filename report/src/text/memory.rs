//! How much memory a bot used.

use std::io::{self, Write};

use engine::game::{JUDGE_MEMORY_MB, Record};

use crate::PlayCommand;

/// Nothing, where the system does not tell.
pub(super) fn peak(out: &mut dyn Write, megabytes: Option<u64>) -> io::Result<()> {
    megabytes.map_or(Ok(()), |peak| writeln!(out, "peak memory: {peak} MB"))
}

/// `None` within the judge's limit.
pub(super) fn excess(record: &Record, command: PlayCommand) -> Option<String> {
    record.used_too_much_memory().then(|| {
        format!(
            "the bot needs more than the judge's {JUDGE_MEMORY_MB} MB in this game:\n    {}",
            command.of(record)
        )
    })
}
