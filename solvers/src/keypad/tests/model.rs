//! A naive keypad: it tests every pair of cells against the rules, and writes every number out.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::keypad::{Board, Rules};

type Cell = (i32, i32);

#[derive(Clone, Debug)]
pub(crate) struct Model {
    pub(crate) rows: Vec<Vec<char>>,
    pub(crate) piece: String,
    pub(crate) forbidden: String,
    pub(crate) starts: Option<String>,
    pub(crate) length: usize,
    pub(crate) stay: bool,
    pub(crate) no_repeats: bool,
}

impl Model {
    fn picture(&self) -> String {
        let line = |row: &Vec<char>| {
            row.iter()
                .flat_map(|&key| [key, ' '])
                .chain(['\n'])
                .collect::<String>()
        };
        self.rows.iter().map(line).collect()
    }

    pub(crate) fn rules(&self) -> Rules {
        let board: Board = self.picture().parse().unwrap();
        let starts = self.starts.as_ref().map(|keys| keys.chars().collect());
        Rules {
            starts: starts.unwrap_or_else(|| board.keys()),
            board,
            forbidden: self.forbidden.chars().collect(),
            length: self.length as u64,
            stay: self.stay,
            no_repeats: self.no_repeats,
        }
    }

    /// The keys that may be pressed, and where they are.
    pub(crate) fn keys(&self) -> Vec<(char, Cell)> {
        let rows = (0..).zip(&self.rows);
        rows.flat_map(|(y, row)| (0..).zip(row).map(move |(x, &key)| (key, (x, y))))
            .filter(|&(key, _)| key != '.' && !self.forbidden.contains(key))
            .collect()
    }

    pub(crate) fn numbers(&self) -> Vec<String> {
        let keys = self.keys();
        let mut numbers: Vec<(String, Cell)> = (keys.iter())
            .filter(|(key, _)| {
                self.starts
                    .as_ref()
                    .is_none_or(|starts| starts.contains(*key))
            })
            .map(|&(key, cell)| (key.into(), cell))
            .collect();
        for _ in 1..self.length {
            for (number, from) in std::mem::take(&mut numbers) {
                for &(key, to) in &keys {
                    if !(self.no_repeats && number.contains(key)) && self.moves(from, to) {
                        numbers.push((format!("{number}{key}"), to));
                    }
                }
            }
        }
        numbers.sort();
        numbers.into_iter().map(|(number, _)| number).collect()
    }

    fn moves(&self, (x, y): Cell, to: Cell) -> bool {
        let (dx, dy) = (to.0 - x, to.1 - y);
        if (dx, dy) == (0, 0) {
            return self.stay;
        }
        if self.piece == "pawn" {
            return (dx, dy) == (0, -1);
        }
        let mut piece = self.piece.clone();
        for (short, long) in [("K", "WF"), ("Q", "WWFF"), ("R", "WW"), ("B", "FF")] {
            piece = piece.replace(short, &format!(" {long} "));
        }
        // Is the move some number of equal leaps, none of which lands in a hole?
        (1..=dx.abs().max(dy.abs())).any(|leaps| {
            let (a, b) = (dx / leaps, dy / leaps);
            let letter = ["-WDH", "WFNC", "DNAZ", "HCZG"]
                .get(a.unsigned_abs() as usize)
                .and_then(|row| row.chars().nth(b.unsigned_abs() as usize));
            (a * leaps, b * leaps) == (dx, dy)
                && letter.is_some_and(|letter| {
                    piece.contains(&letter.to_string().repeat(leaps.min(2) as usize))
                })
                && (1..leaps).all(|n| self.rows[(y + n * b) as usize][(x + n * a) as usize] != '.')
        })
    }
}

pub(crate) fn any_piece() -> impl Strategy<Value = String> {
    let parts = [
        "W", "F", "D", "N", "A", "H", "C", "Z", "G", "K", "Q", "R", "B",
    ];
    let compound =
        (subsequence(parts.to_vec(), 1..=3), any::<bool>()).prop_map(|(parts, rides)| {
            let rider = if rides && !"KQRB".contains(parts[0]) {
                parts[0]
            } else {
                ""
            };
            format!("{rider}{}", parts.concat())
        });
    prop_oneof![1 => Just("pawn".to_owned()), 9 => compound]
}

/// Boards with holes, whose keys are in no order.
pub(crate) fn any_model(
    sizes: &'static [(usize, usize)],
    piece: impl Strategy<Value = String>,
    length: impl Strategy<Value = usize>,
) -> impl Strategy<Value = Model> {
    let keys = Just(Vec::from_iter('a'..='z')).prop_shuffle();
    // Each cell rolls for its part: 0 is a hole, 1 is forbidden, 2 to 4 may start.
    let rolls = vec(0..10, 26);
    (
        select(sizes),
        keys,
        rolls,
        piece,
        length,
        any::<[bool; 3]>(),
    )
        .prop_map(
            |((width, height), keys, mut rolls, piece, length, [some_start, stay, no_repeats])| {
                rolls[width * height / 2] = 2;
                let cells = || keys.iter().zip(&rolls).take(width * height);
                let rolled = |wanted: &[i32]| -> String {
                    cells()
                        .filter(|(_, roll)| wanted.contains(roll))
                        .map(|(key, _)| key)
                        .collect()
                };
                let shown: Vec<char> = cells()
                    .map(|(&key, &roll)| if roll == 0 { '.' } else { key })
                    .collect();
                Model {
                    rows: shown.chunks(width).map(Vec::from).collect(),
                    piece,
                    forbidden: rolled(&[1]),
                    starts: some_start.then(|| rolled(&[1, 2, 3, 4])),
                    length,
                    stay,
                    no_repeats,
                }
            },
        )
}
