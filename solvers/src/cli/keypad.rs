//! The `keypad` command.

use std::collections::BTreeSet;
use std::fs::File;
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use clap_complete::Shell;
use shared::{TextError, read_text};

use super::{Failure, exit_status, number, print, print_completions, read_stdin, report};
use crate::keypad::{
    Board, Numbers, PHONE_STARTS, PHONE_SYMBOLS, Piece, Plan, Refusal, Rules, check, select,
};

const EXAMPLES: &str = "\
Examples:
  keypad                                    a table of the six chess pieces
  keypad --piece knight                     prints 952
  keypad --piece knight --list              the 952 numbers
  keypad --piece knight --check 381-6729    exit status 0 if valid, 1 if not
  keypad --piece BN --length 10^18 --modulo 1000000007";

/// Counts, lists and checks the phone numbers that a chess piece can dial, a key a move
#[derive(Parser)]
#[command(name = "keypad", version, after_help = EXAMPLES)]
struct Options {
    /// king, queen, rook, bishop, knight, pawn, or Betza notation such as BN [default: all six]
    #[arg(long = "piece", value_name = "PIECE", value_delimiter = ',')]
    pieces: Vec<Piece>,

    /// The keys in a number
    #[arg(long, value_name = "N", default_value = "7")]
    #[arg(value_parser = number::positive, allow_negative_numbers = true)]
    length: NonZeroU64,

    /// The keys that may come first, such as 0-9 or 147 [default: 2-9; with --board, all]
    #[arg(long, value_name = "KEYS")]
    start: Option<String>,

    /// The keys that may be passed over but never pressed
    #[arg(long, value_name = "KEYS", default_value = PHONE_SYMBOLS)]
    forbid: String,

    /// All the keys of a number differ
    #[arg(long)]
    no_repeats: bool,

    /// A key may be pressed twice running
    #[arg(long)]
    stay: bool,

    /// A picture of another board: a row of keys a line, with . for a hole; - reads stdin
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,

    /// Print the count modulo M
    #[arg(long, value_name = "M", group = "mode")]
    #[arg(value_parser = number::positive, allow_negative_numbers = true)]
    modulo: Option<NonZeroU64>,

    /// Print the numbers of one piece in order, a line each
    #[arg(long, group = "mode")]
    list: bool,

    /// Say whether a number is valid, and which move is not
    #[arg(long, value_name = "NUMBER", group = "mode")]
    check: Option<String>,

    /// Print JSON
    #[arg(long)]
    json: bool,

    /// Print the completion script for a shell
    #[arg(long, value_name = "SHELL", exclusive = true)]
    completions: Option<Shell>,
}

pub fn main() -> ExitCode {
    exit_status(run(&Options::parse()))
}

fn run(options: &Options) -> Result<ExitCode, Failure> {
    if let Some(shell) = options.completions {
        return print_completions::<Options>(shell);
    }
    let rules = rules(options)?;
    let pieces = match options.pieces[..] {
        [] => &Piece::chess_set(),
        _ => &options.pieces,
    };
    match &options.check {
        Some(number) => check_number(options, &rules, pieces, number),
        None if options.list => list(options, &rules, pieces),
        None => count(options, &rules, pieces),
    }
}

fn count(options: &Options, rules: &Rules, pieces: &[Piece]) -> Result<ExitCode, Failure> {
    let blame = |piece: &Piece, refusal: Refusal| format!("{}: {refusal}", piece.name);
    // Planning all first, a refusal does not wait for the counts before it.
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

fn rules(options: &Options) -> Result<Rules, Failure> {
    let board = match &options.board {
        Some(path) => read_board(path).map_err(|why| format!("board {}: {why}", path.display()))?,
        None => Board::phone(),
    };
    let keys = board.keys();
    // The default has to suit a board without these keys, too.
    let nameable: BTreeSet<char> = keys.iter().copied().chain(PHONE_SYMBOLS.chars()).collect();
    let forbidden = select(&options.forbid, &nameable).map_err(|why| format!("--forbid: {why}"))?;
    let starts = match &options.start {
        Some(text) => select(text, &keys).map_err(|why| format!("--start: {why}"))?,
        None if options.board.is_some() => keys,
        None => PHONE_STARTS.collect(),
    };
    if let Some(text) = &options.start
        && starts.is_subset(&forbidden)
    {
        return Err(format!(
            "--start {text:?} names no key that may be pressed; name another, or change --forbid"
        )
        .into());
    }
    Ok(Rules {
        board,
        forbidden,
        starts,
        length: options.length.get(),
        stay: options.stay,
        no_repeats: options.no_repeats,
    })
}

fn read_board(path: &Path) -> Result<Board, Failure> {
    let picture = if path == Path::new("-") {
        read_stdin("the board")?
    } else {
        File::open(path)
            .map_err(TextError::Io)
            .and_then(read_text)?
    };
    Ok(picture.parse()?)
}
