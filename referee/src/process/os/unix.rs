//! Linux and macOS: one thread a game, `poll`, and a process group for each bot.

use std::io::{self, IsTerminal};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, ExitStatus};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;
use rustix::process::{self, Pid, Resource, Signal, WaitOptions};

pub(crate) use super::guard::serve_as_guard;
pub(crate) use super::procfs::end_strays;
use super::streams::Streams;
use super::{Launch, guard, procfs};
use crate::process::turn_clock::Task;
use engine::game::Captured;

pub(in crate::process) const HAS_TERMINAL: bool = true;

/// A running bot. Dropping it ends the bot and its children.
pub(in crate::process) struct Process {
    child: Child,
    streams: Streams,
}

impl Process {
    /// Starts `launch` as the leader of a new process group.
    pub(in crate::process) fn spawn(launch: &Launch, pipe: bool) -> io::Result<Self> {
        let (streams, [stdin, stdout, stderr]) = Streams::open(pipe)?;
        procfs::adopt_orphans();
        let child = super::command(launch)
            .envs(guard::mark_for_bots())
            .stdin(stdin)
            .stdout(stdout)
            .stderr(stderr)
            .process_group(0)
            .spawn()?;
        Ok(Self { child, streams })
    }

    fn pid(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    pub(in crate::process) fn write(&mut self, bytes: &[u8]) {
        self.streams.write(bytes);
    }

    pub(in crate::process) fn read(
        &mut self,
        wait: Duration,
        output: &mut Captured,
    ) -> io::Result<()> {
        self.streams.read(wait, output)
    }

    pub(in crate::process) fn drain_stderr(&mut self, output: &mut Captured) -> io::Result<()> {
        self.streams.drain_stderr(output)
    }

    /// The bytes of its stdin that it has not read.
    pub(in crate::process) fn unread_input(&self) -> usize {
        self.streams.unread_input()
    }

    /// `None` while it runs.
    pub(in crate::process) fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.try_wait()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // These fail only when there is nothing left to end.
        let _ = process::kill_process_group(self.pid(), Signal::KILL);
        let _ = (self.child.kill(), self.child.wait());
        await_orphans(self.pid());
    }
}

/// A process group that a warm runtime has made for one game. Dropping it ends the group.
pub(in crate::process) struct Fork {
    leader: Pid,
    is_killed: bool,
}

impl Fork {
    pub(in crate::process) fn new(pid: u32) -> Option<Self> {
        // To signal group 1 is to signal every process.
        let leader = Pid::from_raw(pid.try_into().ok()?).filter(|pid| !pid.is_init())?;
        Some(Self {
            leader,
            is_killed: false,
        })
    }

    pub(in crate::process) fn kill(&mut self) {
        if !std::mem::replace(&mut self.is_killed, true) {
            let _ = process::kill_process_group(self.leader, Signal::KILL);
        }
    }
}

impl Drop for Fork {
    fn drop(&mut self) {
        self.kill();
        await_orphans(self.leader);
    }
}

fn await_orphans(group: Pid) {
    while let Ok(Some(_orphan)) = process::waitpgid(group, WaitOptions::empty()) {}
}

/// From the number that `wait` gives.
pub(in crate::process) fn exit_status(raw: u16) -> ExitStatus {
    ExitStatus::from_raw(raw.into())
}

/// Empty where the system does not tell.
pub(in crate::process) fn tasks(process: &Process) -> Vec<Task> {
    procfs::tasks(process.pid())
}

/// In bytes, of its largest process. `None` where the system does not tell.
pub(in crate::process) fn peak_memory(process: &Process) -> Option<u64> {
    procfs::peak_memory(process.pid())
}

pub(in crate::process) fn is_not_a_program(error: &io::Error) -> bool {
    Errno::from_io_error(error) == Some(Errno::NOEXEC)
}

/// SIGHUP, unless we run under `nohup`, which a handler would undo.
pub(crate) fn hangup_signal() -> Option<i32> {
    let signal = signal_hook::consts::SIGHUP;
    let is_ignored = procfs::is_ignored(signal).unwrap_or_else(|| !io::stderr().is_terminal());
    (!is_ignored).then_some(signal)
}

/// How many games fit within the limit on open files.
pub(crate) fn max_jobs() -> usize {
    let files = process::getrlimit(Resource::Nofile)
        .current
        .unwrap_or(u64::MAX);
    (files.saturating_sub(16) / 12).clamp(1, 1024) as usize
}

/// Whether the reader of our stdout goes away, as `head` does, within `wait`.
pub(crate) fn stdout_closes_within(wait: Duration) -> bool {
    let stdout = io::stdout();
    let mut fds = [PollFd::new(&stdout, PollFlags::empty())];
    let events = poll(&mut fds, wait.try_into().ok().as_ref());
    let closed = fds[0].revents().intersects(PollFlags::ERR | PollFlags::HUP);
    if events != Ok(0) && !closed {
        std::thread::sleep(wait);
    }
    closed
}
