use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Context, Result};
use engine::format::visible_tests;
use engine::run::suite::{Suite, SuiteGame, SuiteReport};
use pollster::block_on;
use report::{PlayCommand, json, text};

use super::Status;
use super::batch_options::BatchOptions;
use super::bot_options::{BotOptions, WarmStarts};
use super::game_options::GameOptions;
use super::json_lines::JsonLines;
use super::signals::Signals;
use super::terminal::{AfterReport, Progress, note, note_file_left};
use super::watch::{History, WatchOption};
use crate::process::ParallelRunner;
use crate::store;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Files, folders, or built-in names and groups [default: the episode's visible tests]
    #[arg(value_name = "SCENARIO|DIR")]
    scenarios: Vec<PathBuf>,
    /// Play N generated games
    #[arg(long, value_name = "N")]
    random: Option<NonZero<u64>>,
    /// Print each game as a line of JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    watch: WatchOption,
    #[command(flatten)]
    batch: BatchOptions,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    bot: BotOptions,
}

pub(super) fn run(out: &mut dyn Write, args: &Args, signals: &Signals) -> Result<Status> {
    let suite = suite(args)?;
    args.watch.repeat(
        out,
        &args.bot,
        args.json,
        signals,
        |out, signals, history| run_once(out, args, &suite, signals, history),
    )
}

fn run_once(
    out: &mut dyn Write,
    args: &Args,
    suite: &Suite,
    signals: &Signals,
    history: &mut History,
) -> Result<Status> {
    let warm = match args.random {
        Some(_) => WarmStarts::ForAllGames,
        None => WarmStarts::ForExperiments,
    };
    let launcher = args
        .bot
        .prepare(warm.unless(args.batch.no_warm_start), signals)?;
    let folder = args
        .batch
        .folder(suite.names().map(PathBuf::from).collect())?;
    args.bot.say_if_ours(out, args.json)?;
    if let Some(seed) = suite.seed().filter(|_| !args.json) {
        writeln!(out, "seed {seed}")?;
    }

    let source = launcher
        .program()
        .source
        .as_ref()
        .filter(|_| args.bot.file.is_some());
    let characters = source.map(|source| source.text.chars().count());
    let runner = ParallelRunner::new(Some(launcher), args.batch.jobs(), &signals.cancel)?;
    history.play_lost_first(out, &runner)?;
    let progress = Progress::new(!args.json);
    let listener = |event: engine::run::Event| progress.show(event);
    // A full disk must not hide the findings, so its error waits until they are printed.
    let mut kept = Ok(());
    let mut json_lines = JsonLines::new();
    let show_game = |game: SuiteGame| {
        let record = game.record;
        history.add(&suite.scenario(game.index)?, record);
        if let Some(folder) = folder.as_ref().filter(|_| !record.won() && kept.is_ok()) {
            kept = folder.keep(record);
        }
        if args.json {
            let line = || json::tested_game(record, &game.objections, suite.seed());
            json_lines.add(out, (!game.is_explained).then(line), game.is_final)?;
        } else if let Some(name) = game.file_name {
            progress.above_bar(|| text::suite::line(out, suite, name, record))?;
        }
        anyhow::Ok(())
    };
    let report = block_on(SuiteReport::play(runner.host(&listener), suite, show_game))?;
    drop(progress);
    note_file_left(&runner);

    if args.json {
        let explained = json::explained_games(&report, suite.seed());
        json_lines.finish(out, report.totals.games(), explained)?;
        (report.inconsistency.iter())
            .map(text::inconsistency)
            .for_each(note);
    } else {
        let command = PlayCommand(&|arguments| args.bot.command_with(arguments));
        text::suite::report(out, &report, characters, args.batch.details, command)?;
        if let Some(folder) = folder.filter(|_| kept.is_ok() && report.totals.lost() > 0) {
            note(format_args!(
                "the lost games are kept in {}",
                folder.path.display()
            ));
        }
    }
    kept.map_err(AfterReport)?;
    Ok(Status::won_if(report.passes()))
}

fn suite(args: &Args) -> Result<Suite> {
    let (options, seed) = (args.game.draft(), args.game.seed());
    if args.scenarios.is_empty() && args.random.is_none() {
        let tests: Vec<_> = visible_tests(options.episode()).collect();
        return Suite::new(&tests, options, 0, seed).context(
            "the options do not fit the judge's tests (add --random N to play games of your own)",
        );
    }
    let mut sources = Vec::new();
    for path in &args.scenarios {
        sources.extend(store::expand(path)?);
    }
    Ok(Suite::new(
        &sources,
        options,
        args.random.map_or(0, NonZero::get),
        seed,
    )?)
}
