//! Whether one number is valid, and the first reason if it is not.

use std::collections::HashSet;

use super::{Piece, Rules};

/// What people write between digits. On a board that has one as a key, it is that key.
const PUNCTUATION: &str = "-–.()";

/// Moves count from 1: move 1 goes from the first key to the second.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("{0:?} is not on the board")]
    NoSuchKey(char),
    #[error("{0} may not be pressed")]
    Forbidden(char),
    #[error("a number may not start with {0}")]
    BadStart(char),
    #[error("move {step}, from {from} to {to}, is not a move of this piece")]
    BadMove { step: usize, from: char, to: char },
    #[error("move {step}, from {key} to {key}, needs --stay")]
    Stays { step: usize, key: char },
    #[error("move {step}, from {from} to {to}, repeats a key")]
    Repeats { step: usize, from: char, to: char },
    #[error("its length is {found}, and --length is {wanted}")]
    Length { found: u64, wanted: u64 },
}

pub(crate) fn check(rules: &Rules, piece: &Piece, number: &str) -> Result<(), Fault> {
    let is_filler = |c: char| c.is_whitespace() || (PUNCTUATION.contains(c) && !rules.allows(c));
    let keys: Vec<char> = number.chars().filter(|&c| !is_filler(c)).collect();
    let mut used = HashSet::new();
    for (step, &to) in keys.iter().enumerate() {
        if rules.board.place_of(to).is_none() {
            return Err(Fault::NoSuchKey(to));
        }
        if !rules.allows(to) {
            return Err(Fault::Forbidden(to));
        }
        let repeats = !used.insert(to) && rules.no_repeats;
        match keys[..step].last() {
            None if !rules.starts.contains(&to) => return Err(Fault::BadStart(to)),
            None => {}
            Some(&from) if repeats => return Err(Fault::Repeats { step, from, to }),
            Some(&from) if rules.after(piece, from).contains(&to) => {}
            Some(&key) if key == to => return Err(Fault::Stays { step, key }),
            Some(&from) => return Err(Fault::BadMove { step, from, to }),
        }
    }
    let (found, wanted) = (keys.len() as u64, rules.length);
    if found != wanted {
        return Err(Fault::Length { found, wanted });
    }
    Ok(())
}
