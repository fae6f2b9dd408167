//! Linux and macOS: each bot gets a process group, and its streams are read with `poll`.

use std::io::{self, IsTerminal};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};

use rustix::io::Errno;
use rustix::process::{self, Pid, Resource, Signal, WaitOptions};

pub(crate) use super::guard::serve_as_guard;
pub(crate) use super::procfs::kill_orphans;
pub(super) use super::streams::Streams;
use super::{guard, procfs};
use crate::process::turn_clock::ThreadSample;
use crate::toolchain::{Sandbox, spawn_in};

pub(crate) const HAS_TERMINAL: bool = true;

/// Starts `command` as the leader of a new process group.
pub(super) fn spawn(
    mut command: Command,
    sandbox: Option<&Sandbox>,
    pipe: bool,
) -> io::Result<(Streams, Child, ProcessGroup)> {
    let (streams, [stdin, stdout, stderr]) = Streams::open(pipe)?;
    procfs::adopt_orphans();
    command
        .envs(guard::marker_for_bots())
        .stdin(stdin)
        .stdout(stdout)
        .stderr(stderr)
        .process_group(0);
    let child = spawn_in(sandbox, command)?;
    let group = ProcessGroup::new(Pid::from_child(&child));
    Ok((streams, child, group))
}

/// A bot's process and its children. Dropping it kills them all.
pub(crate) struct ProcessGroup {
    leader: Pid,
    is_killed: bool,
}

impl ProcessGroup {
    fn new(leader: Pid) -> Self {
        let is_killed = false;
        Self { leader, is_killed }
    }

    /// The group of a process that a warm runtime has forked for one game.
    pub(crate) fn of_fork(pid: u32) -> Option<Self> {
        // A signal to group 1 would go to every process.
        let leader = Pid::from_raw(pid.try_into().ok()?).filter(|pid| !pid.is_init())?;
        Some(Self::new(leader))
    }

    /// Only the first call sends a signal, since the group's ID may be reused afterwards.
    pub(crate) fn kill(&mut self) {
        if !std::mem::replace(&mut self.is_killed, true) {
            let _ = process::kill_process_group(self.leader, Signal::KILL);
        }
    }

    /// The threads of the bot and its descendants, or none if the system does not report them.
    pub(crate) fn threads(&self) -> Vec<ThreadSample> {
        procfs::sample_threads(self.leader)
    }

    /// The peak memory in bytes of the bot's largest process, if the system reports it.
    pub(crate) fn peak_memory(&self) -> Option<u64> {
        procfs::peak_memory(self.leader)
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        self.kill();
        // The group's orphans have become our children, so we have to reap them.
        while let Ok(Some(_orphan)) = process::waitpgid(self.leader, WaitOptions::empty()) {}
    }
}

/// Converts the number that `wait` returns.
pub(crate) fn exit_status(raw: u16) -> ExitStatus {
    ExitStatus::from_raw(raw.into())
}

pub(crate) fn is_not_a_program(error: &io::Error) -> bool {
    Errno::from_io_error(error) == Some(Errno::NOEXEC)
}

/// Returns SIGHUP, unless we run under `nohup`, whose effect a signal handler would undo.
pub(crate) fn hangup_signal() -> Option<i32> {
    let signal = signal_hook::consts::SIGHUP;
    let is_ignored = procfs::is_ignored(signal).unwrap_or_else(|| !io::stderr().is_terminal());
    (!is_ignored).then_some(signal)
}

/// Gives every process from now on the 8 MB of stack that are usual on Linux, whatever the user's `ulimit`.
pub(crate) fn set_usual_stack_size() {
    let mut limit = process::getrlimit(Resource::Stack);
    limit.current = Some(limit.maximum.unwrap_or(u64::MAX).min(8 << 20));
    let _ = process::setrlimit(Resource::Stack, limit);
}

/// How many games fit within the limit on open files.
pub(crate) fn max_jobs() -> usize {
    let files = process::getrlimit(Resource::Nofile)
        .current
        .unwrap_or(u64::MAX);
    (files.saturating_sub(16) / 12).clamp(1, 1024) as usize
}
