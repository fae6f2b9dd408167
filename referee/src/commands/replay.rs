use std::io::Write;

use anyhow::Result;
use serde_json::json;

use super::options::destination;
use super::play::watch;
use crate::cli::Replay;
use crate::files;
use crate::game::{Record, Turn, quote};
use crate::report::game::{ending, table};
use crate::report::{html, json, printable};

pub(super) fn run(out: &mut dyn Write, args: &Replay) -> Result<bool> {
    let stored = files::open(&args.record)?.record()?;
    if args.input {
        writeln!(out, "{}", stored.game.setup)?;
        stored
            .turns
            .iter()
            .try_for_each(|turn| writeln!(out, "{}", turn.clue))?;
        return Ok(true);
    }
    let html_file = destination(args.html.as_deref(), &args.bot.inputs([&args.record]))?;
    let fresh = if args.bot.is_ours() {
        None
    } else {
        Some(watch(
            out,
            &args.bot.prepare(false)?,
            &stored.scenario(),
            None,
            args.json,
        )?)
    };
    let record = fresh.as_ref().unwrap_or(&stored);
    if let Some(file) = html_file {
        file.write(&html::replay(record))?;
    }

    let departure = departure(&stored.turns, &record.turns);
    if args.json {
        writeln!(
            out,
            "{}",
            json::merge(
                json::game(record),
                json!({ "departs_on_turn": departure.map(|index| index + 1) })
            )
        )?;
    } else if fresh.is_some() {
        ending(out, record, &args.bot.again(record))?;
        writeln!(out, "{}", printable(&compare(&stored, record, departure)))?;
    } else {
        table(out, record.name.as_deref(), record)?;
        // A record does not say which bot played it.
        ending(
            out,
            record,
            &format!("{} --bot YOUR_BOT", args.bot.again(record)),
        )?;
    }
    Ok(record.won())
}

/// The index of the first turn that differs. Spacing that the judge ignores is no difference.
fn departure(stored: &[Turn], fresh: &[Turn]) -> Option<usize> {
    let same = |a: &Turn, b: &Turn| {
        a.answer == b.answer || (a.target().is_some() && a.target() == b.target())
    };
    stored
        .iter()
        .zip(fresh)
        .position(|(stored, fresh)| !same(stored, fresh))
}

fn compare(stored: &Record, fresh: &Record, departure: Option<usize>) -> String {
    let Some(index) = departure else {
        return "The bot gives the record's answer on every turn.".to_owned();
    };
    let answer = |record: &Record| {
        record.turns[index]
            .answer
            .as_deref()
            .map_or("no answer".to_owned(), quote)
    };
    format!(
        "The bot departs from the record on turn {}: it gives {}, the record has {}.",
        index + 1,
        answer(fresh),
        answer(stored)
    )
}
