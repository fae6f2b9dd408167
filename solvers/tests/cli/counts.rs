//! Counts that are known from elsewhere.

use num_bigint::BigUint;

use crate::run::{keypad, keypad_on, picture};

#[test]
fn the_reference_table() {
    for (piece, repeats, distinct, staying) in [
        ("king", 124_908, 4952, 373_523),
        ("queen", 751_503, 65_695, 1_726_928),
        ("rook", 49_326, 3530, 174_224),
        ("bishop", 2341, 0, 15_849),
        ("knight", 952, 27, 8519),
        ("pawn", 0, 0, 89),
    ] {
        for (option, count) in [
            ("", repeats),
            ("--no-repeats", distinct),
            ("--stay", staying),
        ] {
            assert_eq!(
                keypad(&format!("--piece {piece} {option}")).answer(),
                count.to_string()
            );
        }
    }
}

/// OEIS A327692 and LeetCode 935.
#[test]
fn the_knight_from_any_digit() {
    for (length, count) in [
        ("1", "10"),
        ("2", "20"),
        ("3", "46"),
        ("4", "104"),
        ("3131 --modulo 1000000007", "136006598"),
    ] {
        assert_eq!(
            keypad(&format!("--piece knight --start 0-9 --length {length}")).answer(),
            count
        );
    }
}

#[test]
fn a_long_exact_count_agrees_with_its_remainders() {
    let long = "--piece knight --length 10_000";
    let exact: BigUint = keypad(long).answer().parse().unwrap();
    for modulus in [1, 2, 1_000_000_007, 1 << 63, u64::MAX - 58, u64::MAX] {
        let remainder = keypad(&format!("{long} --modulo {modulus}")).answer();
        assert_eq!(remainder, (&exact % modulus).to_string());
    }
}

/// On a row, a rook may go to any other key: there are keys · (keys - 1)^(length - 1) numbers.
#[test]
fn huge_lengths_agree_with_a_formula() {
    let rook =
        |options: String| keypad_on(picture(8, 1), &format!("--piece rook {options}")).answer();
    let seven = BigUint::from(7u8);
    assert_eq!(
        rook("--length 1e4".into()),
        (seven.pow(9999) * 8u8).to_string()
    );
    for (length, modulus) in [(10u64.pow(18), 1_000_000_007), (u64::MAX, u64::MAX)] {
        let count = seven.modpow(&(length - 1).into(), &modulus.into()) * 8u8 % modulus;
        assert_eq!(
            rook(format!("--length {length} --modulo {modulus}")),
            count.to_string()
        );
    }
}

#[test]
fn a_small_count_is_exact_at_any_length() {
    for (options, count) in [
        ("--piece pawn", "0"),
        ("--piece queen --no-repeats", "0"),
        ("--piece pawn --list", ""),
        ("--piece queen --no-repeats --list", ""),
        // Only 2020… is possible.
        ("--piece H", "1"),
        // It steps up to 2 after any one of the presses but the last, or never.
        ("--piece pawn --stay --start 5", "1000000000000000000"),
    ] {
        assert_eq!(
            keypad(&format!("--length 10^18 {options}")).answer(),
            count,
            "{options}"
        );
    }
}

#[test]
fn modulo_one_is_zero_even_with_no_moves() {
    assert_eq!(
        keypad("--piece king --length 1 --start 5 --modulo 1").answer(),
        "0"
    );
}

#[test]
fn tours_of_a_whole_board() {
    for (piece, width, height, tours) in [
        ("king", 4, 5, "9486260"),
        ("knight", 5, 5, "1728"),
        ("bishop", 8, 8, "0"),
    ] {
        let options = format!("--piece {piece} --no-repeats --length {}", width * height);
        assert_eq!(keypad_on(picture(width, height), &options).answer(), tours);
    }
}
