//! All that differs between operating systems. `unix.rs` and `windows.rs` define the same names.

#[cfg(unix)]
mod guard;
#[cfg(windows)]
mod job_object;
#[cfg(windows)]
mod pipes;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
#[cfg(unix)]
mod procfs;
#[cfg(unix)]
mod streams;

use std::io;
use std::process::{Child, ExitStatus};
use std::time::Duration;

use engine::game::Captured;

use super::turn_clock::ThreadSample;
use crate::toolchain::Launch;
use platform::Streams;
pub(super) use platform::{HAS_TERMINAL, ProcessGroup, exit_status, is_not_a_program};
pub(crate) use platform::{
    hangup_signal, kill_orphans, max_jobs, serve_as_guard, stdout_closes_within,
};

/// A running bot. Dropping it kills the bot and its children.
pub(super) struct Process {
    child: Child,
    group: ProcessGroup,
    streams: Streams,
}

impl Process {
    /// With `pipe`, the bot's stdout is a plain pipe, so the bot has to flush each answer.
    pub(super) fn spawn(launch: &Launch, pipe: bool) -> io::Result<Self> {
        let mut command = launch.command();
        // Node colours its numbers when it sees a terminal, which it does not do on the judge.
        command.env("TERM", "dumb").env("NO_COLOR", "1");
        command
            .env_remove("FORCE_COLOR")
            .env_remove("PYTHONUNBUFFERED");
        platform::spawn(command, pipe)
    }

    pub(super) fn write(&mut self, bytes: &[u8]) {
        self.streams.write(bytes);
    }

    /// Waits at most `wait` for stdout or stderr, and adds what has arrived to `output`.
    pub(super) fn read(&mut self, wait: Duration, output: &mut Captured) -> io::Result<()> {
        self.streams.read(wait, output)
    }

    /// Adds all that the bot has written to stderr so far to `output`.
    pub(super) fn drain_stderr(&mut self, output: &mut Captured) -> io::Result<()> {
        self.streams.drain_stderr(output)
    }

    /// The number of bytes that the bot left unread on its stdin. Call it only once the game is over.
    pub(super) fn unread_input(&mut self) -> usize {
        self.streams.unread_input()
    }

    /// Returns `None` while the bot runs.
    pub(super) fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.try_wait()
    }

    /// The threads of the bot and its descendants, or none if the system does not report them.
    pub(super) fn threads(&self) -> Vec<ThreadSample> {
        self.group.threads()
    }

    /// The peak memory in bytes of the bot's largest process, if the system reports it.
    pub(super) fn peak_memory(&self) -> Option<u64> {
        self.group.peak_memory()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.group.kill();
        // These fail only if the bot is already gone. Windows cannot delete its files until it is.
        let _ = (self.child.kill(), self.child.wait());
    }
}
