//! All that differs between platforms. Each offers the same few names.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

#[cfg(unix)]
mod fork;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
#[cfg(unix)]
mod procfs;
#[cfg(unix)]
mod streams;

pub(super) use platform::{ForkPool, HAS_TERMINAL, Process, is_not_a_program, tasks, tool_name};
pub(crate) use platform::{HANGUP, end_strays, max_jobs, shell_quote, stdout_closes_within};

/// How to start a process.
#[derive(Clone)]
pub(super) struct Launch {
    pub program: PathBuf,
    pub args: Vec<OsString>,
    /// Stdout is a pipe, even where it could be a terminal.
    pub pipe: bool,
}

impl Launch {
    fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        // Node colours its numbers when it sees a terminal, and the judge's does not.
        command
            .args(&self.args)
            .env("TERM", "dumb")
            .env("NO_COLOR", "1");
        command
            .env_remove("FORCE_COLOR")
            .env_remove("PYTHONUNBUFFERED");
        command
    }
}
