//! Writing records and pages loses nothing: neither what a file held, nor the findings.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::room::{Room, installed};

#[test]
fn a_stream_that_leads_to_a_file_is_added_to() {
    if !installed("bash") {
        return;
    }
    let room = Room::new();
    for redirection in [
        "/dev/stdout >> log",
        "/dev/stderr 2>> log",
        "/dev/fd/3 3>> log",
    ] {
        room.write("log", "earlier\n");
        room.shell(&format!("referee play ep1/tower --record {redirection}"))
            .exits(0);
        let log = room.read("log");
        assert!(
            log.starts_with("earlier\n") && log.contains("verdict = \"won\""),
            "{log}"
        );
    }
    room.shell("referee play ep1/tower --record /dev/stdout > log")
        .exits(0);
    let log = room.read("log");
    assert!(
        log.contains("format = 1") && log.contains("won in 6 of 6"),
        "{log}"
    );
}

#[test]
fn a_file_keeps_its_mode() {
    let room = Room::new();
    room.write("game.toml", "");
    fs::set_permissions(room.path("game.toml"), PermissionsExt::from_mode(0o600)).unwrap();
    room.run("play ep1/tower --record game.toml").exits(0);
    assert_eq!(
        fs::metadata(room.path("game.toml"))
            .unwrap()
            .permissions()
            .mode()
            & 0o777,
        0o600
    );
    assert!(room.read("game.toml").contains("verdict"));
}

#[test]
fn a_full_disk_does_not_hide_the_findings() {
    let Some(room) = Room::mistaken("float") else {
        return;
    };
    fs::create_dir(room.path("lost")).unwrap();
    symlink(
        "/dev/full",
        room.path("lost/ep1-2x1-from-0_0-to-1_0-in-2.toml"),
    )
    .unwrap();
    for options in [
        "verify --html /dev/full",
        "verify --record lost",
        "test --random 1 --start 0,0 --record lost",
    ] {
        room.run(&format!("{options} --size 2x1 --timeout 0 --bot bot.py"))
            .exits(2)
            .says("not floats")
            .notes("No space left");
    }
}
