use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use engine::game::Record;
use engine::review::Review;
use report::text::game::{departure, ending, table};
use report::text::review::before_debugger;
use report::{html, json};

use super::Status;
use super::bot_options::BotOptions;
use super::play::play_and_review;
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
    json: bool,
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
    let html_file = Destination::optional(args.html.as_deref(), &args.bot.inputs([&args.record]))?;
    let (record, review) = if args.bot.is_ours() {
        (stored.clone(), Review::of(&stored))
    } else {
        let launcher = args.bot.prepare(false, signals)?;
        play_and_review(
            out,
            &launcher,
            &stored.scenario(),
            &args.bot,
            args.json,
            signals,
        )?
    };
    // A file that cannot be written must not cost the findings.
    let drawn = html_file.map_or(Ok(()), |file| {
        file.write(&html::Replay::new(&record, &review).page())
    });

    let again = args.bot.command_to_play(&record);
    if args.json {
        writeln!(out, "{}", json::replayed_game(&record, &review, &stored))?;
    } else {
        table(out, record.name.as_deref(), &record, &review, None)?;
        if args.bot.is_ours() {
            // A record does not say which bot played it.
            ending(
                out,
                &record,
                &review,
                screen(),
                &format!("{again} --bot YOUR_BOT"),
            )?;
        } else {
            ending(out, &record, &review, screen(), &again)?;
            departure(out, &record, &stored)?;
        }
    }
    drawn?;
    Ok(Status::won_if(record.won()))
}

/// The bot first plays the game on its own, since a mended bot gets other clues than the record's.
fn debug(out: &mut dyn Write, args: &Args, stored: &Record, signals: &Signals) -> Result<Status> {
    let launcher = args.bot.prepare(false, signals)?;
    let debugger = |turn, input: &str| {
        launcher.program().debugger(turn, input).context(
        "--debug opens a Python bot under pdb: name one with `--bot FILE.py`. For another debugger, \
         save the clues with `--input > clues.txt`, and in gdb say `run < clues.txt`",
    )
    };
    // A bot that has no debugger is refused before it plays.
    debugger(1, "")?;
    let (record, review) =
        play_and_review(out, &launcher, &stored.scenario(), &args.bot, true, signals)?;
    let turn = args.turn.map_or(review.blamed_turn(&record), NonZero::get);
    let turns = record.turns.len();
    ensure!(
        turn as usize <= turns,
        "--turn {turn} is past the end: the bot's game has turns 1 to {turns}"
    );
    let command = debugger(turn, &record.input())?;
    drop(launcher);
    before_debugger(out, &record, &review, turn)?;
    out.flush()?;
    hand_over(command).context("cannot start pdb")
}

/// Where it can, the command replaces the referee, so that Ctrl-C reaches the debugger alone.
fn hand_over(mut command: Command) -> io::Result<Status> {
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut command));
    #[cfg(not(unix))]
    command.status().map(|_| Status::Success)
}
