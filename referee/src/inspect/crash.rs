//! The source line on which a compiled bot crashed.
//!
//! A Rust panic names it. For a signal, the game is played again with `crash.c` preloaded, and
//! `addr2line` turns the stack into lines. It comes with gcc, which gdb does not.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use engine::game::{Record, Verdict};
use engine::review::Source;

use super::ExtraGames;
use crate::toolchain::Program;

/// Where the compilers' own libraries were built or are kept.
const NOT_THE_BOTS: [&str; 4] = ["/include/c++/", "/usr/", "/rustc/", "/rust/deps/"];

pub(super) fn find(games: &ExtraGames, record: &Record) -> Result<Option<Source>> {
    let Some(last) = record
        .turns
        .last()
        .filter(|_| record.verdict == Verdict::Exited)
    else {
        return Ok(None);
    };
    let launch = &games.launcher.program().launch;
    let by_signal = record
        .detail
        .as_ref()
        .is_some_and(|detail| detail.contains("signal"));
    let mut place = panic_place(&last.stderr);
    if place.is_none() && by_signal && launch.args.is_empty() && cfg!(target_os = "linux") {
        place = signal_place(games, &launch.program, record)?;
    }
    let turn = record.turns.len() as u32;
    Ok(place.map(|(file, line)| Source::Crash { turn, file, line }))
}

/// From `thread 'main' panicked at bot.rs:12:5:`.
fn panic_place(stderr: &str) -> Option<(String, u32)> {
    let place = stderr.split_once(" panicked at ")?.1.lines().next()?;
    own_place(place.strip_suffix(':')?.rsplit_once(':')?.0)
}

fn signal_place(
    games: &ExtraGames,
    executable: &Path,
    record: &Record,
) -> Result<Option<(String, u32)>> {
    let folder = tempfile::tempdir()?;
    let (source, library) = (
        folder.path().join("crash.c"),
        folder.path().join("crash.so"),
    );
    fs::write(&source, include_str!("crash.c"))?;
    output_of(
        Command::new("cc")
            .args(["-shared", "-fPIC", "-o"])
            .args([&library, &source]),
    )?;

    let mut preload = OsString::from("LD_PRELOAD=");
    preload.push(library);
    let again = games.play_watched(
        Program::command(&["env".into(), preload, executable.into()])?,
        &record.scenario(),
    )?;
    let same_turn = again
        .turns
        .last()
        .filter(|_| again.turns.len() == record.turns.len());
    let Some((_, stack)) = same_turn.and_then(|turn| turn.stderr.rsplit_once("\ncrashed at "))
    else {
        return Ok(None);
    };
    let places = output_of(
        Command::new("addr2line")
            .arg("-ie")
            .arg(executable)
            .args(stack.split_whitespace()),
    )?;
    // A line may go on with " (discriminator 2)".
    Ok(places
        .lines()
        .find_map(|line| own_place(line.split(" (discriminator").next()?)))
}

/// The file's name and the line of `path/bot.c:12`, if that is the bot's own code.
fn own_place(place: &str) -> Option<(String, u32)> {
    let (path, line) = place.rsplit_once(':')?;
    let line = line.parse().ok().filter(|&line| line > 0)?;
    let is_own =
        !NOT_THE_BOTS.iter().any(|folder| path.contains(folder)) && !path.starts_with("library/");
    let name = Path::new(path).file_name().filter(|_| is_own)?;
    Some((name.to_string_lossy().into_owned(), line))
}

fn output_of(command: &mut Command) -> Result<String> {
    let output = command.stdin(Stdio::null()).output()?;
    ensure!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
