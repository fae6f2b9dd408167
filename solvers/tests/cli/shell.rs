//! How both binaries behave in a shell.

use std::io::{BufRead, BufReader, pipe};
use std::process::{Command, Stdio};

use insta::assert_snapshot;

use crate::run::{KEYPAD, KING, keypad, king, run, transcript};

#[test]
fn help() {
    assert_snapshot!(transcript([king("--help"), keypad("--help")]));
}

#[test]
fn version() {
    let version = env!("CARGO_PKG_VERSION");
    assert_eq!(king("--version").answer(), format!("king {version}"));
    assert_eq!(keypad("--version").answer(), format!("keypad {version}"));
}

#[test]
fn completions() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        for (binary, option) in [(KING, "show"), (KEYPAD, "no-repeats")] {
            let script = run(binary, &format!("--completions {shell}"), "").answer();
            assert!(script.contains(option), "{script}");
        }
    }
}

#[test]
fn a_closed_stdout_changes_no_exit_status() {
    for (binary, arguments, status) in [
        (KING, "--show A1 A2 T", 0),
        (KING, "--completions bash", 0),
        (KEYPAD, "--help", 0),
        (KEYPAD, "--json", 0),
        (KEYPAD, "--piece knight --check 555-5555", 1),
    ] {
        let (_, closed) = pipe().unwrap();
        let output = Command::new(binary)
            .args(arguments.split(' '))
            .stdout(closed)
            .output()
            .unwrap();
        assert_eq!(
            (output.status.code(), output.stderr),
            (Some(status), vec![]),
            "{arguments}"
        );
    }
}

#[test]
fn a_vast_list_streams_and_ends_with_its_reader() {
    let mut child = Command::new(KEYPAD)
        .args(["--piece", "queen", "--list", "--length", "100"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    let output = child.wait_with_output().unwrap();
    assert_eq!(first.unwrap().unwrap(), "20".repeat(50));
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
