//! The options of `keypad`, and the rules that they spell.

use std::collections::BTreeSet;
use std::fs::File;
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Parser;
use clap_complete::Shell;

use super::number;
use crate::cli::read_stdin;
use crate::keypad::{Board, PHONE_STARTS, PHONE_SYMBOLS, Piece, PieceError, Rules, select};
use crate::text::read_text;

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
pub(super) struct Options {
    /// The same as --piece
    #[arg(value_name = "PIECE", value_parser = piece_list)]
    bare_pieces: Vec<PieceList>,

    /// king, queen, rook, bishop, knight, pawn, or Betza notation such as BN [default: all six]
    #[arg(long = "piece", value_name = "PIECE", value_parser = piece_list)]
    pieces: Vec<PieceList>,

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
    pub(super) modulo: Option<NonZeroU64>,

    /// Print the numbers of one piece in order, a line each
    #[arg(long, group = "mode")]
    pub(super) list: bool,

    /// Say whether a number is valid, and which move is not
    #[arg(long, value_name = "NUMBER", group = "mode")]
    pub(super) check: Option<String>,

    /// Print JSON
    #[arg(long)]
    pub(super) json: bool,

    /// Print the completion script for a shell
    #[arg(long, value_name = "SHELL", exclusive = true)]
    pub(super) completions: Option<Shell>,
}

/// The pieces that one argument names.
type PieceList = Vec<Piece>;

fn piece_list(text: &str) -> Result<PieceList, String> {
    if number::positive(text).is_ok() {
        return Err("a number needs its option, such as --length or --check".to_owned());
    }
    let is_gap = |it: char| it == ',' || it.is_whitespace();
    let names = text.split(is_gap).filter(|name| !name.is_empty());
    let pieces = match names.map(str::parse).collect::<Result<PieceList, _>>() {
        Ok(pieces) if pieces.is_empty() => Err(PieceError),
        pieces => pieces,
    };
    pieces.map_err(|error| error.to_string())
}

impl Options {
    pub(super) fn pieces(&self) -> Vec<Piece> {
        let named = [self.pieces.concat(), self.bare_pieces.concat()].concat();
        if named.is_empty() {
            Piece::chess_set()
        } else {
            named
        }
    }

    pub(super) fn rules(&self) -> Result<Rules> {
        let board = match &self.board {
            Some(path) => read_board(path).context(format!("board {}", path.display()))?,
            None => Board::phone(),
        };
        let keys = board.keys();
        // The default has to suit a board without these keys, too.
        let nameable: BTreeSet<char> = keys.iter().copied().chain(PHONE_SYMBOLS.chars()).collect();
        let forbidden = select(&self.forbid, &nameable).context("--forbid")?;
        let starts = match &self.start {
            Some(text) => select(text, &keys).context("--start")?,
            None if self.board.is_some() => keys,
            None => PHONE_STARTS.collect(),
        };
        if let Some(text) = &self.start
            && starts.is_subset(&forbidden)
        {
            let fix = "name another, or change --forbid";
            bail!("--start {text:?} names no key that may be pressed; {fix}");
        }
        Ok(Rules {
            board,
            forbidden,
            starts,
            length: self.length.get(),
            stay: self.stay,
            no_repeats: self.no_repeats,
        })
    }
}

fn read_board(path: &Path) -> Result<Board> {
    let picture = if path == Path::new("-") {
        read_stdin("the board")?
    } else {
        read_text(File::open(path)?)?
    };
    picture.parse()
}
