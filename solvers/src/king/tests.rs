//! The solver against a naive model, on random games.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::{Position, Puzzle};

/// Works on the names themselves, and shares no geometry with the solver.
fn naive(mut king: [u8; 2], mut stone: [u8; 2], moves: &[&str]) -> String {
    let on_board =
        |[column, row]: [u8; 2]| b"ABCDEFGH".contains(&column) && b"12345678".contains(&row);
    for word in moves {
        let has = |letter| u8::from(word.contains(letter));
        let moved =
            |[column, row]: [u8; 2]| [column + has('R') - has('L'), row + has('T') - has('B')];
        let pushed = if moved(king) == stone {
            moved(stone)
        } else {
            stone
        };
        if on_board(moved(king)) && on_board(pushed) {
            (king, stone) = (moved(king), pushed);
        }
    }
    format!("{},{}", king.escape_ascii(), stone.escape_ascii())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(952),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn agrees_with_the_naive_model(
        start in [b'A'..=b'H', b'1'..=b'8'],
        stone in [b'A'..=b'H', b'1'..=b'8'],
        moves in vec(select(&["R", "L", "B", "T", "RT", "LT", "RB", "LB"]), 0..300),
    ) {
        prop_assume!(start != stone);
        let squares = format!("{} {}", start.escape_ascii(), stone.escape_ascii());
        let puzzle: Puzzle = format!("{squares} {}", moves.join(" ")).parse().unwrap();
        let expected = naive(start, stone, &moves);
        let Position { king, stone } = puzzle.solve();
        prop_assert_eq!(format!("{king},{stone}"), expected);
    }
}
