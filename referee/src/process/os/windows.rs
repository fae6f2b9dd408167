//! Windows: each bot gets a job object, and its streams are plain pipes.

use std::io;
use std::os::windows::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};

use super::job_object::{self, JobObject};
pub(super) use super::pipes::Streams;
use crate::process::turn_clock::ThreadSample;
use crate::toolchain::{Sandbox, spawn_in};

pub(crate) const HAS_TERMINAL: bool = false;
/// Keeps Ctrl-C from the bot, which would otherwise seem to crash just as the run is stopped.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

pub(super) fn spawn(
    mut command: Command,
    sandbox: Option<&Sandbox>,
    pipe: bool,
) -> io::Result<(Streams, Child, ProcessGroup)> {
    job_object::prepare_for_bots();
    let (job, (streams, [stdin, stdout, stderr])) = (JobObject::new()?, Streams::open()?);
    command
        .envs((!pipe).then_some(("PYTHONUNBUFFERED", "1")))
        .stdin(stdin)
        .stdout(stdout)
        .stderr(stderr)
        .creation_flags(CREATE_NEW_PROCESS_GROUP);
    let child = spawn_in(sandbox, command)?;
    job.add(&child);
    let group = ProcessGroup(job);
    Ok((streams, child, group))
}

/// A bot's process and its children. Dropping it kills them all.
pub(crate) struct ProcessGroup(JobObject);

impl ProcessGroup {
    /// Windows cannot fork.
    pub(crate) fn of_fork(_pid: u32) -> Option<Self> {
        None
    }

    /// Does nothing: the processes end when the job object is dropped.
    pub(crate) fn kill(&mut self) {}

    pub(crate) fn threads(&self) -> Vec<ThreadSample> {
        Vec::new()
    }

    pub(crate) fn peak_memory(&self) -> Option<u64> {
        self.0.peak_memory()
    }
}

pub(crate) fn exit_status(raw: u16) -> ExitStatus {
    ExitStatus::from_raw(raw.into())
}

/// Always false, since Windows' own message for this error needs no hint.
pub(crate) fn is_not_a_program(_: &io::Error) -> bool {
    false
}

/// Does nothing, since no process can outlive its job object.
pub(crate) fn kill_orphans() {}

pub(crate) fn hangup_signal() -> Option<i32> {
    None
}

/// Only Linux has a guard process.
pub(crate) fn serve_as_guard() -> bool {
    false
}

/// Does nothing, since a program's own file sets the size of its stack.
pub(crate) fn set_usual_stack_size() {}

pub(crate) fn max_jobs() -> usize {
    1024
}
