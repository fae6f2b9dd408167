use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use report::text::game::{departure, ending, table};
use report::{html, json};

use super::Status;
use super::bot_options::BotOptions;
use super::play::play_with_table;
use super::signals::Signals;
use super::terminal::screen;
use crate::store::{self, Destination};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A file, or a built-in name such as records/ep1-tower
    record: PathBuf,
    /// Print only the lines that the bot read, to feed to it in a debugger
    #[arg(long, conflicts_with_all = ["html", "json", "file", "command"])]
    input: bool,
    /// Save the game as a page to step through
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Print the game as one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    bot: BotOptions,
}

pub(super) fn run(out: &mut dyn Write, args: &Args, signals: &Signals) -> Result<Status> {
    let stored = store::open(&args.record)?.record()?;
    if args.input {
        writeln!(out, "{}", stored.game.setup())?;
        for turn in &stored.turns {
            writeln!(out, "{}", turn.clue)?;
        }
        return Ok(Status::Success);
    }
    let html_file = Destination::optional(args.html.as_deref(), &args.bot.inputs([&args.record]))?;
    let fresh = if args.bot.is_ours() {
        None
    } else {
        let launcher = args.bot.prepare(false, signals)?;
        Some(play_with_table(
            out,
            &launcher,
            &stored.scenario(),
            None,
            args.json,
        )?)
    };
    let record = fresh.as_ref().unwrap_or(&stored);
    if let Some(file) = html_file {
        file.write(&html::Replay::of(record).page())?;
    }

    let again = args.bot.command_to_play(record);
    if args.json {
        writeln!(out, "{}", json::replayed_game(record, &stored))?;
    } else if fresh.is_some() {
        ending(out, record, screen(), &again)?;
        departure(out, record, &stored)?;
    } else {
        table(out, record.name.as_deref(), record)?;
        // A record does not say which bot played it.
        ending(out, record, screen(), &format!("{again} --bot YOUR_BOT"))?;
    }
    Ok(Status::won_if(record.won()))
}
