use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use engine::game::Record;
use engine::run::GameReport;
use report::text::review::before_debugger;
use report::{PlayCommand, html, json, text};

use super::Status;
use super::bot_options::{BotOptions, WarmStarts};
use super::play::play;
use super::signals::Signals;
use super::terminal::AfterReport;
use crate::store::{self, Destination, Output};
use crate::toolchain::spawn_in;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A file, or a built-in name such as records/ep1-tower
    record: PathBuf,
    /// Print only the lines that the bot read, to feed to it in a debugger
    #[arg(long, conflicts_with_all = ["html", "json", "file", "command"])]
    input: bool,
    /// Open a Python bot under pdb, stopped at the turn that the review blames
    #[arg(long, conflicts_with_all = ["input", "html", "json"])]
    debug: bool,
    /// With --debug, stop at this turn instead
    #[arg(long, value_name = "N", requires = "debug")]
    turn: Option<NonZero<u32>>,
    /// Save the game as a page to step through
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Print the game as one line of JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    bot: BotOptions,
}

pub(super) fn run(out: &mut dyn Write, args: &Args, signals: &Signals) -> Result<Status> {
    let stored = store::open(&args.record)?.record()?;
    if args.input {
        write!(out, "{}", stored.input())?;
        return Ok(Status::Success);
    }
    if args.debug {
        return debug(out, args, &stored, signals);
    }
    let html_file = Destination::optional(args.html.as_deref(), Output::Page)?;
    let has_bot = !args.bot.is_ours();
    let game = if has_bot {
        let launcher = args.bot.prepare(WarmStarts::ForExperiments, signals)?;
        let shown = (!args.json).then_some(&mut *out as &mut dyn Write);
        play(shown, launcher, &stored.scenario(), None, signals)?
    } else {
        GameReport::from_record(stored.clone())
    };
    let record = &game.record;
    // A file that cannot be written must not cost the findings.
    let drawn = html_file.map_or(Ok(()), |file| file.write(&html::game(&game).page()));
    if args.json {
        writeln!(out, "{}", json::replayed_game(&game, &stored))?;
    } else {
        // A record does not say which bot played it.
        let placeholder = if has_bot { "" } else { " --bot YOUR_BOT" };
        let command = PlayCommand(&|arguments| args.bot.command_with(arguments) + placeholder);
        if !has_bot {
            text::game::game(out, &game, None)?;
        }
        text::game::explanation(out, &game, command)?;
        if has_bot {
            text::game::departure(out, record, &stored)?;
        }
    }
    drawn.map_err(AfterReport)?;
    Ok(Status::won_if(game.passes()))
}

/// The bot first plays the game on its own, since a fixed bot gets other clues than the record's.
fn debug(out: &mut dyn Write, args: &Args, stored: &Record, signals: &Signals) -> Result<Status> {
    let launcher = args.bot.prepare(WarmStarts::ForExperiments, signals)?;
    let debugger = launcher.program().debugger.clone().context(
        "--debug opens a Python bot under pdb: name one with `--bot FILE.py`. For another debugger, \
         save the clues with `--input > clues.txt`, and in gdb say `run < clues.txt`",
    )?;
    let game = play(None, launcher, &stored.scenario(), None, signals)?;
    let (record, turn) = (
        &game.record,
        args.turn.map_or(game.blamed_turn(), NonZero::get),
    );
    let turns = record.turns.len();
    ensure!(
        turn as usize <= turns,
        "--turn {turn} is past the end: the bot's game has turns 1 to {turns}"
    );
    let launch = debugger.launch(turn, &record.input())?;
    before_debugger(out, &game, turn)?;
    out.flush()?;
    // In a debugger, Ctrl-C only interrupts the bot.
    signals.ignore_ctrl_c();
    let sandbox = launch.sandbox()?;
    let mut pdb = spawn_in(sandbox.as_ref(), launch.command()).context("cannot start pdb")?;
    pdb.wait()?;
    Ok(Status::Success)
}
