use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use engine::game::Game;
use engine::run::verify::{Budget, HuntOptions, LimitCheck, Loss, Survey, hunt, verify_building};
use engine::scenario::{Draft, Located};
use pollster::block_on;
use report::{html, json, text};
use shared::Point;

use super::Status;
use super::batch_options::BatchOptions;
use super::bot_options::BotOptions;
use super::game_options::GameOptions;
use super::signals::Signals;
use super::terminal::{Progress, note};
use crate::process::ParallelRunner;
use crate::store::Destination;

const HUNT_SECONDS: u32 = 60;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A file or a built-in name that gives the building
    scenario: Option<PathBuf>,
    /// Try at most N bombs of the building [default: all up to 10000, else 2500; our own bot gets more]
    #[arg(long, value_name = "N")]
    samples: Option<NonZero<u64>>,
    /// Hunt for about S seconds at most, and far less once a game is lost [default: 60]
    #[arg(long, value_name = "S", conflicts_with_all = ["scenario", "size", "samples"])]
    seconds: Option<NonZero<u32>>,
    /// Save a map of the jumps that each bomb takes
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Print the result as one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    batch: BatchOptions,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    bot: BotOptions,
}

/// What either kind of `verify` has found, ready to print and to store.
struct Findings {
    text: Vec<u8>,
    json: String,
    /// The smallest loss of each kind.
    smallest: Vec<Loss>,
    lost_variants: Vec<Loss>,
    maps: Vec<Survey>,
}

pub(super) fn run(out: &mut dyn Write, args: &Args, signals: &Signals) -> Result<Status> {
    let (draft, seed) = (
        args.game.overriding(args.scenario.as_deref())?,
        args.game.seed(),
    );
    let building = building(args, &draft)?;
    let inputs = || args.bot.inputs(&args.scenario);
    let html_file = Destination::optional(args.html.as_deref(), &inputs())?;
    signals.listen()?;
    let launcher = (!args.bot.is_ours())
        .then(|| args.bot.prepare(!args.batch.no_fork, signals))
        .transpose()?;
    let folder = args.batch.folder(inputs())?;
    let runner = ParallelRunner::new(launcher, args.batch.jobs(), &signals.cancel)?;
    if !args.json {
        text::verify::heading(out, draft.episode(), building, seed)?;
    }
    let findings = search(args, &runner, &draft, building, seed)?;

    if let Some(folder) = &folder {
        for loss in findings.smallest.iter().chain(&findings.lost_variants) {
            folder.keep(&loss.record)?;
        }
    }
    if let Some(file) = html_file {
        file.write(&html::map(&findings.maps))?;
    }
    if args.json {
        writeln!(out, "{}", findings.json)?;
    } else {
        out.write_all(&findings.text)?;
        for loss in &findings.smallest {
            text::verify::counterexample(out, loss, &args.bot.command_to_play(&loss.record))?;
        }
        if let Some(folder) = folder.filter(|_| !findings.smallest.is_empty()) {
            let folder = folder.path.display();
            writeln!(
                out,
                "\nThese games are kept in {folder}; `referee test` on that folder checks a fix."
            )?;
        }
    }
    Ok(Status::won_if(findings.smallest.is_empty()))
}

fn search(
    args: &Args,
    runner: &ParallelRunner,
    draft: &Draft,
    building: Option<Game>,
    seed: u64,
) -> Result<Findings> {
    let progress = Progress::new(true);
    let listener = |event: engine::run::Event| progress.show(event);
    let (host, draw_maps, mut text) = (runner.host(&listener), args.html.is_some(), Vec::new());
    if let Some(game) = building {
        let result = block_on(verify_building(
            host,
            game,
            args.samples.map(NonZero::get),
            seed,
            draw_maps,
        ))?;
        text::verify::survey(&mut text, &result.survey)?;
        return Ok(Findings {
            text,
            json: json::building(&result, seed),
            smallest: result.counterexamples,
            lost_variants: Vec::new(),
            maps: vec![result.survey],
        });
    }
    let seconds = args.seconds.map_or(HUNT_SECONDS, NonZero::get);
    let budget = Budget::new(host.clock.now(), Duration::from_secs(seconds.into()));
    let hunt = block_on(hunt(
        host,
        HuntOptions {
            episode: draft.episode(),
            seed,
            budget,
            draw_maps,
        },
    ))?;
    text::verify::hunt(&mut text, &hunt)?;
    Ok(Findings {
        text,
        json: json::hunt(&hunt, seed),
        smallest: hunt.counterexamples,
        lost_variants: hunt
            .lost_variants
            .into_iter()
            .map(|lost| lost.loss)
            .collect(),
        maps: hunt.maps,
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
