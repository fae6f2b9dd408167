//! Options of `keypad` as people type them.

use assert_cmd::Command;
use serde_json::{Value, json};

use crate::run::KEYPAD;

fn counted(arguments: &[&str]) -> Option<Value> {
    let output = Command::new(KEYPAD).arg("--json").args(arguments).output();
    serde_json::from_slice(&output.unwrap().stdout).ok()
}

#[test]
fn numbers() {
    for (typed, value) in [
        ("1e9+7", Some(1_000_000_007)),
        ("1e+9+7", Some(1_000_000_007)),
        ("10**9 + 7", Some(1_000_000_007)),
        ("1,000,000,007", Some(1_000_000_007)),
        ("2^61-1", Some((1 << 61) - 1)),
        ("2^64-1", Some(u64::MAX)),
        ("2^64", None),
        ("7-7", None),
        ("7-8", None),
        ("1e-9", None),
        ("1e9+", None),
        ("1,5", None),
    ] {
        let modulo = counted(&["--modulo", typed]).map(|line| line["modulo"].clone());
        assert_eq!(modulo, value.map(|value| json!(value)), "{typed}");
    }
}

#[test]
fn pieces() {
    for typed in [
        &["--piece", "knight, rook"][..],
        &["--piece", "knight rook"],
        &["--piece", "knight,", "rook"],
        &["knight", "rook"],
    ] {
        let counts = &counted(typed).unwrap()["counts"];
        assert_eq!(counts.to_string(), r#"{"knight":"952","rook":"49326"}"#);
    }
}
