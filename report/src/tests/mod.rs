//! What this crate's tests share: the engine's bots that need no process, and a way to read what is printed.

mod any_file;
#[expect(dead_code, reason = "the engine's tests use the rest")]
#[path = "../../../engine/tests/engine/fake.rs"]
pub(crate) mod fake;

use std::io::{self, Write};

use shared::Point;

use crate::PlayCommand;
use fake::{Jump, View};

pub(crate) const COMMAND: PlayCommand = PlayCommand(&|arguments| format!("referee {arguments}"));

/// With its colours.
pub(crate) fn styled(print: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    print(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

pub(crate) fn printed(print: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> String {
    anstream::adapter::strip_str(&styled(print)).to_string()
}

/// Episode 1: it cuts off a third of what is possible, and not half.
pub(crate) fn thirds(View { possible, .. }: &View) -> Jump {
    let (x, y) = ((possible.width() - 1) / 3, (possible.height() - 1) / 3);
    Ok(Point::new(possible.left + x, possible.top + y))
}
