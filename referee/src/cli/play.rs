use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use engine::game::{Record, Scenario};
use report::text::game::{Table, ending};
use report::{html, json};

use super::Status;
use super::bot_options::BotOptions;
use super::game_options::GameOptions;
use super::signals::Signals;
use super::terminal::screen;
use crate::process::Launcher;
use crate::store::Destination;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A file, or a built-in name such as ep1/tower [default: a random game]
    scenario: Option<PathBuf>,
    /// Save the game as a record
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Save the game as a page to step through
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Print the game as one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    bot: BotOptions,
}

pub(super) fn run(out: &mut dyn Write, args: &Args, signals: &Signals) -> Result<Status> {
    let (draft, seed) = (
        args.game.overriding(args.scenario.as_deref())?,
        args.game.seed(),
    );
    let scenario = draft.resolve(seed, 0)?;
    let seed = draft.has_random_parts().then_some(seed);
    let inputs = args.bot.inputs(&args.scenario);
    let record_file = Destination::optional(args.record.as_deref(), &inputs)?;
    let html_file = Destination::optional(args.html.as_deref(), &inputs)?;
    ensure!(
        record_file.is_none() || record_file != html_file,
        "--record and --html name the same file; give each its own"
    );

    let launcher = args.bot.prepare(false, signals)?;
    let record = play_with_table(out, &launcher, &scenario, seed, args.json)?;
    if let Some(file) = record_file {
        file.write(&engine::format::to_toml(&record)?)?;
    }
    if let Some(file) = html_file {
        file.write(&html::Replay::of(&record).page())?;
    }
    if args.json {
        writeln!(out, "{}", json::played_game(&record, seed))?;
    } else {
        ending(out, &record, screen(), &args.bot.command_to_play(&record))?;
    }
    Ok(Status::won_if(record.won()))
}

/// Plays a game and, unless `quiet`, prints each turn as it happens.
pub(super) fn play_with_table(
    out: &mut dyn Write,
    launcher: &Launcher,
    scenario: &Scenario,
    seed: Option<u64>,
    quiet: bool,
) -> Result<Record> {
    if quiet {
        return launcher.play_live(scenario, &mut |_| Ok(()));
    }
    let mut table = Table::open(out, scenario.name.as_deref(), scenario.game(), seed)?;
    launcher.play_live(scenario, &mut |turn| Ok(table.row(out, turn)?))
}
