//! All that differs between platforms. Each offers the same few names.

use std::process::Command;

use crate::toolchain::Launch;

#[cfg(unix)]
mod guard;
#[cfg(windows)]
mod job;
#[cfg(windows)]
mod pipes;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
#[cfg(unix)]
mod procfs;
#[cfg(unix)]
mod streams;

pub(super) use platform::{
    Fork, HAS_TERMINAL, Process, exit_status, is_not_a_program, peak_memory, tasks,
};
pub(crate) use platform::{
    end_strays, hangup_signal, max_jobs, serve_as_guard, stdout_closes_within,
};

fn command(launch: &Launch) -> Command {
    let mut command = launch.command();
    // Node colours its numbers when it sees a terminal, and the judge's does not.
    command.env("TERM", "dumb").env("NO_COLOR", "1");
    command
        .env_remove("FORCE_COLOR")
        .env_remove("PYTHONUNBUFFERED");
    command
}
