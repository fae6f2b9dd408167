//! A bot's three streams on Windows. Its pipes cannot be polled, so threads read and write them.
//!
//! The threads lag behind the bot. To know that a turn's stderr has all arrived, we write a marker
//! into that same pipe, and wait until it comes out.

use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::process::Stdio;
use std::sync::mpsc::{Receiver, Sender, SyncSender, channel, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use engine::game::Captured;

/// The control character "end of medium", which does not occur in text.
const MARKER: u8 = 0x19;
const WAIT_FOR_MARKER: Duration = Duration::from_secs(1);
const QUEUE: usize = 16;

pub(crate) struct Streams {
    stdin: Writer,
    markers: Writer,
    from_bot: Receiver<FromBot>,
    /// A copy of the end that the bot reads, to see what it has left there.
    bot_stdin: PipeReader,
}

/// A write to a full pipe would block us, so a thread does it. `None` means that it is closed.
struct Writer(Option<Sender<Vec<u8>>>);

enum FromBot {
    /// An empty chunk marks the end of the stream.
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

impl Streams {
    /// Returns our ends of the streams, and the bot's.
    pub(super) fn open() -> io::Result<(Self, [Stdio; 3])> {
        let (bot_stdin, stdin) = io::pipe()?;
        let (stdout, bot_stdout) = io::pipe()?;
        let (stderr, bot_stderr) = io::pipe()?;
        let (sender, from_bot) = sync_channel(QUEUE);
        spawn_reader(stdout, FromBot::Stdout, sender.clone());
        spawn_reader(stderr, FromBot::Stderr, sender);
        let pipes = Self {
            stdin: Writer::spawn(stdin),
            markers: Writer::spawn(bot_stderr.try_clone()?),
            from_bot,
            bot_stdin: bot_stdin.try_clone()?,
        };
        Ok((
            pipes,
            [bot_stdin.into(), bot_stdout.into(), bot_stderr.into()],
        ))
    }

    pub(crate) fn write(&self, bytes: &[u8]) {
        self.stdin.write(bytes);
    }

    /// This consumes the rest of the bot's input, so the game must be over.
    pub(crate) fn unread_input(&mut self) -> usize {
        self.stdin = Writer(None);
        self.bot_stdin.read_to_end(&mut Vec::new()).unwrap_or(0)
    }

    pub(crate) fn read(&mut self, wait: Duration, output: &mut Captured) -> io::Result<()> {
        // Even when `wait` is zero, the reading threads get a moment to catch up.
        let first = self
            .from_bot
            .recv_timeout(wait.max(Duration::from_millis(1)));
        for chunk in first
            .into_iter()
            .chain(self.from_bot.try_iter().take(QUEUE))
        {
            deliver(chunk, output);
        }
        Ok(())
    }

    pub(crate) fn drain_stderr(&mut self, output: &mut Captured) -> io::Result<()> {
        self.markers.write(&[MARKER]);
        let deadline = Instant::now() + WAIT_FOR_MARKER;
        while let Some(wait) = deadline.checked_duration_since(Instant::now())
            && let Ok(chunk) = self.from_bot.recv_timeout(wait)
        {
            let has_marker = matches!(&chunk, FromBot::Stderr(bytes) if bytes.contains(&MARKER));
            deliver(chunk, output);
            if has_marker {
                break;
            }
        }
        Ok(())
    }
}

fn deliver(chunk: FromBot, output: &mut Captured) {
    match chunk {
        FromBot::Stdout(bytes) if bytes.is_empty() => output.stdout_closed = true,
        FromBot::Stdout(bytes) => output.push_stdout(&bytes),
        FromBot::Stderr(bytes) => {
            (bytes.split(|&byte| byte == MARKER)).for_each(|part| output.push_stderr(part));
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
