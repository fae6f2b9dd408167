//! Windows: plain pipes, and a job object for each bot.

use std::io;
use std::os::windows::process::{CommandExt, ExitStatusExt};
use std::process::{Child, ExitStatus};
use std::thread;
use std::time::Duration;

use engine::game::Captured;

use super::Launch;
use super::job::{self, Job};
use super::pipes::Pipes;
use crate::process::turn_clock::Task;

pub(in crate::process) const HAS_TERMINAL: bool = false;
/// Keeps Ctrl-C from the bot, which would otherwise seem to crash just as the run is stopped.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

/// A running bot. Dropping it ends the bot and its children.
pub(in crate::process) struct Process {
    child: Child,
    job: Job,
    pipes: Pipes,
}

impl Process {
    pub(in crate::process) fn spawn(launch: &Launch, pipe: bool) -> io::Result<Self> {
        job::prepare_for_bots();
        let (job, (pipes, [stdin, stdout, stderr])) = (Job::new()?, Pipes::open()?);
        let child = super::command(launch)
            .envs((!pipe).then_some(("PYTHONUNBUFFERED", "1")))
            .stdin(stdin)
            .stdout(stdout)
            .stderr(stderr)
            .creation_flags(CREATE_NEW_PROCESS_GROUP)
            .spawn()?;
        job.add(&child);
        Ok(Self { child, job, pipes })
    }

    pub(in crate::process) fn write(&mut self, bytes: &[u8]) {
        self.pipes.write(bytes);
    }

    pub(in crate::process) fn read(
        &mut self,
        wait: Duration,
        output: &mut Captured,
    ) -> io::Result<()> {
        self.pipes.read(wait, output);
        Ok(())
    }

    pub(in crate::process) fn drain_stderr(&mut self, output: &mut Captured) -> io::Result<()> {
        self.pipes.drain_stderr(output);
        Ok(())
    }

    pub(in crate::process) fn unread_input(&mut self) -> usize {
        self.pipes.unread_input()
    }

    pub(in crate::process) fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.try_wait()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Its files can be removed only once it is gone.
        let _ = (self.child.kill(), self.child.wait());
    }
}

/// Windows cannot fork.
pub(in crate::process) enum Fork {}

impl Fork {
    pub(in crate::process) fn new(_pid: u32) -> Option<Self> {
        None
    }

    pub(in crate::process) fn kill(&mut self) {
        match *self {}
    }
}

pub(in crate::process) fn exit_status(raw: u16) -> ExitStatus {
    ExitStatus::from_raw(raw.into())
}

pub(in crate::process) fn tasks(_: &Process) -> Vec<Task> {
    Vec::new()
}

pub(in crate::process) fn peak_memory(process: &Process) -> Option<u64> {
    process.job.peak_memory()
}

/// Windows says so clearly itself.
pub(in crate::process) fn is_not_a_program(_: &io::Error) -> bool {
    false
}

/// The jobs see to that.
pub(crate) fn end_strays() {}

pub(crate) fn hangup_signal() -> Option<i32> {
    None
}

/// Only Linux has a guard.
pub(crate) fn serve_as_guard() -> bool {
    false
}

pub(crate) fn max_jobs() -> usize {
    1024
}

/// A closed stdout shows only at the next write.
pub(crate) fn stdout_closes_within(wait: Duration) -> bool {
    thread::sleep(wait);
    false
}
