//! How much memory a bot uses, and stopping it before it takes the machine's.
//!
//! Only resident memory counts. A cap on address space would be simpler, but the JVM, Go, Node and
//! .NET reserve gigabytes that they never touch. The system keeps each process's peak, so a sample
//! now and then misses nothing. Of several processes the largest counts, as forks share pages.

use std::time::Instant;

use engine::game::{JUDGE_MEMORY_MB, NoAnswer};

use super::os::Process;
use super::turn_clock::TICK;

const STOP_AT_MB: u64 = 2 * JUDGE_MEMORY_MB;

pub(super) struct MemoryWatch {
    /// `None` before the first sample, and if the operating system does not report it.
    pub peak_mb: Option<u64>,
    last_sample: Instant,
}

impl MemoryWatch {
    pub(super) fn start() -> Self {
        Self {
            peak_mb: None,
            last_sample: Instant::now(),
        }
    }

    pub(super) fn sample(&mut self, process: &Process) {
        let megabytes = process
            .group
            .peak_memory()
            .map(|bytes| bytes.div_ceil(1 << 20));
        self.peak_mb = self.peak_mb.max(megabytes);
        self.last_sample = Instant::now();
    }

    /// Takes at most one sample a tick, so it is cheap to call often.
    pub(super) fn reason_to_stop(&mut self, process: &Process) -> Option<NoAnswer> {
        if self.last_sample.elapsed() >= TICK {
            self.sample(process);
        }
        (self.peak_mb? > STOP_AT_MB).then_some(NoAnswer::TooMuchMemory {
            limit_mb: STOP_AT_MB,
        })
    }

    pub(super) fn is_over_judges_limit(&self) -> bool {
        self.peak_mb > Some(JUDGE_MEMORY_MB)
    }
}
