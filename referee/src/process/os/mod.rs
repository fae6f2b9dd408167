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
use crate::toolchain::{Launch, Sandbox};
use platform::Streams;
pub(super) use platform::{
    HAS_TERMINAL, ProcessGroup, exit_status, is_not_a_program, set_usual_stack_size,
};
pub(crate) use platform::{
    hangup_signal, kill_orphans, max_jobs, serve_as_guard, stdout_closes_within,
};

/// A running bot. Dropping it kills the bot and its children.
pub(super) struct Process {
    // The fields are dropped in this order. On macOS, a process cannot end while its terminal is open and
    // holds unread output. And the sandbox must not be emptied while a process can still write to it.
    streams: Streams,
    child: ReapedChild,
    group: ProcessGroup,
    sandbox: Option<Sandbox>,
}

/// Dropping it kills the process, and waits until it is gone. Windows cannot delete its files before that.
struct ReapedChild(Child);

impl Process {
    /// With `pipe`, the bot's stdout is a plain pipe, so the bot has to flush each answer.
    pub(super) fn spawn(launch: &Launch, pipe: bool) -> io::Result<Self> {
        Self::spawn_in(launch.sandbox()?, launch, pipe)
    }

    /// The same, for a caller that has taken the sandbox from `launch` already.
    pub(super) fn spawn_in(
        sandbox: Option<Sandbox>,
        launch: &Launch,
        pipe: bool,
    ) -> io::Result<Self> {
        let mut command = launch.command();
        // Node colours its numbers when it sees a terminal, which it does not do on the judge.
        command.env("TERM", "dumb").env("NO_COLOR", "1");
        command
            .env_remove("FORCE_COLOR")
            .env_remove("PYTHONUNBUFFERED");
        let (streams, child, group) = platform::spawn(command, sandbox.as_ref(), pipe)?;
        Ok(Self {
            streams,
            child: ReapedChild(child),
            group,
            sandbox,
        })
    }

    /// Removes the files that a game has left in the process's sandbox.
    pub(super) fn empty_sandbox(&self) -> io::Result<()> {
        self.sandbox.as_ref().map_or(Ok(()), Sandbox::empty)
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
        self.child.0.try_wait()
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
    }
}

impl Drop for ReapedChild {
    fn drop(&mut self) {
        // These fail only if the process is already gone.
        let _ = (self.0.kill(), self.0.wait());
    }
}
