//! The tracer of C and C++ bots. Their compilers lend out no parser, so the referee brings its own, and
//! their entries start it as they would any other tracer:
//!
//! ```text
//!     referee --trace-cpp SOURCE DIR RUNTIME COMPILER [FLAGS…] GAMES
//! ```
//!
//! It builds two copies of the bot in `DIR`. `traced` has [`hooks`], and is linked with `RUNTIME`, which is
//! `languages/cpp/tracer.cpp` compiled. `edited` holds all [`versions`], and is linked with `run_edited.cpp`.

mod allowed_symbols;
mod copy;
mod hooks;
mod syntax;
mod versions;

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::thread;

use anyhow::{Context, Result, bail};
use serde::Deserialize;

use syntax::Source;

const OPENING_LINES: usize = 3;

#[derive(Deserialize)]
struct Game {
    input: String,
    turns: usize,
    timed_out: bool,
}

/// If this process was started as the tracer, does that job and returns its exit status.
pub(crate) fn serve() -> Option<ExitCode> {
    let args: Vec<_> = env::args_os().skip(1).collect();
    let (_, args) = args.split_first().filter(|it| it.0 == "--trace-cpp")?;
    let result = trace(args).inspect_err(|error| eprintln!("{error:#}"));
    Some(result.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS))
}

fn trace(args: &[OsString]) -> Result<()> {
    let [source, dir, runtime, compiler @ .., games] = args else {
        bail!("expected SOURCE DIR RUNTIME COMPILER [FLAGS…] GAMES");
    };
    let dir = Path::new(dir);
    let games: Vec<Game> = serde_json::from_slice(&fs::read(games)?)?;
    // A run may trace several times, and builds only once.
    if !dir.join(format!("traced{EXE_SUFFIX}")).exists() {
        build(
            &fs::read_to_string(source)?,
            dir,
            Path::new(runtime),
            compiler,
        )?;
    }
    let mut stdout = io::stdout();
    writeln!(stdout, r#"{{"event": "source"}}"#)?;
    for (index, game) in games.iter().enumerate() {
        stdout.write_all(&play(dir, index, game)?)?;
    }
    Ok(())
}

/// Builds both copies.
fn build(text: &str, dir: &Path, runtime: &Path, compiler: &[OsString]) -> Result<()> {
    // The entries put a line of their own before the user's first.
    let (_, text) = text.split_once('\n').context("the source is empty")?;
    let source = Source::parse(text)?;
    thread::scope(|scope| {
        // Without the edited copy, there is only no repair.
        scope.spawn(|| versions::build(&source, dir, compiler).ok());
        hooks::add(&source).compile(&dir.join("traced"), runtime, compiler)
    })
}

/// Returns the snapshots of one game.
fn play(dir: &Path, index: usize, game: &Game) -> Result<Vec<u8>> {
    let [input, answers, snapshots] = ["input", "answers", "snapshots"].map(|it| dir.join(it));
    fs::write(&input, &game.input)?;
    fs::write(&snapshots, "")?;
    let opening = game.input.split_inclusive('\n').take(OPENING_LINES);
    let opening_bytes: usize = opening.map(str::len).sum();
    // A turn that never ended is left out.
    let turns = game.turns - usize::from(game.timed_out);
    if turns > 0 {
        Command::new(dir.join(format!("traced{EXE_SUFFIX}")))
            .env("REFEREE_ANSWERS", &answers)
            .env("REFEREE_SNAPSHOTS", &snapshots)
            .env("REFEREE_GAME", index.to_string())
            .env("REFEREE_TURNS", turns.to_string())
            .env("REFEREE_OPENING_BYTES", opening_bytes.to_string())
            .stdin(File::open(input)?)
            .stdout(File::create(&answers)?)
            .stderr(Stdio::null())
            .status()?;
    }
    Ok(fs::read(snapshots)?)
}
