//! What `king --show` prints.

use std::io::{self, Write};

use crate::king::{Outcome, Position, Puzzle, Square};

pub(super) fn moves(out: &mut dyn Write, puzzle: &Puzzle) -> io::Result<()> {
    let mut position = puzzle.start;
    let Position { king, stone } = position;
    writeln!(
        out,
        "Start: the king (K) on {king}, the stone (S) on {stone}"
    )?;
    board(out, position)?;
    for (number, &direction) in (1..).zip(&puzzle.moves) {
        let outcome = position.play(direction);
        let Position { king, stone } = position;
        write!(out, "Move {number}, {}: ", direction.king_spelling())?;
        match outcome {
            Outcome::Walked => writeln!(out, "the king went to {king}"),
            Outcome::Pushed => writeln!(
                out,
                "the king went to {king} and pushed the stone to {stone}"
            ),
            Outcome::KingAtEdge => writeln!(out, "skipped, as the king would leave the board"),
            Outcome::StoneAtEdge => writeln!(out, "skipped, as the stone would leave the board"),
        }?;
        board(out, position)?;
    }
    Ok(())
}

fn board(out: &mut dyn Write, position: Position) -> io::Result<()> {
    for row in Square::rows() {
        write!(out, "{}", row[0].row())?;
        for square in row {
            let mark = match square {
                _ if square == position.king => 'K',
                _ if square == position.stone => 'S',
                _ => '.',
            };
            write!(out, " {mark}")?;
        }
        writeln!(out)?;
    }
    writeln!(out, "  A B C D E F G H\n")
}
