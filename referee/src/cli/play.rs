use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use engine::game::Scenario;
use engine::run::GameReport;
use pollster::block_on;
use report::{PlayCommand, html, json, text};

use super::bot_options::{BotOptions, WarmStarts};
use super::game_options::GameOptions;
use super::signals::Signals;
use super::terminal::{AfterReport, note_file_left};
use super::watch::{History, WatchOption};
use super::{Status, batch_options};
use crate::process::{Launcher, ParallelRunner};
use crate::store::{Destination, Output, is_among};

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
    pub json: bool,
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
    if let Some(path) = &args.record {
        ensure!(
            !is_among(path, args.scenario.as_slice()),
            "{} is an input of this command, and would be overwritten; choose another name",
            path.display()
        );
    }
    let record_file = Destination::optional(args.record.as_deref(), Output::Record)?;
    let html_file = Destination::optional(args.html.as_deref(), Output::Page)?;
    ensure!(
        record_file.is_none() || record_file != html_file,
        "--record and --html name the same file; give each its own"
    );

    let launcher = args.bot.prepare(WarmStarts::ForExperiments, signals)?;
    args.bot.say_if_ours(out, args.json)?;
    let shown = (!args.json).then_some(&mut *out as &mut dyn Write);
    let game = play(shown, launcher, scenario, seed, signals)?;
    // A file that cannot be written must not cost the findings, nor a closed stdout the file.
    let kept = record_file.map_or(Ok(()), |file| {
        file.write(&report::record_file(&game.record))
    });
    let drawn = html_file.map_or(Ok(()), |file| file.write(&html::game(&game).page()));
    if args.json {
        writeln!(out, "{}", json::played_game(&game, seed))?;
    } else {
        let command = PlayCommand(&|arguments| args.bot.command_with(arguments));
        text::game::explanation(out, &game, command)?;
    }
    history.add(scenario, &game.record);
    kept.and(drawn).map_err(AfterReport)?;
    Ok(Status::won_if(game.passes()))
}

/// Shows the game on `out`, if there is one, and then diagnoses it.
pub(super) fn play(
    out: Option<&mut dyn Write>,
    launcher: Launcher,
    scenario: &Scenario,
    seed: Option<u64>,
    signals: &Signals,
) -> Result<GameReport> {
    let record = launcher.play_plainly(scenario)?;
    let runner = ParallelRunner::new(Some(launcher), batch_options::jobs(None), &signals.cancel)?;
    let host = runner.host(&|_| {});
    let mut report = GameReport::of_played(host, record);
    if let Some(out) = out {
        // A closed stdout must not cost the files. The next write, which comes after them, fails too.
        let _ = text::game::game(out, &report, seed).and_then(|()| out.flush());
    }
    block_on(report.diagnose(host));
    note_file_left(&runner);
    Ok(report)
}
