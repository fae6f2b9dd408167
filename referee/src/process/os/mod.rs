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

use crate::toolchain::{Launch, Sandbox};
use platform::Streams;
pub(super) use platform::{
    HAS_TERMINAL, ProcessGroup, exit_status, is_not_a_program, set_usual_stack_size,
};
pub(crate) use platform::{hangup_signal, kill_orphans, max_jobs, serve_as_guard};

/// A running bot. Dropping it kills the bot and its children.
pub(super) struct Process {
    // The fields are dropped in this order. On macOS, a process cannot end while its terminal is open and
    // holds unread output. And the sandbox must not be emptied while a process can still write to it.
    pub streams: Streams,
    child: ReapedChild,
    pub group: ProcessGroup,
    sandbox: Option<Sandbox>,
}

/// Dropping it kills the process, and waits until it is gone. Windows cannot delete its files before that.
struct ReapedChild(Child);

impl Process {
    pub(super) fn spawn(launch: &Launch) -> io::Result<Self> {
        let sandbox = launch.sandbox()?;
        let mut command = launch.command();
        // Node colours its numbers when it sees a terminal, which it does not do on the judge.
        command.env("TERM", "dumb").env("NO_COLOR", "1");
        command
            .env_remove("FORCE_COLOR")
            .env_remove("PYTHONUNBUFFERED");
        let (streams, child, group) = platform::spawn(command, sandbox.as_ref(), launch.on_pipe)?;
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

    /// Returns `None` while the bot runs.
    pub(super) fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.0.try_wait()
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
