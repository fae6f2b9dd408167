//! How much memory a bot used.

use std::io::{self, Write};

use engine::game::{JUDGE_MEMORY_MB, Record};

use super::style::ODD;

/// Nothing, where the system does not tell.
pub(super) fn peak(out: &mut dyn Write, megabytes: Option<u64>) -> io::Result<()> {
    megabytes.map_or(Ok(()), |peak| writeln!(out, "peak memory: {peak} MB"))
}

/// For the game of a run that used the most. `again` is a command that plays it.
pub fn of_run(out: &mut dyn Write, hungriest: &Record, again: &str) -> io::Result<()> {
    peak(out, hungriest.peak_memory_mb)?;
    excess(hungriest, again).map_or(Ok(()), |text| writeln!(out, "{ODD}Warning:{ODD:#} {text}"))
}

/// `None` within the judge's limit.
pub fn excess(record: &Record, again: &str) -> Option<String> {
    record.used_too_much_memory().then(|| {
        format!(
            "the bot needs more than the judge's {JUDGE_MEMORY_MB} MB in this game:\n    {again}"
        )
    })
}
