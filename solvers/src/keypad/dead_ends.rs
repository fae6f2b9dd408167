//! Spots early that a number without repeats cannot be finished.
//!
//! Deciding that exactly is the Hamiltonian path problem, so this is a bound: flood the unused
//! keys from the last one, and see how many of them one path could take.
//!
//! ```text
//! a   b     The flood from * never gets to f.
//! |   |     a and b have one neighbour each, so a path ends there: it takes one at most.
//! c - d     Each move changes the parity of the distance from *, so a path takes the
//! |   |     odd keys (c, e, b) and the even keys (a, d) by turns.
//! * - e   f
//! ```
//!
//! One test takes O(keys).

use super::key_set::{KeySet, members, only};

pub(super) struct DeadEnds {
    /// The moves taken both ways. That can only loosen the bound, and only for the pawn.
    neighbours: Vec<KeySet>,
}

impl DeadEnds {
    pub(super) fn new(moves: &[KeySet]) -> Self {
        let mut neighbours = moves.to_vec();
        for (from, &targets) in moves.iter().enumerate() {
            for to in members(targets) {
                neighbours[to] |= only(from);
            }
        }
        Self { neighbours }
    }

    /// At most how many keys can follow `last`, when those in `used` are taken.
    pub(super) fn room(&self, used: KeySet, last: usize) -> u64 {
        let (mut seen_once, mut seen_twice): (KeySet, KeySet) = (0, 0);
        let mut by_parity: [KeySet; 2] = [0, 0];
        let mut alternates = true;
        let (mut wave, mut parity) = (only(last), 0);
        while wave != 0 {
            for key in members(wave) {
                let around = self.neighbours[key] & !used;
                alternates &= around & wave == 0;
                seen_twice |= seen_once & around;
                seen_once |= around;
            }
            wave = seen_once & !(by_parity[0] | by_parity[1]);
            parity ^= 1;
            by_parity[parity] |= wave;
        }

        let one_end = u32::from(seen_once != seen_twice);
        let mut room = seen_twice.count_ones() + one_end;
        if alternates {
            let [even, odd] = by_parity.map(KeySet::count_ones);
            room = room.min(2 * odd).min(2 * even + 1);
        }
        room.into()
    }
}
