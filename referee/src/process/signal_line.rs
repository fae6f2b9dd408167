//! The source line on which a signal, such as a segmentation fault, has ended a compiled bot.
//!
//! The game is played again with `crash_handler.c` preloaded, and `addr2line` turns the stack into lines.
//! It comes with gcc, which gdb does not.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use engine::game::{Exit, NoAnswer, Record};
use engine::run::Cancel;

use super::supervised;
use crate::toolchain::Launch;

/// Where the compilers' own libraries were built or are kept.
const LIBRARY_FOLDERS: [&str; 4] = ["/include/c++/", "/usr/", "/rustc/", "/rust/deps/"];
/// A bot that does not crash a second time would wait for more input for ever.
const MAX_TIME: Duration = Duration::from_secs(3);

pub(super) fn ended_by_signal(game: &Record) -> bool {
    matches!(&game.no_answer, Some(NoAnswer::Exited { exit, .. }) if matches!(exit, Exit::Signal(_)))
}

/// The file's name and the line.
pub(super) fn find(
    bot: &Launch,
    game: &Record,
    time_limit: Duration,
    cancel: &Cancel,
) -> Result<(String, u32)> {
    let is_native = bot.args.is_empty() && cfg!(target_os = "linux");
    ensure!(is_native, "the bot is no program of Linux");
    let folder = tempfile::tempdir()?;
    let [source, library] = ["crash.c", "crash.so"].map(|it| folder.path().join(it));
    fs::write(&source, include_str!("crash_handler.c"))?;
    let mut compile = Command::new("cc");
    output_of(
        compile
            .args(["-shared", "-fPIC", "-o"])
            .args([&library, &source]),
    )?;

    let mut preload = OsString::from("LD_PRELOAD=");
    preload.push(library);
    let words = ["env".into(), preload, bot.program.clone().into()];
    let (preloaded, time_limit) = (
        bot.with_pipe(true).with_words(&words)?,
        time_limit.min(MAX_TIME),
    );
    let stderr =
        supervised::output_of(&preloaded, &game.input(), time_limit, cancel)?.take_stderr();
    let (_, stack) = (stderr.rsplit_once("\ncrashed at ")).context("it did not crash again")?;

    let mut addr2line = Command::new("addr2line");
    addr2line.arg("-ie").arg(&bot.program);
    let locations = output_of(addr2line.args(stack.split_whitespace()))?;
    (locations.lines().find_map(location_in_bot)).context("the stack has no line of the bot's")
}

/// The file's name and the line of `path/bot.c:12`, if that is the bot's own code.
fn location_in_bot(location: &str) -> Option<(String, u32)> {
    // It may go on with " (discriminator 2)".
    let (path, line) = location.split(" (discriminator").next()?.rsplit_once(':')?;
    let line = line.parse().ok().filter(|&line| line > 0)?;
    let is_own = !LIBRARY_FOLDERS.iter().any(|folder| path.contains(folder))
        && !path.starts_with("library/");
    let name = Path::new(path).file_name().filter(|_| is_own)?;
    Some((name.to_string_lossy().into_owned(), line))
}

fn output_of(command: &mut Command) -> Result<String> {
    let output = command.stdin(Stdio::null()).output()?;
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{errors}");
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
