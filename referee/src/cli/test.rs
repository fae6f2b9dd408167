use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Context, Result};
use engine::format::visible_tests;
use engine::game::Record;
use engine::review::Summary;
use engine::run::suite::{Suite, SuiteGame, SuiteRun};
use pollster::block_on;
use report::text::review::Explainer;
use report::{json, text};

use super::Status;
use super::batch_options::BatchOptions;
use super::bot_options::BotOptions;
use super::game_options::GameOptions;
use super::held_lines::HeldLines;
use super::play::inspector;
use super::signals::Signals;
use super::terminal::{Progress, note};
use super::watch::{History, WatchOption};
use crate::process::ParallelRunner;
use crate::store;

/// How many losses among the generated games are explained.
const LOSSES_SHOWN: usize = 3;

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
    json: bool,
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
    let launcher = args
        .bot
        .prepare(args.random.is_some() && !args.batch.no_fork, signals)?;
    let files: Vec<_> = suite.names().map(PathBuf::from).collect();
    let folder = args.batch.folder(args.bot.inputs(&files))?;
    if let Some(seed) = suite.seed().filter(|_| !args.json) {
        writeln!(out, "seed {seed}")?;
    }

    let characters = launcher.source_characters();
    let runner = ParallelRunner::new(Some(launcher), args.batch.jobs(), &signals.cancel)?;
    history.play_lost_first(out, &runner)?;
    let progress = Progress::new(!args.json);
    let listener = |event: engine::run::Event| progress.show(event);
    let mut games = SuiteRun::new(suite, runner.host(&listener));
    let (mut json_lines, mut losses) = (HeldLines::default(), KeptLosses::default());
    let mut inspector = inspector(&args.bot, runner.launcher(), signals);
    // A full disk must not hide the findings, so its error waits until they are printed.
    let mut kept = Ok(());
    while let Some(game) = block_on(games.next_game())? {
        history.add(&suite.scenario(game.index)?, &game.record);
        if let Some(folder) = folder.as_ref().filter(|_| !game.record.won()) {
            kept = kept.and_then(|()| folder.keep(&game.record));
        }
        if args.json {
            let review = (!game.record.won()).then(|| inspector.review(&game.record));
            json_lines.add(
                out,
                &game,
                json::played_game(&game.record, review.as_ref(), suite.seed()),
            )?;
        } else if let Some(name) = game.file_name {
            progress.above_bar(|| text::suite::line(out, suite, name, &game.record))?;
        }
        losses.offer(game);
    }
    let (totals, inconsistency) = games.finish();
    drop(progress);

    if args.json {
        json_lines.print_all(out)?;
        inconsistency
            .iter()
            .map(text::verify::inconsistency)
            .for_each(note);
    } else {
        let (mut explainer, mut summary) = (Explainer::default(), Summary::default());
        for (index, record) in losses.named.iter().chain(&losses.generated).enumerate() {
            let is_shown = index < losses.named.len() + LOSSES_SHOWN;
            let is_summed = index < Summary::MAX_GAMES;
            if !is_shown && !is_summed {
                break;
            }
            let review = inspector.review(record);
            if is_shown {
                explainer.loss(out, record, &review, &args.bot.command_to_play(record))?;
            }
            if is_summed {
                summary.add(record, &review);
            }
        }
        text::review::summary(out, &summary)?;
        text::suite::totals(out, &totals, suite.game_count(), inconsistency.as_ref())?;
        if let Some(characters) = characters {
            writeln!(out, "source: {characters} characters")?;
        }
        if let Some(folder) = folder.filter(|_| kept.is_ok() && totals.lost() > 0) {
            writeln!(out, "The lost games are kept in {}.", folder.path.display())?;
        }
    }
    kept?;
    Ok(Status::won_if(totals.lost() == 0))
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

#[derive(Default)]
struct KeptLosses {
    named: Vec<Record>,
    generated: Vec<Record>,
}

impl KeptLosses {
    fn offer(
        &mut self,
        SuiteGame {
            file_name, record, ..
        }: SuiteGame,
    ) {
        match file_name {
            _ if record.won() => {}
            Some(_) => self.named.push(record),
            None if self.generated.len() < Summary::MAX_GAMES => self.generated.push(record),
            None => {}
        }
    }
}
