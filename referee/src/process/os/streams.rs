//! A bot's stdin, stdout and stderr on Unix.
//!
//! Stdout is a pseudo-terminal, because most runtimes then flush each line by themselves, as
//! they do on the judge. It is raw, so the bytes arrive unchanged.

use std::cell::Cell;
use std::io::{self, pipe};
use std::os::fd::OwnedFd;
use std::thread;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::io::{Errno, ioctl_fionbio, ioctl_fionread, read};
use rustix::pty;
use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};

use engine::game::Captured;

/// The referee's ends of the streams. A stream that the bot has closed is `None`.
pub(crate) struct Streams {
    stdin: OwnedFd,
    /// A copy of the end that the bot reads, to see what it has left there.
    bot_stdin: OwnedFd,
    stdout: Option<OwnedFd>,
    stderr: Option<OwnedFd>,
    buffer: Box<[u8]>,
}

impl Streams {
    /// Returns our ends of the streams, and the bot's.
    pub(super) fn open(plain_pipe: bool) -> io::Result<(Self, [OwnedFd; 3])> {
        let pipe = || pipe().map(|(reader, writer)| (OwnedFd::from(reader), OwnedFd::from(writer)));
        let (bot_stdin, stdin) = pipe()?;
        let (stdout, bot_stdout) = if plain_pipe { pipe()? } else { terminal()? };
        let (stderr, bot_stderr) = pipe()?;
        ioctl_fionbio(&stdin, true)?;
        ioctl_fionbio(&stderr, true)?;
        let streams = Self {
            stdin,
            bot_stdin: bot_stdin.try_clone()?,
            stdout: Some(stdout),
            stderr: Some(stderr),
            buffer: vec![0; 1 << 16].into(),
        };
        Ok((streams, [bot_stdin, bot_stdout, bot_stderr]))
    }

    /// This never blocks, as a whole game's input fits in a pipe. An error is ignored, because a
    /// bot that does not read its input is still judged by its answers.
    pub(crate) fn write(&self, bytes: &[u8]) {
        let _ = rustix::io::write(&self.stdin, bytes);
    }

    /// The number of bytes that the bot has left unread on its stdin.
    pub(crate) fn unread_input(&self) -> usize {
        ioctl_fionread(&self.bot_stdin).unwrap_or(0) as usize
    }

    /// Waits at most `wait` for stdout or stderr, and adds what has arrived to `output`.
    pub(crate) fn read(&mut self, wait: Duration, output: &mut Captured) -> io::Result<()> {
        let open = self.stdout.iter().chain(&self.stderr);
        let mut fds: Vec<_> = open.map(|fd| PollFd::new(fd, PollFlags::IN)).collect();
        match spin_then_poll(&mut fds, wait) {
            Ok(0) | Err(Errno::INTR) => return Ok(()),
            other => other?,
        };
        let ready = |fd: Option<&PollFd>| fd.is_some_and(|fd| !fd.revents().is_empty());
        let (stdout_ready, stderr_ready) = (ready(fds.first()), ready(fds.last()));
        if let (true, Some(stdout)) = (stdout_ready, &self.stdout) {
            match read(stdout, &mut self.buffer[..]) {
                // A terminal reports its end as an I/O error.
                Ok(0) | Err(Errno::IO) => (self.stdout, output.stdout_closed) = (None, true),
                count => output.push_stdout(&self.buffer[..count?]),
            }
        }
        if stderr_ready {
            self.drain_stderr(output)?;
        }
        Ok(())
    }

    /// Adds all that the bot has written to stderr so far to `output`. The number of reads is bounded,
    /// in case the bot never stops writing.
    pub(crate) fn drain_stderr(&mut self, output: &mut Captured) -> io::Result<()> {
        for _ in 0..16 {
            let Some(stderr) = &self.stderr else { break };
            match read(stderr, &mut self.buffer[..]) {
                Err(Errno::AGAIN) => break,
                Ok(0) => self.stderr = None,
                count => output.push_stderr(&self.buffer[..count?]),
            }
        }
        Ok(())
    }
}

/// Spins for a moment before it blocks. A terminal passes each line through a kernel thread,
/// and waking an idle core for that can take longer than a quick bot's whole turn.
fn spin_then_poll(fds: &mut [PollFd], wait: Duration) -> Result<usize, Errno> {
    thread_local!(static BUSY_UNTIL: Cell<Instant> = Cell::new(Instant::now()));
    let started = Instant::now();
    while started >= BUSY_UNTIL.get() && started.elapsed() < wait.min(Duration::from_micros(80)) {
        thread::yield_now();
        // On a busy machine a yield gives a whole time slice away, and no core is idle anyway.
        if started.elapsed() > Duration::from_millis(2) {
            BUSY_UNTIL.set(Instant::now() + Duration::from_millis(50));
        }
        match poll(fds, Some(&Timespec::default())) {
            Ok(0) => {}
            ready => return ready,
        }
    }
    poll(fds, wait.try_into().ok().as_ref())
}

/// Opens a raw pseudo-terminal, and returns our end and the bot's.
fn terminal() -> io::Result<(OwnedFd, OwnedFd)> {
    // `openpt` cannot set CLOEXEC on every system, so other games' bots would inherit the terminal.
    let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
    let ours = rustix::fs::open("/dev/ptmx", flags, Mode::empty())?;
    pty::grantpt(&ours)?;
    pty::unlockpt(&ours)?;
    let theirs = rustix::fs::open(pty::ptsname(&ours, Vec::new())?, flags, Mode::empty())?;
    let mut settings = tcgetattr(&theirs)?;
    settings.make_raw();
    tcsetattr(&theirs, OptionalActions::Now, &settings)?;
    Ok((ours, theirs))
}
