//! Work that is too much is refused, and the limit is named.

use insta::assert_snapshot;

use crate::run::{keypad, keypad_on, picture, transcript};

#[test]
fn before_any_work() {
    let runs = [
        keypad("--length 10^18"),
        keypad("--length 10^6"),
        keypad("--piece knight --list --length 1000001"),
        keypad_on(picture(32, 32), "--piece W --length 10^18 --modulo 7"),
        keypad_on(picture(129, 1), "--piece king --no-repeats"),
        keypad_on(picture(129, 1), "--piece king --no-repeats --list"),
        keypad_on(picture(17, 241), ""),
    ];
    assert_snapshot!(transcript(runs.map(|run| run.refused())));
}

#[test]
fn right_at_a_limit() {
    assert_eq!(
        keypad_on(picture(64, 64), "--piece pawn --length 64").answer(),
        "64"
    );
    assert_eq!(
        keypad_on(picture(128, 1), "--piece king --no-repeats --length 128").answer(),
        "2"
    );
    assert_eq!(
        keypad("--piece H --list --length 10^6").answer(),
        "20".repeat(500_000)
    );
}

#[test]
fn too_many_states() {
    assert_snapshot!(
        keypad_on(picture(128, 1), "--piece rook --no-repeats --length 100").refused()
    );
}

/// Four keys from a row of 64 make 2.5 million states, so the rest is walked.
#[test]
fn too_many_states_near_the_end() {
    let count = keypad_on(picture(64, 1), "--piece rook --no-repeats --length 5").answer();
    assert_eq!(count, (64 * 63 * 62 * 61 * 60).to_string());
}

#[test]
fn a_list_sees_that_a_tour_is_impossible() {
    // The bishop keeps to one colour, and a tour of 49 keys cannot start on the rarer one.
    for options in [
        "--piece bishop --length 26",
        "--piece W --length 49 --start B",
    ] {
        assert_eq!(
            keypad_on(picture(7, 7), &format!("{options} --no-repeats --list")).answer(),
            ""
        );
    }
}
