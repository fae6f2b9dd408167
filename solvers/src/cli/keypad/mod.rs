//! The `keypad` command.

mod number;
mod options;
mod report;

use std::process::ExitCode;

use clap::Parser;

use super::{Failure, exit_status, print, print_completions};
use crate::keypad::{Numbers, Piece, Plan, Refusal, Rules, check};
use options::Options;

pub fn main() -> ExitCode {
    exit_status(run(&Options::parse()))
}

fn run(options: &Options) -> Result<ExitCode, Failure> {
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

fn count(options: &Options, rules: &Rules, pieces: &[Piece]) -> Result<ExitCode, Failure> {
    let blame = |piece: &Piece, refusal: Refusal| format!("{}: {refusal}", piece.name);
    // All plans come first, so that a refusal does not wait for the counts before it.
    let mut plans = Vec::new();
    for piece in pieces {
        plans.push(Plan::new(rules, piece, options.modulo).map_err(|why| blame(piece, why))?);
    }
    let mut counts = Vec::new();
    for (piece, plan) in pieces.iter().zip(plans) {
        let count = plan.count().map_err(|why| blame(piece, why))?;
        counts.push((piece.name.as_str(), count.to_string()));
    }
    print(|out| match options.json {
        true => report::counts_json(out, &counts, rules.length, options.modulo),
        false => report::counts(out, &counts),
    })
}

fn list(options: &Options, rules: &Rules, pieces: &[Piece]) -> Result<ExitCode, Failure> {
    let [piece] = pieces else {
        return Err("--list needs exactly one piece, as in --piece knight".into());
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
) -> Result<ExitCode, Failure> {
    let verdicts: Vec<_> = (pieces.iter())
        .map(|piece| (piece.name.as_str(), check(rules, piece, number).err()))
        .collect();
    let valid = verdicts.iter().any(|(_, fault)| fault.is_none());
    print(|out| match options.json {
        true => report::verdicts_json(out, &verdicts, number, valid),
        false => report::verdicts(out, &verdicts, number),
    })?;
    Ok(ExitCode::from(if valid { 0 } else { 1 }))
}
