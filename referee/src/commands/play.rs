use std::io::Write;

use anyhow::{Result, ensure};
use serde_json::json;

use super::options::destination;
use crate::cli::Play;
use crate::draft::chance;
use crate::files::to_toml;
use crate::game::{Record, Scenario};
use crate::player::Bot;
use crate::report::game::{Table, ending};
use crate::report::{html, json};

pub(super) fn run(out: &mut dyn Write, args: &Play) -> Result<bool> {
    let (draft, seed) = (args.game.over(args.scenario.as_deref())?, args.game.seed());
    let scenario = draft.resolve(&mut chance(seed, 0))?;
    let seed = draft.needs_chance().then_some(seed);
    let inputs = args.bot.inputs(&args.scenario);
    let record_file = destination(args.record.as_deref(), &inputs)?;
    let html_file = destination(args.html.as_deref(), &inputs)?;
    ensure!(
        record_file.is_none() || record_file != html_file,
        "--record and --html name the same file; give each its own"
    );

    let record = watch(out, &args.bot.prepare(false)?, &scenario, seed, args.json)?;
    if let Some(file) = record_file {
        file.write(&to_toml(&record)?)?;
    }
    if let Some(file) = html_file {
        file.write(&html::replay(&record))?;
    }
    if args.json {
        writeln!(
            out,
            "{}",
            json::merge(json::game(&record), json!({ "seed": seed }))
        )?;
    } else {
        ending(out, &record, &args.bot.again(&record))?;
    }
    Ok(record.won())
}

/// Plays a game and, unless `quiet`, prints each turn as it happens.
pub(super) fn watch(
    out: &mut dyn Write,
    bot: &Bot,
    scenario: &Scenario,
    seed: Option<u64>,
    quiet: bool,
) -> Result<Record> {
    if quiet {
        return bot.watch(scenario, &mut |_| Ok(()));
    }
    let mut table = Table::open(out, scenario.name.as_deref(), scenario.game, seed)?;
    bot.watch(scenario, &mut |turn| Ok(table.row(out, turn)?))
}
