//! The build cache, and the temporary folder.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use rustix::process::{Pid, Signal, kill_process};

use crate::room::{Ran, Room, installed};
use crate::submissions::halving;

const BUILDS: &str = "cache/shadows/builds";

/// With `bot.c`, a cache and a temporary folder of its own, and a `gcc` that counts its builds.
fn counting_room() -> Option<Room> {
    let gcc = installed("gcc").then(|| which::which("gcc").unwrap())?;
    let room = Room::new()
        .with_bin()
        .with_folder("XDG_CACHE_HOME", "cache")
        .with_folder("TMPDIR", "tmp");
    let script = format!(
        "#!/bin/sh\n[ \"$1\" = --version ] && exec cat version\necho >> count\nexec '{}' \"$@\"\n",
        gcc.display()
    );
    room.write_program("bin/gcc", &script);
    room.write("version", "1.0");
    room.write("bot.c", halving("c"));
    Some(room)
}

fn builds_after_a_win(room: &Room) -> usize {
    room.try_bot("bot.c").wins();
    room.read("count").len()
}

#[test]
fn a_build_is_cached_until_the_source_or_the_tool_changes() {
    let Some(room) = counting_room() else { return };
    assert_eq!(builds_after_a_win(&room), 1);
    assert_eq!(builds_after_a_win(&room), 1);
    room.write("bot.c", halving("c") + "// more");
    assert_eq!(builds_after_a_win(&room), 2);
    room.write("version", "2.0");
    assert_eq!(builds_after_a_win(&room), 3);
    assert_eq!(builds_after_a_win(&room), 3);
    assert_eq!(room.list("tmp"), [""; 0]);
}

#[test]
fn a_bot_that_includes_a_file_is_never_stale() {
    let Some(room) = counting_room() else { return };
    let searching = counting_room().unwrap().env("CPATH", ".");
    let whole_path = format!("#include <{}>", room.path("all").display());
    for (room, extension, source) in [
        (&room, "c", "#include \"all\""),
        (&room, "c", &whole_path),
        (&room, "c", "#define ALL \"all\"\n#include ALL"),
        (&searching, "c", "#include <all>"),
        (&room, "rs", "include!(\"all\");"),
    ] {
        let name = &format!("bot.{extension}");
        room.write("all", halving(extension));
        room.try_source(name, source).says("2 of 2 won");
        room.write("all", halving(extension).replace("/ 2", "/ 3"));
        room.try_untimed(name).says("out-of-jumps");
    }
}

#[test]
fn a_damaged_build_is_made_again() {
    let Some(room) = counting_room() else { return };
    builds_after_a_win(&room);
    let archive = room.path(BUILDS).join(&room.list(BUILDS)[0]);
    for (length, builds) in [(0, 2), (1024, 3), (5000, 4)] {
        File::options()
            .write(true)
            .open(&archive)
            .unwrap()
            .set_len(length)
            .unwrap();
        assert_eq!(builds_after_a_win(&room), builds);
    }
}

#[test]
fn the_oldest_builds_go_when_the_cache_is_full() {
    let Some(room) = counting_room() else { return };
    fs::create_dir_all(room.path(BUILDS)).unwrap();
    for (name, time) in [
        ("old.tar", SystemTime::UNIX_EPOCH),
        ("recent.tar", SystemTime::now()),
    ] {
        let sparse = File::create(room.path(BUILDS).join(name)).unwrap();
        sparse.set_len(200 << 20).unwrap();
        sparse.set_modified(time).unwrap();
    }
    builds_after_a_win(&room);
    assert_eq!(room.list(BUILDS)[1..], ["recent.tar"]);
}

#[test]
fn a_build_that_is_larger_than_the_cache_does_not_empty_it() {
    let Some(room) = counting_room() else { return };
    builds_after_a_win(&room);
    let kept = room.list(BUILDS);
    let sparse = File::create(room.path(BUILDS).join("huge.tar")).unwrap();
    sparse.set_len(280 << 20).unwrap();
    room.write("bot.c", halving("c") + "// more");
    builds_after_a_win(&room);
    let builds = room.list(BUILDS);
    assert!(builds.len() == 2 && builds.contains(&kept[0]), "{builds:?}");
}

#[test]
fn referees_share_the_cache() {
    let Some(room) = counting_room() else { return };
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| room.try_bot("bot.c").wins().never_says("cannot cache"));
        }
    });
    assert_eq!(room.list(BUILDS).len(), 1);
}

#[test]
fn an_unusable_folder_is_named() {
    let Some(room) = counting_room() else { return };
    room.write("cache/shadows", "in the way");
    room.try_bot("bot.c")
        .wins()
        .notes("cannot cache the build in")
        .notes("XDG_CACHE_HOME");
    fs::remove_dir(room.path("tmp")).unwrap();
    room.try_bot("bot.c")
        .refused()
        .says("/tmp: No such file")
        .says("set TMPDIR");
}

/// Plays with a small disk on `folder`, which only this one run sees. `None` where that is not allowed.
fn with_disk(room: &Room, folder: &str, options: &str) -> Option<Ran> {
    let mounted =
        format!("unshare -rm sh -c 'mount -t tmpfs -o {options} none {folder} && \"$@\"' sh");
    let referee = crate::room::REFEREE;
    let allowed = installed("unshare") && room.shell(&format!("{mounted} true")).status == Some(0);
    allowed.then(|| {
        room.shell(&format!(
            "{mounted} '{referee}' test ep1/tower ep1/not-there --bot bot.c"
        ))
    })
}

#[test]
fn a_full_or_noexec_disk_is_named_or_does_no_harm() {
    let Some(room) = counting_room() else { return };
    for (options, cause) in [("size=8k", "space"), ("noexec", "noexec")] {
        if let Some(ran) = with_disk(&room, "tmp", options) {
            ran.refused().says("/tmp: ").says(cause).says("set TMPDIR");
        }
        if let Some(ran) = with_disk(&room, "cache", options) {
            ran.wins();
        }
    }
}

#[test]
fn a_signal_ends_the_compiler_and_leaves_no_folder() {
    let Some(room) = counting_room() else { return };
    let compiler = "#!/bin/sh\n[ \"$1\" = --version ] && exit\n(echo > \"$TMPDIR/half-built\"; echo > started; sleep 20; echo > survived) &\nwait\n";
    room.write_program("bin/gcc", compiler);
    let mut referee = room.referee("test --bot bot.c").spawn().unwrap();
    while !room.path("started").exists() {
        assert_eq!(referee.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(10));
    }
    kill_process(Pid::from_child(&referee), Signal::TERM).unwrap();
    // The referee waits for all that hold the compiler's output open, so its folder goes only after them.
    assert_eq!(referee.wait().unwrap().code(), Some(143));
    assert_eq!(room.list("tmp"), [""; 0]);
    assert!(!room.path("survived").exists());
}
