//! Whether one number is valid, and the first reason if it is not.

use std::collections::HashSet;

use anyhow::{Result, bail, ensure};

use super::{Piece, Rules};

/// What people write between digits. On a board that has one as a key, it is that key.
const PUNCTUATION: &str = "-–.()";

/// Moves count from 1: move 1 goes from the first key to the second.
pub(crate) fn check(rules: &Rules, piece: &Piece, number: &str) -> Result<()> {
    let is_filler = |c: char| c.is_whitespace() || (PUNCTUATION.contains(c) && !rules.allows(c));
    let keys: Vec<char> = number.chars().filter(|&c| !is_filler(c)).collect();
    let mut used = HashSet::new();
    for (step, &to) in keys.iter().enumerate() {
        let is_key = rules.board.place_of(to).is_some();
        ensure!(is_key, "{to:?} is not on the board");
        ensure!(rules.allows(to), "{to} may not be pressed");
        let repeats = !used.insert(to) && rules.no_repeats;
        let Some(&from) = keys[..step].last() else {
            ensure!(
                rules.starts.contains(&to),
                "a number may not start with {to}"
            );
            continue;
        };
        let problem = match rules.after(piece, from).contains(&to) {
            _ if repeats => "repeats a key",
            true => continue,
            false if from == to => "needs --stay",
            false => "is not a move of this piece",
        };
        bail!("move {step}, from {from} to {to}, {problem}");
    }
    let (found, wanted) = (keys.len() as u64, rules.length);
    ensure!(
        found == wanted,
        "its length is {found}, and --length is {wanted}"
    );
    Ok(())
}
