use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use engine::game::{Record, Scenario};
use engine::review::Review;
use report::text::game::{Table, ending, table};
use report::{html, json};

use super::Status;
use super::bot_options::BotOptions;
use super::game_options::GameOptions;
use super::signals::Signals;
use super::terminal::screen;
use super::watch::{History, WatchOption};
use crate::inspect::Inspector;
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
    watch: WatchOption,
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
    args.watch.repeat(
        out,
        &args.bot,
        args.json,
        signals,
        |out, signals, history| run_once(out, args, &scenario, seed, signals, history),
    )
}

fn run_once(
    out: &mut dyn Write,
    args: &Args,
    scenario: &Scenario,
    seed: Option<u64>,
    signals: &Signals,
    history: &mut History,
) -> Result<Status> {
    let inputs = args.bot.inputs(&args.scenario);
    let record_file = Destination::optional(args.record.as_deref(), &inputs)?;
    let html_file = Destination::optional(args.html.as_deref(), &inputs)?;
    ensure!(
        record_file.is_none() || record_file != html_file,
        "--record and --html name the same file; give each its own"
    );

    let launcher = args.bot.prepare(false, signals)?;
    let (record, review) =
        play_and_review(out, &launcher, scenario, &args.bot, args.json, signals)?;
    // A file that cannot be written must not cost the findings, nor a closed stdout the file.
    let kept = record_file.map_or(Ok(()), |file| {
        file.write(&engine::format::to_toml(&record)?)
    });
    let drawn = html_file.map_or(Ok(()), |file| {
        file.write(&html::Replay::new(&record, &review).page())
    });
    if args.json {
        writeln!(out, "{}", json::played_game(&record, Some(&review), seed))?;
    } else {
        table(out, record.name.as_deref(), &record, &review, seed)?;
        ending(
            out,
            &record,
            &review,
            screen(),
            &args.bot.command_to_play(&record),
        )?;
    }
    history.add(scenario, &record);
    kept.and(drawn)?;
    Ok(Status::won_if(record.won()))
}

/// A bot without a time limit may be under a debugger: its turns are shown as they happen, unless
/// `quiet`, and it plays no other game.
pub(super) fn play_and_review(
    out: &mut dyn Write,
    launcher: &Launcher,
    scenario: &Scenario,
    bot: &BotOptions,
    quiet: bool,
    signals: &Signals,
) -> Result<(Record, Review)> {
    let record = if bot.timeout == Some(0) && !quiet {
        let mut table = Table::open(out, scenario.name.as_deref(), scenario.game(), None)?;
        let record = launcher.play_live(scenario, &mut |turn| Ok(table.row(out, turn, None)?))?;
        writeln!(out, "\nThe same game, reviewed:")?;
        record
    } else {
        launcher.play_live(scenario, &mut |_| Ok(()))?
    };
    let review = inspector(bot, Some(launcher), signals).review(&record);
    Ok((record, review))
}

pub(super) fn inspector<'a>(
    bot: &BotOptions,
    launcher: Option<&'a Launcher>,
    signals: &'a Signals,
) -> Inspector<'a> {
    let may_play_more = !bot.is_ours() && bot.timeout != Some(0);
    Inspector::new(launcher.filter(|_| may_play_more), &signals.cancel)
}
