//! What `keypad` prints for people and for scripts.

use insta::assert_snapshot;

use crate::run::{keypad, keypad_on, transcript};

#[test]
fn counts() {
    let options = [
        "",
        "--piece Knight",
        "--piece BN,NN --piece rook",
        "--length 30",
        "--start 1,4,7 --forbid=",
        "--piece rook --forbid 4-6*#",
    ];
    assert_snapshot!(transcript(options.map(keypad)));
}

#[test]
fn lists() {
    assert_snapshot!(transcript([
        keypad("--piece knight --list --no-repeats"),
        keypad("--piece knight --list --length 3 --start 2"),
        keypad_on("a -", "--piece king --list"),
    ]));
}

#[test]
fn checks() {
    let numbers = [
        "381-6729",
        "381-8181",
        "(381)6729",
        "381-6720",
        "381-8181 --no-repeats",
        "381-1672",
        "381-1672 --stay",
        "167-2943",
        "167-2943 --start 0-9",
        "27#",
        "38x",
        "3816",
        "3816 --length 4",
        "3816 --length 10^18",
    ];
    let runs = numbers.map(|number| keypad(&format!("--piece knight --check {number}")));
    let any_piece = ["--check 381-6729", "--check 555-5555"].map(keypad);
    assert_snapshot!(transcript(runs.into_iter().chain(any_piece)));
}

#[test]
fn json() {
    let options = [
        "",
        "--piece knight --length 10^18 --modulo 1000000007",
        "--piece knight --check 381-6729",
        "--piece king --check 381-6729",
        "--piece H --list",
    ];
    assert_snapshot!(transcript(
        options.map(|options| keypad(&format!("--json {options}")))
    ));
}

#[test]
fn errors() {
    let options = [
        "--piece horse",
        "--piece fW",
        "--piece=",
        "knight 10",
        "--length 0",
        "--length -3",
        "--length 10^20",
        "--modulo 0",
        "--start 9-2",
        "--start a-f",
        "--start 1x",
        "--start *",
        "--start=",
        "--forbid x",
        "--list",
        "--list --modulo 5",
        "--check 381-6729 --list",
        "--check 381-6729 --modulo 5",
    ];
    assert_snapshot!(transcript(options.map(|options| keypad(options).refused())));
}
