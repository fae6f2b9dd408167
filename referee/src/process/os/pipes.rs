//! A bot's three streams on Windows. Its pipes cannot be polled, so threads read and write them.
//!
//! The threads lag behind the bot. To know that a turn's stderr has all arrived, we write a mark
//! into that same pipe, and wait until it comes out.

use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::process::Stdio;
use std::sync::mpsc::{Receiver, Sender, SyncSender, channel, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use engine::game::Captured;

/// A control character that no text holds: "end of medium".
const MARK: u8 = 0x19;
const WAIT_FOR_MARK: Duration = Duration::from_secs(1);
const QUEUE: usize = 16;

pub(super) struct Pipes {
    stdin: Writer,
    marks: Writer,
    from_bot: Receiver<FromBot>,
    /// A copy of the end that the bot reads, to see what it has left there.
    bot_stdin: PipeReader,
}

/// A write to a full pipe would block us, so a thread does it. `None` once closed.
struct Writer(Option<Sender<Vec<u8>>>);

enum FromBot {
    /// Empty at the stream's end.
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

impl Pipes {
    /// Also returns the bot's ends.
    pub(super) fn open() -> io::Result<(Self, [Stdio; 3])> {
        let (bot_stdin, stdin) = io::pipe()?;
        let (stdout, bot_stdout) = io::pipe()?;
        let (stderr, bot_stderr) = io::pipe()?;
        let (sender, from_bot) = sync_channel(QUEUE);
        spawn_reader(stdout, FromBot::Stdout, sender.clone());
        spawn_reader(stderr, FromBot::Stderr, sender);
        let pipes = Self {
            stdin: Writer::spawn(stdin),
            marks: Writer::spawn(bot_stderr.try_clone()?),
            from_bot,
            bot_stdin: bot_stdin.try_clone()?,
        };
        Ok((
            pipes,
            [bot_stdin.into(), bot_stdout.into(), bot_stderr.into()],
        ))
    }

    pub(super) fn write(&self, bytes: &[u8]) {
        self.stdin.write(bytes);
    }

    /// Only for a bot that has exited, since this takes the rest of its input.
    pub(super) fn unread_input(&mut self) -> usize {
        self.stdin = Writer(None);
        self.bot_stdin.read_to_end(&mut Vec::new()).unwrap_or(0)
    }

    /// Waits at most `wait` for output, and takes what there is.
    pub(super) fn read(&self, wait: Duration, output: &mut Captured) {
        // Even a last look gives the threads a moment.
        let first = self
            .from_bot
            .recv_timeout(wait.max(Duration::from_millis(1)));
        for chunk in first
            .into_iter()
            .chain(self.from_bot.try_iter().take(QUEUE))
        {
            deliver(chunk, output);
        }
    }

    /// Takes all that the bot has written to stderr so far.
    pub(super) fn drain_stderr(&self, output: &mut Captured) {
        self.marks.write(&[MARK]);
        let deadline = Instant::now() + WAIT_FOR_MARK;
        while let Some(wait) = deadline.checked_duration_since(Instant::now())
            && let Ok(chunk) = self.from_bot.recv_timeout(wait)
        {
            let has_mark = matches!(&chunk, FromBot::Stderr(bytes) if bytes.contains(&MARK));
            deliver(chunk, output);
            if has_mark {
                break;
            }
        }
    }
}

fn deliver(chunk: FromBot, output: &mut Captured) {
    match chunk {
        FromBot::Stdout(bytes) if bytes.is_empty() => output.stdout_closed = true,
        FromBot::Stdout(bytes) => output.push_stdout(&bytes),
        FromBot::Stderr(bytes) => {
            (bytes.split(|&byte| byte == MARK)).for_each(|part| output.push_stderr(part));
        }
    }
}

impl Writer {
    fn spawn(mut pipe: PipeWriter) -> Self {
        let (sender, chunks) = channel::<Vec<u8>>();
        thread::spawn(move || chunks.iter().try_for_each(|bytes| pipe.write_all(&bytes)));
        Self(Some(sender))
    }

    fn write(&self, bytes: &[u8]) {
        let _ = self.0.as_ref().map(|sender| sender.send(bytes.to_vec()));
    }
}

fn spawn_reader(mut pipe: PipeReader, wrap: fn(Vec<u8>) -> FromBot, sender: SyncSender<FromBot>) {
    thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        loop {
            let count = pipe.read(&mut buffer).unwrap_or(0);
            if sender.send(wrap(buffer[..count].to_vec())).is_err() || count == 0 {
                break;
            }
        }
    });
}
