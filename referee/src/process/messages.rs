//! The messages that a warm runtime sends to the referee. They share stdout with the bot's
//! answers, so that the two stay in order.

use std::ops::Range;
use std::process::ExitStatus;

use engine::game::Captured;

use super::os::{self, ProcessGroup};

const PREFIX: &[u8] = b"\0warm ";
pub(super) const MAX_MESSAGE_LENGTH: usize = 1000;

/// What the runtime's messages have said about the current game and the next.
#[derive(Default)]
pub(super) struct RuntimeMessages {
    /// The process group of this game, if the runtime has forked for it.
    pub fork: Option<ProcessGroup>,
    /// How the bot of this game has ended, if the runtime outlived it.
    pub ended: Option<ExitStatus>,
    /// Why the runtime will not play this bot.
    pub declined: Option<String>,
    is_ready: bool,
    next_fork: Option<ProcessGroup>,
}

impl RuntimeMessages {
    /// Takes each complete message out of `output`, and leaves what the bot wrote.
    pub(super) fn take_from(&mut self, output: &mut Captured) {
        while let Some(place) = first_message(output.stdout()) {
            let text = String::from_utf8_lossy(&output.stdout()[place.clone()][PREFIX.len()..]);
            let text = text.trim_end();
            match text.split_once(' ').unwrap_or((text, "")) {
                ("ready", pid) => {
                    self.is_ready = true;
                    self.next_fork = pid.parse().ok().and_then(ProcessGroup::of_fork);
                }
                ("ended", status) => self.ended = status.parse().ok().map(os::exit_status),
                ("declined", why) => self.declined = Some(why.to_owned()),
                _ => {}
            }
            output.cut_stdout(place);
        }
    }

    /// If the runtime is ready for another game, forgets the last one and returns true.
    pub(super) fn move_to_next_game(&mut self) -> bool {
        let is_ready = self.is_ready;
        if is_ready {
            *self = Self {
                fork: self.next_fork.take(),
                ..Self::default()
            };
        }
        is_ready
    }
}

fn first_message(bytes: &[u8]) -> Option<Range<usize>> {
    let start = bytes
        .windows(PREFIX.len())
        .position(|window| window == PREFIX)?;
    let length = bytes[start..].iter().position(|&byte| byte == b'\n')?;
    Some(start..start + length + 1)
}
