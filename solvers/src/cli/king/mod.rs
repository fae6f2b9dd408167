//! The `king` command.

mod drawing;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use clap_complete::Shell;

use super::{exit_status, print, print_completions, read_stdin};
use crate::king::{Judge, Position, Puzzle};

const EXAMPLES: &str = "\
Examples:
  king A1 A2 T R          prints B2,A3: the king, then the stone
  king --show A1 A2 T R   draws every move
  king < input.txt        answers Baekjoon's input, or a pasted TopCoder example";

/// Walks a king over a chessboard, pushing a stone, and prints where the two end
#[derive(Parser)]
#[command(name = "king", version, after_help = EXAMPLES)]
#[command(override_usage = "king [OPTIONS] [KING STONE [MOVE]...]")]
struct Options {
    /// The king's square, the stone's square, and moves: R (right), L (left), T (top), B (bottom), RT, LT, RB or LB [default: stdin]
    #[arg(value_name = "KING STONE MOVE")]
    words: Vec<String>,

    /// Draw the board after each move
    #[arg(long)]
    show: bool,

    /// Print the completion script for a shell
    #[arg(long, value_name = "SHELL", exclusive = true)]
    completions: Option<Shell>,
}

pub fn main() -> ExitCode {
    exit_status(run(&Options::parse()))
}

fn run(options: &Options) -> Result<ExitCode> {
    if let Some(shell) = options.completions {
        return print_completions::<Options>(shell);
    }
    let text = if options.words.is_empty() {
        read_stdin("the king, the stone and the moves")?
    } else {
        options.words.join(" ")
    };
    let puzzle: Puzzle = text.parse()?;
    print(|out| {
        if options.show {
            drawing::moves(out, &puzzle)?;
        }
        let Position { king, stone } = puzzle.solve();
        match puzzle.judge {
            Judge::Baekjoon => writeln!(out, "{king}\n{stone}"),
            Judge::TopCoder => writeln!(out, "{king},{stone}"),
        }
    })
}
