//! Pictures of boards.

use std::fs;

use assert_cmd::Command;
use insta::assert_snapshot;

use crate::run::{KEYPAD, keypad, keypad_on, transcript, utf16};

const PHONE: &str = "1 2 3\n4 5 6\n7 8 9\n* 0 #\n";

#[test]
fn the_phone_as_people_save_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my board.txt");
    let table = keypad("--start 0-9").stdout;
    for picture in [
        PHONE.into(),
        PHONE.replace(' ', "").into(),
        PHONE.replace(' ', "\t").into(),
        PHONE.replace(' ', "\u{A0}").into(),
        format!("\u{FEFF}\n    {}", PHONE.replace('\n', " \r\n\r\n    ")).into(),
        utf16(PHONE),
    ] {
        fs::write(&path, picture).unwrap();
        let run = Command::new(KEYPAD).arg("--board").arg(&path).assert();
        run.success().stdout(table.clone());
    }
}

#[test]
fn a_hole_stops_a_ride_but_a_forbidden_key_does_not() {
    for (picture, piece, numbers) in [
        ("a . b", "rook", ""),
        ("a # b", "rook", "ab\nba"),
        ("a . b", "D", "ab\nba"),
        ("a . b . c", "DD --start a", "ab\nac"),
        ("a x . y c", "DD --start a", ""),
    ] {
        let run = keypad_on(picture, &format!("--list --length 2 --piece {piece}"));
        assert_eq!(run.answer(), numbers, "{piece} on {picture}");
    }
}

#[test]
fn a_vast_file_is_refused() {
    let run = keypad_on(vec![b' '; (16 << 20) + 1], "").refused();
    assert!(run.stderr.contains("over the limit of 16 MB"), "{run}");
}

#[test]
fn a_missing_file_is_named() {
    let run = keypad("--board nowhere.txt").refused();
    assert!(
        run.stderr.starts_with("error: board nowhere.txt: "),
        "{run}"
    );
}

#[test]
fn errors() {
    let pictures: [&[u8]; _] = [
        b"",
        b". .\n",
        b"1 2 3\n\n  0\n",
        b"1 2\n2 3\n",
        b"1,2,3\n",
        b"9 10 11\n",
        b"1 \x1A\n",
        b"1 2\n\xE9 4\n",
    ];
    let report = |picture: &[u8]| {
        format!(
            "{}\n{}",
            picture.escape_ascii(),
            transcript([keypad_on(picture, "").refused()])
        )
    };
    assert_snapshot!(pictures.map(report).join("\n"));
}
