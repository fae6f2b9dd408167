//! `referee rules`: the game, for someone who has not read the puzzle.

use std::io::Write;

use anyhow::Result;
use engine::scenario::values;
use shared::Episode;

use super::{Status, paste};

#[derive(clap::Args)]
pub(super) struct Args {
    /// 1 gives directions, 2 warmer or colder
    #[arg(short, long, value_name = "1|2", value_parser = values::episode, default_value = "1")]
    episode: Episode,
}

pub(super) fn run(out: &mut dyn Write, args: &Args) -> Result<Status> {
    let new = match args.episode {
        Episode::One => "new bot.py",
        Episode::Two => "new bot.py -e 2",
    };
    report::text::rules::explain(out, args.episode)?;
    writeln!(out, "\nStart a bot:\n  {}", paste::referee(new.split(' ')))?;
    Ok(Status::Success)
}
