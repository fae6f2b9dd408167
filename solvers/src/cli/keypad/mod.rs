//! The `keypad` command.

mod number;
mod options;
mod report;

use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use clap::Parser;

use super::{exit_status, print, print_completions};
use crate::keypad::{Numbers, Piece, Plan, Rules, check};
use options::Options;

pub fn main() -> ExitCode {
    exit_status(run(&Options::parse()))
}

fn run(options: &Options) -> Result<ExitCode> {
    if let Some(shell) = options.completions {
        return print_completions::<Options>(shell);
    }
    let rules = options.rules()?;
    let pieces = &options.pieces();
    match &options.check {
        Some(number) => check_number(options, &rules, pieces, number),
        None if options.list => list(options, &rules, pieces),
        None => count(options, &rules, pieces),
    }
}

fn count(options: &Options, rules: &Rules, pieces: &[Piece]) -> Result<ExitCode> {
    // All plans come first, so that a refusal does not wait for the counts before it.
    let mut plans = Vec::new();
    for piece in pieces {
        plans.push(Plan::new(rules, piece, options.modulo).context(piece.name.clone())?);
    }
    let mut counts = Vec::new();
    for (piece, plan) in pieces.iter().zip(plans) {
        let count = plan.count().context(piece.name.clone())?;
        counts.push((piece.name.as_str(), count.to_string()));
    }
    print(|out| match options.json {
        true => report::counts_json(out, &counts, rules.length, options.modulo),
        false => report::counts(out, &counts),
    })
}

fn list(options: &Options, rules: &Rules, pieces: &[Piece]) -> Result<ExitCode> {
    let [piece] = pieces else {
        bail!("--list needs exactly one piece, as in --piece knight");
    };
    let mut refusal = None;
    let numbers =
        Numbers::new(rules, piece)?.map_while(|next| next.map_err(|why| refusal = Some(why)).ok());
    let status = print(|out| report::numbers(out, numbers, rules, options.json))?;
    refusal.map_or(Ok(status), |why| Err(why.into()))
}

fn check_number(
    options: &Options,
    rules: &Rules,
    pieces: &[Piece],
    number: &str,
) -> Result<ExitCode> {
    let verdicts: Vec<_> = (pieces.iter())
        .map(|piece| {
            (
                piece.name.as_str(),
                check(rules, piece, number).err().map(|why| why.to_string()),
            )
        })
        .collect();
    let valid = verdicts.iter().any(|(_, fault)| fault.is_none());
    print(|out| match options.json {
        true => report::verdicts_json(out, &verdicts, number, valid),
        false => report::verdicts(out, &verdicts, number),
    })?;
    Ok(ExitCode::from(if valid { 0 } else { 1 }))
}
