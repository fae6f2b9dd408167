use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use engine::game::Game;
use engine::run::verify::{Conclusion, LimitCheck, Target, VerifyReport};
use engine::scenario::{Draft, Located};
use pollster::block_on;
use report::{PlayCommand, html, json, text};
use shared::Point;

use super::Status;
use super::batch_options::BatchOptions;
use super::bot_options::{BotOptions, WarmStarts};
use super::game_options::GameOptions;
use super::signals::Signals;
use super::terminal::{AfterReport, Progress, note, note_file_left};
use super::watch::{History, WatchOption};
use crate::process::ParallelRunner;
use crate::store::{Destination, Output};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A file or a built-in name that gives the building
    scenario: Option<PathBuf>,
    /// Try at most N bombs of the building [default: all up to 10000, else 2500; our own bot gets more]
    #[arg(long, value_name = "N")]
    samples: Option<NonZero<u64>>,
    /// Play for S seconds at most [default for a hunt: 60, or up to 300 to measure the chance]
    #[arg(long, value_name = "S")]
    seconds: Option<NonZero<u32>>,
    /// Also fail a bot that only goes over our limit (see --jumps)
    #[arg(long)]
    strict: bool,
    /// Save the report as a page, with maps and replays
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Print the result as one line of JSON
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
    let draft = args.game.overriding(args.scenario.as_deref())?;
    let time_limit = args
        .seconds
        .map(|seconds| Duration::from_secs(seconds.get().into()));
    let target = match building(args, &draft)? {
        Some(game) => Target::Building {
            game,
            samples: args.samples.map(NonZero::get),
            map_own_bot: args.html.is_some(),
            time_limit,
        },
        None => Target::Hunt {
            episode: draft.episode(),
            strict: args.strict,
            time_limit,
        },
    };
    let seed = args.game.seed();
    args.watch.repeat(
        out,
        &args.bot,
        args.json,
        signals,
        |out, signals, history| run_once(out, args, target, seed, signals, history),
    )
}

fn run_once(
    out: &mut dyn Write,
    args: &Args,
    target: Target,
    seed: u64,
    signals: &Signals,
    history: &mut History,
) -> Result<Status> {
    let html_file = Destination::optional(args.html.as_deref(), Output::Page)?;
    signals.listen()?;
    let launcher = (!args.bot.is_ours())
        .then(|| {
            args.bot.prepare(
                WarmStarts::ForAllGames.unless(args.batch.no_warm_start),
                signals,
            )
        })
        .transpose()?;
    let folder = args.batch.folder(Vec::from_iter(args.scenario.clone()))?;
    let runner = ParallelRunner::new(launcher, args.batch.jobs(), &signals.cancel)?;
    args.bot.say_if_ours(out, args.json)?;
    history.play_lost_first(out, &runner)?;
    let progress = Progress::new(true);
    let listener = |event: engine::run::Event| progress.show(event);
    let report = block_on(VerifyReport::play(runner.host(&listener), target, seed))?;
    drop(progress);
    note_file_left(&runner);

    // The files come first, since stdout may close. But an error in them must not hide the findings.
    let games = report.games_to_keep();
    let kept = folder
        .iter()
        .try_for_each(|folder| games.iter().try_for_each(|loss| folder.keep(&loss.record)));
    let command = PlayCommand(&|arguments| args.bot.command_with(arguments));
    let drawn = html_file.map_or(Ok(()), |file| {
        let options = html::PageOptions {
            bot: &args.bot.name(),
            command,
            front_end: report::FrontEnd::CommandLine,
        };
        file.write(&html::findings(&report, options).page())
    });
    if args.json {
        writeln!(out, "{}", json::verify(&report))?;
        (text::verify::notes_beside_json(&report, command).iter()).for_each(note);
    } else {
        text::verify::report(out, &report, args.batch.details, command)?;
    }
    if let Some(folder) = folder.filter(|_| kept.is_ok() && !games.is_empty() && !args.json) {
        let folder = folder.path.display();
        note(format_args!(
            "the lost games are kept in {folder}; `referee test` on that folder checks a fix"
        ));
    }
    text::verify::doubt_about_limit(&report)
        .iter()
        .for_each(note);
    history.add_found(&report.counterexamples(), runner);
    kept.and(drawn).map_err(AfterReport)?;
    Ok(match report.conclusion() {
        Conclusion::Passed => Status::Success,
        Conclusion::Failed => Status::BotLost,
        Conclusion::Unknown => Status::CouldNotDoTheJob,
    })
}

/// The game to verify, with a limit that is fair; `None` for a hunt.
fn building(args: &Args, draft: &Draft) -> Result<Option<Game>> {
    if args.game.bomb.is_some() {
        note("verify chooses the bombs, so --bomb is ignored");
    }
    if draft.size.is_none() {
        ensure!(
            args.scenario.is_none()
                && draft.start.is_none()
                && draft.jumps.is_none()
                && args.samples.is_none(),
            "a scenario, --start, --jumps or --samples needs a building; add --size WxH, or leave them out to hunt"
        );
        return Ok(None);
    }
    let start_area = draft.start_area.as_ref();
    let default_start = Located {
        value: start_area.map_or(Point::new(0, 0), |area| area.value.centre()),
        place: String::new(),
    };
    let draft = Draft {
        bomb: None,
        bomb_area: None,
        is_winnable: false,
        start: draft.start.clone().or(Some(default_start)),
        ..draft.clone()
    };
    let game = draft.resolve(0, 0)?.game();
    if LimitCheck::of(game) != LimitCheck::Impossible {
        return Ok(Some(game));
    }
    note(text::verify::limit_raised(game));
    Ok(Some(game.with_jumps(game.raised_jumps())?))
}
