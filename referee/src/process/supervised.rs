//! Running a bot outside a game, as tracing does, within limits on its time and its memory.

use std::time::{Duration, Instant};

use anyhow::Result;
use engine::game::Captured;
use engine::run::Cancel;

use super::memory::MemoryWatch;
use super::os::Process;
use super::turn_clock::TICK;
use crate::toolchain::Launch;

const MAX_OUTPUT_BYTES: usize = 64 << 20;

/// Returns what the process has written by the time that it ends, or has to be ended.
pub(super) fn output_of(
    launch: &Launch,
    input: &str,
    time_limit: Duration,
    cancel: &Cancel,
) -> Result<Captured> {
    let mut process = Process::spawn(launch)?;
    let started = Instant::now();
    let (mut output, mut memory) = (Captured::new(1), MemoryWatch::start());
    process.streams.write(input.as_bytes());
    while !output.stdout_closed
        && output.stdout().len() < MAX_OUTPUT_BYTES
        && started.elapsed() < time_limit
        && memory.reason_to_stop(&process).is_none()
    {
        cancel.check()?;
        process.streams.read(TICK, &mut output)?;
    }
    process.streams.drain_stderr(&mut output)?;
    Ok(output)
}
