//! The source line on which a compiled bot crashed.
//!
//! A Rust panic names it. For a signal, the game is played again with `crash_handler.c` preloaded, and
//! `addr2line` turns the stack into lines. It comes with gcc, which gdb does not.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Result, ensure};
use engine::game::{Exit, NoAnswer, Record};
use engine::run::Cancel;

use super::os::Process;
use super::supervised;
use crate::toolchain::Launch;

/// Where the compilers' own libraries were built or are kept.
const LIBRARY_FOLDERS: [&str; 4] = ["/include/c++/", "/usr/", "/rustc/", "/rust/deps/"];
/// A bot that does not crash a second time would wait for more input for ever.
const MAX_TIME: Duration = Duration::from_secs(3);

/// The file and the line of each game's crash, if any. Only one crash by a signal is looked into, since
/// that takes a compiler.
pub(super) fn locations(
    launch: &Launch,
    games: &[Record],
    time_limit: Duration,
    cancel: &Cancel,
) -> Vec<Option<(String, u32)>> {
    let panic_of =
        |game: &Record| panic_location(&game.turns.last().filter(|_| !game.won())?.stderr);
    let mut locations: Vec<_> = games.iter().map(panic_of).collect();
    let is_by_signal = |game: &Record| {
        matches!(
            game.no_answer,
            Some(NoAnswer::Exited {
                exit: Exit::Signal(_),
                ..
            })
        )
    };
    let is_native = launch.args.is_empty() && cfg!(target_os = "linux");
    // The user's own lost games come last.
    if let Some(index) = games
        .iter()
        .rposition(is_by_signal)
        .filter(|&index| is_native && locations[index].is_none())
    {
        locations[index] = signal_location(launch, &games[index], time_limit.min(MAX_TIME), cancel)
            .inspect_err(|error| tracing::debug!("no line for the crash: {error:#}"))
            .unwrap_or_default();
    }
    locations
}

/// From `thread 'main' panicked at bot.rs:12:5:`.
fn panic_location(stderr: &str) -> Option<(String, u32)> {
    let location = stderr.split_once(" panicked at ")?.1.lines().next()?;
    location_in_bot(location.strip_suffix(':')?.rsplit_once(':')?.0)
}

fn signal_location(
    launch: &Launch,
    record: &Record,
    time_limit: Duration,
    cancel: &Cancel,
) -> Result<Option<(String, u32)>> {
    let folder = tempfile::tempdir()?;
    let (source, library) = (
        folder.path().join("crash.c"),
        folder.path().join("crash.so"),
    );
    fs::write(&source, include_str!("crash_handler.c"))?;
    output_of(
        Command::new("cc")
            .args(["-shared", "-fPIC", "-o"])
            .args([&library, &source]),
    )?;

    let mut preload = OsString::from("LD_PRELOAD=");
    preload.push(library);
    let bot = launch.with_words(&["env".into(), preload, launch.program.clone().into()])?;
    let bot = Process::spawn(&bot, true)?;
    let stderr = supervised::output_of(bot, &record.input(), time_limit, cancel)?.take_stderr();
    let Some((_, stack)) = stderr.rsplit_once("\ncrashed at ") else {
        return Ok(None);
    };
    let locations = output_of(
        Command::new("addr2line")
            .arg("-ie")
            .arg(&launch.program)
            .args(stack.split_whitespace()),
    )?;
    // A line may go on with " (discriminator 2)".
    Ok(locations
        .lines()
        .find_map(|line| location_in_bot(line.split(" (discriminator").next()?)))
}

/// The file's name and the line of `path/bot.c:12`, if that is the bot's own code.
fn location_in_bot(location: &str) -> Option<(String, u32)> {
    let (path, line) = location.rsplit_once(':')?;
    let line = line.parse().ok().filter(|&line| line > 0)?;
    let is_own = !LIBRARY_FOLDERS.iter().any(|folder| path.contains(folder))
        && !path.starts_with("library/");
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
