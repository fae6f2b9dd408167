//! Windows: plain pipes, which cannot be polled, so a thread reads each.

use std::io::{self, Read, Write};
use std::os::windows::process::ExitStatusExt;
use std::process::{Child, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;
use std::time::Duration;

use super::Launch;
use crate::process::turn_clock::Task;
use engine::game::Captured;

pub(in crate::process) const HAS_TERMINAL: bool = false;
const QUEUE: usize = 16;

/// A running bot. Dropping it ends the bot, but not its children.
pub(in crate::process) struct Process {
    child: Child,
    /// Bytes from either stream; none at its end.
    chunks: Receiver<(Stream, Vec<u8>)>,
}

#[derive(Clone, Copy)]
enum Stream {
    Stdout,
    Stderr,
}

impl Process {
    pub(in crate::process) fn spawn(launch: &Launch, pipe: bool) -> io::Result<Self> {
        let mut command = super::command(launch);
        if !pipe {
            command.env("PYTHONUNBUFFERED", "1");
        }
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        let (sender, chunks) = sync_channel(QUEUE);
        forward(child.stdout.take(), Stream::Stdout, sender.clone());
        forward(child.stderr.take(), Stream::Stderr, sender);
        Ok(Self { child, chunks })
    }

    /// A bot that has closed its stdin is judged by its answers.
    pub(in crate::process) fn write(&mut self, bytes: &[u8]) {
        let _ = self
            .child
            .stdin
            .as_mut()
            .map(|stdin| stdin.write_all(bytes));
    }

    pub(in crate::process) fn read(
        &mut self,
        wait: Duration,
        output: &mut Captured,
    ) -> io::Result<()> {
        // The threads lag behind the bot, so even a last look waits a moment.
        if let Ok(chunk) = self.chunks.recv_timeout(wait.max(Duration::from_millis(1))) {
            deliver(chunk, output);
        }
        self.drain_stderr(output)
    }

    pub(in crate::process) fn drain_stderr(&mut self, output: &mut Captured) -> io::Result<()> {
        for chunk in self.chunks.try_iter().take(QUEUE) {
            deliver(chunk, output);
        }
        Ok(())
    }

    pub(in crate::process) fn unread_input(&self) -> usize {
        0
    }

    pub(in crate::process) fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.try_wait()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}

fn forward(
    pipe: Option<impl Read + Send + 'static>,
    stream: Stream,
    sender: SyncSender<(Stream, Vec<u8>)>,
) {
    let Some(mut pipe) = pipe else { return };
    thread::spawn(move || {
        let mut buffer = [0; 1 << 12];
        loop {
            let count = pipe.read(&mut buffer).unwrap_or(0);
            if sender.send((stream, buffer[..count].to_vec())).is_err() || count == 0 {
                break;
            }
        }
    });
}

fn deliver((stream, bytes): (Stream, Vec<u8>), output: &mut Captured) {
    match stream {
        Stream::Stdout if bytes.is_empty() => output.stdout_closed = true,
        Stream::Stdout => output.push_stdout(&bytes),
        Stream::Stderr => output.push_stderr(&bytes),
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

/// Windows says so clearly itself.
pub(in crate::process) fn is_not_a_program(_: &io::Error) -> bool {
    false
}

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
