//! Python interpreters that stay alive and fork for each game. The other half, and the
//! protocol, are in `languages/python/fork_server.py`.

use std::io::{self, IoSlice, Read};
use std::mem::MaybeUninit;
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result};
use rustix::event::{PollFd, PollFlags, poll};
use rustix::net::{SendAncillaryBuffer, SendAncillaryMessage, SendFlags, sendmsg};
use rustix::process::{Pid, Signal, kill_process, kill_process_group};

use super::Launch;
use super::platform::{Parent, Process, spawn_group};
use super::streams::Streams;

/// Holds the idle interpreters. It grows to one for each game that runs at once.
pub(in crate::process) struct ForkPool {
    launch: Launch,
    pipe: bool,
    idle: Mutex<Vec<Server>>,
}

impl ForkPool {
    pub(in crate::process) fn new(launch: Launch, pipe: bool) -> Option<Self> {
        let idle = Mutex::default();
        Some(Self { launch, pipe, idle })
    }

    pub(in crate::process) fn fork(&self) -> Result<Process<'_>> {
        self.try_fork()
            .context("cannot fork the Python interpreter; try --no-fork")
    }

    fn try_fork(&self) -> io::Result<Process<'_>> {
        let idle = self.idle().pop();
        let mut server = idle.map_or_else(|| Server::start(&self.launch, self.pipe), Ok)?;
        let (streams, ends) = Streams::open(self.pipe)?;
        let fds = ends.each_ref().map(AsFd::as_fd);
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(3))];
        let mut attached = SendAncillaryBuffer::new(&mut space);
        attached.push(SendAncillaryMessage::ScmRights(&fds));
        sendmsg(
            &server.socket,
            &[IoSlice::new(b"!")],
            &mut attached,
            SendFlags::empty(),
        )?;
        let pid = Pid::from_raw(server.number()?).ok_or(io::ErrorKind::InvalidData)?;
        let parent = Parent::Interpreter(Forked {
            pool: self,
            server: Some(server),
            status: None,
        });
        Ok(Process {
            pid,
            streams,
            parent,
        })
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Server>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct Server {
    child: Child,
    socket: UnixStream,
}

impl Server {
    fn start(launch: &Launch, pipe: bool) -> io::Result<Self> {
        // Python picks its buffering at start-up, so it must see the kinds of stream a game has.
        let (_streams, [_, stdout, stderr]) = Streams::open(pipe)?;
        let (socket, theirs) = UnixStream::pair()?;
        let child = spawn_group(launch, [theirs.into(), stdout, stderr])?;
        let mut server = Self { child, socket };
        server.number()?;
        Ok(server)
    }

    fn number(&mut self) -> io::Result<i32> {
        let mut bytes = [0; 4];
        self.socket.read_exact(&mut bytes)?;
        Ok(i32::from_ne_bytes(bytes))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // Its waiting children are in its group.
        let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let _ = self.child.wait();
    }
}

/// An interpreter that is lent to one game, until that game's process has ended.
pub(super) struct Forked<'a> {
    pool: &'a ForkPool,
    server: Option<Server>,
    status: Option<ExitStatus>,
}

impl Forked<'_> {
    /// Waits at most `wait` for the game's process to end.
    pub(super) fn status(&mut self, wait: Duration) -> Option<ExitStatus> {
        let reported = |server: &mut Server| {
            let mut fds = [PollFd::new(&server.socket, PollFlags::IN)];
            poll(&mut fds, wait.try_into().ok().as_ref()) == Ok(1)
        };
        // An interpreter that has died is dropped, and the next game starts another.
        if let Some(mut server) = self.server.take_if(reported)
            && let Ok(status) = server.number()
        {
            self.status = Some(ExitStatus::from_raw(status));
            self.pool.idle().push(server);
        }
        self.status
    }

    pub(super) fn end(&mut self, pid: Pid) {
        if self.status.is_none() {
            let _ = kill_process(pid, Signal::KILL);
            self.status(Duration::from_secs(1));
        }
    }
}
