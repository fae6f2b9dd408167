use std::io::Write;
use std::num::NonZero;
use std::time::Duration;

use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use serde_json::{Value, json};
use shared::{Episode, Grid, Point};

use super::options::destination;
use crate::cli::Verify;
use crate::draft::{Draft, Given, chance};
use crate::game::Game;
use crate::player::Bot;
use crate::report::game::describe;
use crate::report::{self, html, json};
use crate::stop;
use crate::verify::{Bombs, Counterexample, Hunt, Survey, Surveyor};

const HUNT_SECONDS: u32 = 60;

/// What either kind of `verify` has found.
struct Findings {
    text: Vec<u8>,
    json: Value,
    any_lost: bool,
    /// The smallest loss of each kind.
    smallest: Vec<Counterexample>,
    /// The judge's tests and near variants that were lost.
    named: Vec<Counterexample>,
    maps: Vec<Survey>,
}

pub(super) fn run(out: &mut dyn Write, args: &Verify) -> Result<bool> {
    let (draft, seed) = (args.game.over(args.scenario.as_deref())?, args.game.seed());
    let building = building(args, &draft)?;
    let inputs = || args.bot.inputs(&args.scenario);
    let html_file = destination(args.html.as_deref(), &inputs())?;
    let bot = if args.bot.is_ours() {
        stop::watch()?;
        Bot::Own
    } else {
        args.bot.prepare(!args.batch.no_fork)?
    };
    let folder = args.batch.folder(inputs())?;
    let surveyor = Surveyor {
        bot: &bot,
        jobs: args.batch.jobs(),
        seed,
        draw_map: html_file.is_some(),
        deadline: None,
        progress: ProgressBar::hidden(),
    };
    if !args.json {
        let episode = draft.episode().number();
        let what = building.map_or(format!("Hunting in episode {episode}"), |game| {
            format!("Verifying {}", describe(game))
        });
        writeln!(out, "{what}, seed {seed}")?;
    }
    // A loss that a fresh process does not confirm turns forking off, and we start again.
    let findings = loop {
        let found = match building {
            Some(game) => survey(&surveyor, game, args.samples.map(NonZero::get))?,
            None => hunt(
                &surveyor,
                draft.episode(),
                args.seconds.map_or(HUNT_SECONDS, NonZero::get),
            )?,
        };
        if let Some(findings) = found {
            break findings;
        }
    };

    if let Some(folder) = &folder {
        findings
            .smallest
            .iter()
            .chain(&findings.named)
            .try_for_each(|loss| folder.keep(&loss.record))?;
    }
    if let Some(file) = html_file {
        file.write(&html::map(&findings.maps))?;
    }
    if args.json {
        writeln!(
            out,
            "{}",
            json::merge(findings.json, json!({ "seed": seed }))
        )?;
        return Ok(!findings.any_lost);
    }
    out.write_all(&findings.text)?;
    for loss in &findings.smallest {
        report::verify::counterexample(out, loss, &args.bot.again(&loss.record))?;
    }
    if let Some(folder) = folder.filter(|_| !findings.smallest.is_empty()) {
        writeln!(
            out,
            "\nThese games are kept in {}; `referee test` on that folder checks a fix.",
            folder.path.display()
        )?;
    }
    Ok(!findings.any_lost)
}

/// The game to verify, with a limit that is fair; `None` for a hunt.
fn building(args: &Verify, draft: &Draft) -> Result<Option<Game>> {
    if args.game.bomb.is_some() {
        report::note("verify chooses the bombs, so --bomb is ignored");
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
    let corner = Given {
        value: Point::new(0, 0),
        place: String::new(),
    };
    let draft = Draft {
        bomb: None,
        start: draft.start.clone().or(Some(corner)),
        ..draft.clone()
    };
    let game = draft.resolve(&mut chance(0, 0))?.game;
    let (asked, fair) = (game.setup.jumps, game.sure_jumps());
    if asked < game.fewest_jumps() {
        let name = if game.episode == Episode::One {
            "par"
        } else {
            "a limit that our bot meets"
        };
        report::note(format_args!(
            "no bot can win every bomb here in {asked} jumps, so the limit is raised to {fair}, {name}"
        ));
        return Ok(Some(game.with_jumps(fair)));
    }
    if asked < fair {
        report::note(format_args!(
            "it may be that no bot can win every bomb here in {asked} jumps; {fair} is known to be fair"
        ));
    }
    Ok(Some(game))
}

fn survey_with_progress(surveyor: &Surveyor, game: Game, samples: Option<u64>) -> Result<Survey> {
    let bombs = Bombs::affordable(surveyor.bot, game, samples);
    let progress = report::progress_bar(bombs.count(game), "bombs");
    Surveyor {
        progress,
        ..surveyor.clone()
    }
    .survey(game, &bombs)
}

fn survey(surveyor: &Surveyor, game: Game, samples: Option<u64>) -> Result<Option<Findings>> {
    let survey = survey_with_progress(surveyor, game, samples)?;
    let Some(smallest) = survey.counterexamples(surveyor)? else {
        return Ok(None);
    };
    let mut text = Vec::new();
    report::verify::survey(&mut text, &survey)?;
    Ok(Some(Findings {
        text,
        json: json::survey(&survey, &smallest),
        any_lost: survey.lost() > 0,
        smallest,
        named: Vec::new(),
        maps: vec![survey],
    }))
}

fn hunt(surveyor: &Surveyor, episode: Episode, seconds: u32) -> Result<Option<Findings>> {
    let progress = report::progress_bar(0, "buildings");
    let hunt = Hunt::run(
        &Surveyor {
            progress,
            ..surveyor.clone()
        },
        episode,
        Duration::from_secs(seconds.into()),
    )?;
    let Some([smallest, named]) = hunt.counterexamples(surveyor)? else {
        return Ok(None);
    };
    let mut maps = Vec::new();
    if surveyor.draw_map {
        // A shrunken building shows the loss, and one of ordinary size shows its pattern.
        let ordinary = Game::new(episode, Grid::new(32, 24)?, Point::new(9, 7));
        for game in smallest
            .iter()
            .map(|loss| loss.record.game)
            .chain([ordinary])
        {
            maps.push(survey_with_progress(surveyor, game, Some(1000))?);
        }
    }
    let mut text = Vec::new();
    report::verify::hunt(&mut text, &hunt, &named)?;
    Ok(Some(Findings {
        text,
        json: json::hunt(&hunt, &smallest, &named),
        any_lost: hunt.any_lost(),
        smallest,
        named,
        maps,
    }))
}
