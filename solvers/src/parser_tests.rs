//! No bytes make a parser panic or hang. These run in process, to try many more inputs than
//! child processes could.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select as one_of};
use proptest::test_runner::RngSeed;

use crate::keypad::{Board, Piece, select};
use crate::king::Puzzle;
use crate::text::read_text;

/// Noise, or a good sample with a few bytes overwritten, which gets further into a parser.
fn text_like(samples: &'static [&str]) -> impl Strategy<Value = String> {
    let byte = prop_oneof![any::<u8>(), 0x20..0x7Fu8, one_of(&b"\n\r\0 .-)"[..])];
    let damaged =
        (one_of(samples), vec((any::<Index>(), byte), 0..4)).prop_map(|(sample, edits)| {
            let mut bytes = sample.as_bytes().to_vec();
            for (place, byte) in edits {
                *place.get_mut(&mut bytes) = byte;
            }
            bytes
        });
    prop_oneof![vec(any::<u8>(), 0..200), damaged].prop_map(|bytes| read_text(&bytes[..]).unwrap())
}

fn assert_fits_a_line(error: impl ToString) {
    let message = error.to_string();
    assert!(
        message.len() < 600 && !message.contains(char::is_control),
        "{message:?}"
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1063),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn king_input(text in text_like(&["A1 A2 2\nT\nRB\n", r#"0) "A8" “B7” {"RB"} Returns:"#])) {
        match text.parse::<Puzzle>().map(|puzzle| puzzle.solve()) {
            Ok(end) => assert_ne!(end.king, end.stone),
            Err(error) => assert_fits_a_line(error),
        }
    }

    #[test]
    fn board(text in text_like(&["1 2 3\n4 . 6\n* 0 #\n", "abc\ndéf\n"])) {
        match text.parse::<Board>() {
            Ok(board) => assert!(board.keys().iter().all(|&key| key != '.' && text.contains(key))),
            Err(error) => assert_fits_a_line(error),
        }
    }

    #[test]
    fn piece(text in text_like(&["knight", "BN", "NNWWK"])) {
        match text.parse::<Piece>() {
            Ok(piece) => assert!(piece.name.eq_ignore_ascii_case(&text)),
            Err(error) => assert_fits_a_line(error),
        }
    }

    #[test]
    fn keys(text in text_like(&["2-9", "1,4,7-9*"])) {
        let keys = Board::phone().keys();
        match select(&text, &keys) {
            Ok(selected) => assert!(selected.is_subset(&keys)),
            Err(error) => assert_fits_a_line(error),
        }
    }
}
