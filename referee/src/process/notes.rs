//! What a warm runtime tells us. Its notes share stdout with the bot, so the two stay in order.

use std::ops::Range;
use std::process::ExitStatus;

use engine::game::Captured;

use super::os::{self, Fork};

const MARK: &[u8] = b"\0warm ";
pub(super) const LONGEST_NOTE: usize = 1000;

#[derive(Default)]
pub(super) struct Notes {
    /// The process of this game, if it has one of its own.
    pub fork: Option<Fork>,
    /// How the bot of this game has ended, if the runtime outlived it.
    pub ended: Option<ExitStatus>,
    /// Why the runtime will not play this bot.
    pub declined: Option<String>,
    is_ready: bool,
    next_fork: Option<Fork>,
}

impl Notes {
    /// Takes each whole note out of `output`, and leaves what the bot wrote.
    pub(super) fn take_from(&mut self, output: &mut Captured) {
        while let Some(place) = first_note(output.stdout()) {
            let text = String::from_utf8_lossy(&output.stdout()[place.clone()][MARK.len()..]);
            let text = text.trim_end();
            match text.split_once(' ').unwrap_or((text, "")) {
                ("ready", pid) => {
                    self.is_ready = true;
                    self.next_fork = pid.parse().ok().and_then(Fork::new);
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

fn first_note(bytes: &[u8]) -> Option<Range<usize>> {
    let start = bytes
        .windows(MARK.len())
        .position(|window| window == MARK)?;
    let length = bytes[start..].iter().position(|&byte| byte == b'\n')?;
    Some(start..start + length + 1)
}
