use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use engine::game::Game;
use engine::review::Summary;
use engine::run::verify::{
    Budget, BuildingResult, Grade, Hunt, HuntOptions, LimitCheck, Loss, hunt, verify_building,
};
use engine::scenario::{Draft, Located};
use pollster::block_on;
use report::text::review::Explainer;
use report::{html, json, text};
use shared::{Episode, Point};

use super::Status;
use super::batch_options::BatchOptions;
use super::bot_options::BotOptions;
use super::game_options::GameOptions;
use super::play::inspector;
use super::signals::Signals;
use super::terminal::{Progress, note};
use super::watch::{History, WatchOption};
use crate::inspect::Inspector;
use crate::process::ParallelRunner;
use crate::store::Destination;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A file or a built-in name that gives the building
    scenario: Option<PathBuf>,
    /// Try at most N bombs of the building [default: all up to 10000, else 2500; our own bot gets more]
    #[arg(long, value_name = "N")]
    samples: Option<NonZero<u64>>,
    /// Hunt for S seconds at most [default: 60, or up to 300 to finish the tests' near variants]
    #[arg(long, value_name = "S", conflicts_with_all = ["scenario", "size", "samples"])]
    seconds: Option<NonZero<u32>>,
    /// Fail a bot that is only slower than our own limit, too
    #[arg(long)]
    strict: bool,
    /// Save the report as a page, with maps and replays
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Print the result as one line of JSON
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

impl Args {
    fn time_limit(&self) -> Option<Duration> {
        self.seconds
            .map(|seconds| Duration::from_secs(seconds.get().into()))
    }
}

enum Findings {
    Building(BuildingResult),
    Hunt(Hunt),
}

pub(super) fn run(out: &mut dyn Write, args: &Args, signals: &Signals) -> Result<Status> {
    let (draft, seed) = (
        args.game.overriding(args.scenario.as_deref())?,
        args.game.seed(),
    );
    let building = building(args, &draft)?;
    args.watch.repeat(
        out,
        &args.bot,
        args.json,
        signals,
        |out, signals, history| run_once(out, args, &draft, building, seed, signals, history),
    )
}

fn run_once(
    out: &mut dyn Write,
    args: &Args,
    draft: &Draft,
    building: Option<Game>,
    seed: u64,
    signals: &Signals,
    history: &mut History,
) -> Result<Status> {
    let inputs = || args.bot.inputs(&args.scenario);
    let html_file = Destination::optional(args.html.as_deref(), &inputs())?;
    signals.listen()?;
    let launcher = (!args.bot.is_ours())
        .then(|| args.bot.prepare(!args.batch.no_fork, signals))
        .transpose()?;
    let folder = args.batch.folder(inputs())?;
    let runner = ParallelRunner::new(launcher, args.batch.jobs(), &signals.cancel)?;
    history.play_lost_first(out, &runner)?;
    if let Some(game) = building.filter(|_| !args.json) {
        text::verify::heading(out, game, seed)?;
    }
    let began = Instant::now();
    let findings = search(args, &runner, draft.episode(), building, seed)?;

    // The files come first, since stdout may close. But an error in them must not hide the findings.
    let games = findings.games_to_keep();
    let kept = folder
        .iter()
        .try_for_each(|folder| games.iter().try_for_each(|loss| folder.keep(&loss.record)));
    let mut inspector = inspector(&args.bot, runner.launcher(), signals);
    if let Some(limit) = args.time_limit() {
        inspector.limit_to(limit.saturating_sub(began.elapsed()));
    }
    let drawn = html_file.map_or(Ok(()), |file| {
        file.write(&page(
            args,
            &findings,
            &mut inspector,
            draft.episode(),
            seed,
        ))
    });
    if args.json {
        print_json(out, &findings, &mut inspector, seed)?;
    } else {
        print_text(out, args, &findings, &mut inspector, draft.episode(), seed)?;
        if let Some(folder) = folder.filter(|_| kept.is_ok() && !games.is_empty()) {
            let folder = folder.path.display();
            writeln!(
                out,
                "\nThese games are kept in {folder}; `referee test` on that folder checks a fix."
            )?;
        }
    }
    if let Some(game) = runner.hungriest_game() {
        let again = args.bot.command_to_play(&game);
        if args.json {
            text::memory::excess(&game, &again).iter().for_each(note);
        } else {
            text::memory::of_run(out, &game, &again)?;
        }
    }
    history.add_found(&findings.counterexamples(), runner);
    kept.and(drawn)?;
    Ok(match &findings {
        _ if !findings.counterexamples().is_empty() => Status::BotLost,
        Findings::Hunt(hunt) if hunt.grade() == Grade::Inconclusive => Status::CouldNotDoTheJob,
        _ => Status::Success,
    })
}

fn search(
    args: &Args,
    runner: &ParallelRunner,
    episode: Episode,
    building: Option<Game>,
    seed: u64,
) -> Result<Findings> {
    let progress = Progress::new(true);
    let listener = |event: engine::run::Event| progress.show(event);
    let (host, draw_maps) = (runner.host(&listener), args.html.is_some());
    if let Some(game) = building {
        let samples = args.samples.map(NonZero::get);
        return Ok(Findings::Building(block_on(verify_building(
            host, game, samples, seed, draw_maps,
        ))?));
    }
    let options = HuntOptions {
        episode,
        seed,
        budget: Budget::new(host.clock.now(), args.time_limit()),
        strict: args.strict,
        draw_maps,
    };
    Ok(Findings::Hunt(block_on(hunt(host, options))?))
}

fn page(
    args: &Args,
    findings: &Findings,
    inspector: &mut Inspector,
    episode: Episode,
    seed: u64,
) -> String {
    let run = html::Run {
        bot: &args.bot.name(),
        episode,
        seed,
        command: &|game, bomb| args.bot.command_for(game, bomb),
        keep_records: false,
    };
    let review = &mut |record: &_| inspector.review(record);
    match findings {
        Findings::Building(result) => html::Findings::of_building(result, &run, review).page(),
        Findings::Hunt(hunt) => html::Findings::of_hunt(hunt, &run, review).page(),
    }
}

fn print_json(
    out: &mut dyn Write,
    findings: &Findings,
    inspector: &mut Inspector,
    seed: u64,
) -> Result<()> {
    let review = &mut |record: &_| inspector.review(record);
    match findings {
        Findings::Building(result) => writeln!(out, "{}", json::building(result, seed, review))?,
        Findings::Hunt(hunt) => {
            writeln!(out, "{}", json::hunt(hunt, seed, review))?;
            if hunt.grade() == Grade::Inconclusive {
                note(format_args!(
                    "{} {}",
                    text::hunt::headline(hunt),
                    text::hunt::HOW_TO_GO_FURTHER
                ));
            }
        }
    }
    Ok(())
}

fn print_text(
    out: &mut dyn Write,
    args: &Args,
    findings: &Findings,
    inspector: &mut Inspector,
    episode: Episode,
    seed: u64,
) -> Result<()> {
    match findings {
        Findings::Building(result) => text::verify::survey(out, &result.survey)?,
        Findings::Hunt(hunt) => text::hunt::summary(out, hunt, episode, seed)?,
    }
    let (mut explainer, mut summary) = (Explainer::default(), Summary::default());
    let counterexamples = findings.counterexamples().len();
    // The counterexamples come first among them, and then the advice.
    for (index, loss) in findings
        .games_to_keep()
        .into_iter()
        .take(Summary::MAX_GAMES)
        .enumerate()
    {
        if index > counterexamples && inspector.is_out_of_time() {
            break;
        }
        let (review, again) = (
            inspector.review(&loss.record),
            args.bot.command_to_play(&loss.record),
        );
        summary.add(&loss.record, &review);
        if index < counterexamples {
            text::verify::counterexample(out, &mut explainer, loss, &review, &again)?;
        } else if index == counterexamples && findings.advice().is_some() {
            text::verify::advice(out, &mut explainer, loss, &review, &again)?;
        }
    }
    Ok(text::review::summary(out, &summary)?)
}

impl Findings {
    fn counterexamples(&self) -> Vec<&Loss> {
        match self {
            Self::Building(result) => result.counterexamples.iter().collect(),
            Self::Hunt(hunt) => hunt.counterexamples(),
        }
    }

    fn advice(&self) -> Option<&Loss> {
        let Self::Hunt(hunt) = self else { return None };
        text::hunt::advice_to_show(hunt)
    }

    fn games_to_keep(&self) -> Vec<&Loss> {
        let mut games = self.counterexamples();
        games.extend(self.advice());
        if let Self::Hunt(hunt) = self {
            games.extend(hunt.lost_variants.iter().map(|lost| &lost.loss));
        }
        games
    }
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
    let corner = Located {
        value: Point::new(0, 0),
        place: String::new(),
    };
    let draft = Draft {
        bomb: None,
        start: draft.start.clone().or(Some(corner)),
        ..draft.clone()
    };
    let game = draft.resolve(0, 0)?.game();
    if let Some(remark) = text::verify::limit_remark(game) {
        note(remark);
    }
    Ok(Some(match LimitCheck::of(game) {
        LimitCheck::Impossible => game.with_jumps(game.sure_jumps())?,
        LimitCheck::Fair | LimitCheck::Doubtful => game,
    }))
}
