use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use serde_json::json;

use crate::cli::Test;
use crate::draft::chance;
use crate::game::Scenario;
use crate::report::summary::{self, Summary};
use crate::report::{self, json};
use crate::{files, parallel, stop};

/// How many losses among the generated games are explained.
const LOSSES_SHOWN: usize = 3;
const MISFIT: &str =
    "the options do not fit the judge's tests (add --random N to play games of your own)";

pub(super) fn run(out: &mut dyn Write, args: &Test) -> Result<bool> {
    let (options, seed) = (args.game.draft(), args.game.seed());
    let random = args.random.map_or(0, NonZero::get);
    let judges_tests = args.scenarios.is_empty() && random == 0;
    let mut sources = Vec::new();
    if judges_tests {
        sources.extend(files::visible_tests(options.episode()));
    }
    for path in &args.scenarios {
        sources.extend(files::expand(path)?);
    }
    let (mut scenarios, mut by_chance) = (Vec::new(), random > 0);
    for (index, source) in (0..).zip(&sources) {
        let draft = options.over(source.draft()?);
        by_chance |= draft.needs_chance();
        let mut scenario = match draft.resolve(&mut chance(seed, index)) {
            resolved if judges_tests => resolved.context(MISFIT)?,
            resolved => resolved?,
        };
        scenario.name.get_or_insert_with(|| source.name.clone());
        scenarios.push(scenario);
    }
    if random > 0 {
        options.resolve(&mut chance(seed, 0))?;
    }
    let paths: Vec<_> = sources
        .iter()
        .map(|source| PathBuf::from(&source.name))
        .collect();
    let bot = args.bot.prepare(random > 0 && !args.batch.no_fork)?;
    let folder = args.batch.folder(args.bot.inputs(&paths))?;

    let seed_used = by_chance.then_some(seed);
    if by_chance && !args.json {
        writeln!(out, "seed {seed}")?;
    }
    let progress = if random > 0 && !args.json {
        report::progress_bar(random, "games")
    } else {
        ProgressBar::hidden()
    };
    let width = sources
        .iter()
        .map(|source| source.name.chars().count())
        .max()
        .unwrap_or(0);
    let generated = (0..random).map(|index| options.resolve(&mut chance(seed, index)));
    let games = scenarios.into_iter().map(Ok).chain(generated);
    let (mut summary, mut shown, mut labels) = (Summary::default(), Vec::new(), sources.iter());
    let mut shown_generated = 0;
    let play = |scenario: Result<Scenario>| bot.play(&scenario?);
    stop::tolerate(parallel::ordered(
        args.batch.jobs(),
        games,
        play,
        |played| {
            let label = labels.next();
            let show = label.is_some() || shown_generated < LOSSES_SHOWN;
            let record = if show || args.json || folder.is_some() {
                bot.confirm(played)?
            } else {
                played.record
            };
            summary.add(&record);
            if let Some(folder) = folder.as_ref().filter(|_| !record.won()) {
                folder.keep(&record)?;
            }
            match label {
                _ if args.json => writeln!(
                    out,
                    "{}",
                    json::merge(json::game(&record), json!({ "seed": seed_used }))
                )?,
                Some(source) => {
                    progress.suspend(|| summary::line(out, &source.name, width, &record))?
                }
                None => progress.inc(1),
            }
            if show && !record.won() {
                shown_generated += usize::from(label.is_none());
                shown.push(record);
            }
            Ok(())
        },
    ))?;
    drop(progress);

    if !args.json {
        for record in &shown {
            report::game::loss(out, record, &args.bot.again(record))?;
        }
        summary.print(out, random.saturating_add(sources.len() as u64))?;
        if let Some(folder) = folder.filter(|_| summary.lost() > 0) {
            writeln!(out, "The lost games are kept in {}.", folder.path.display())?;
        }
    }
    Ok(summary.lost() == 0)
}
