//! How long a turn takes when the bot is compiled without optimisation, as the judge may do.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use shared::{Episode, Point, Setup};

use crate::adversary::hardest_bomb;
use crate::child::converse;
use crate::games::{setup, Dice};
use crate::name;

const LIMIT_MS: f64 = 150.0;
const RANDOM_BOMBS: usize = 8;
const RUNS: usize = 3;

pub(crate) fn table() {
    let program = build_unoptimised();
    println!("| Building, start | Slowest turn, unoptimised | Share of {LIMIT_MS} ms |");
    println!("|---|---|---|");
    for setup in [
        setup(10_000, 10_000, 0, 0),
        setup(10_000, 10_000, 5000, 5000),
        setup(10_000, 10_000, 3200, 9999),
        setup(100, 10_000, 50, 5000),
        setup(1, 10_000, 0, 5000),
        setup(10_000, 5, 0, 0),
    ] {
        let mut dice = Dice(3);
        let random = (0..RANDOM_BOMBS).map(|_| dice.window(setup.grid));
        let bombs = random.chain([1, 8].map(|width| hardest_bomb(setup, width)));
        let slowest = bombs.flat_map(|bomb| turns(&program, setup, bomb)).max();
        let ms = slowest.unwrap().as_secs_f64() * 1000.0;
        let share = 100.0 * ms / LIMIT_MS;
        println!("| {} | {ms:.1} ms | {share:.0}% |", name(setup));
    }
}

/// Each turn's best time. The work is the same on every run, so any more is the machine's noise.
fn turns(program: &Path, setup: Setup, bomb: Point) -> Vec<Duration> {
    (0..RUNS)
        .map(|_| converse(program, Episode::Two, setup, bomb))
        .reduce(|best, run| best.into_iter().zip(run).map(|(a, b)| a.min(b)).collect())
        .unwrap()
}

/// Every profile of the workspace optimises the bot, so this calls `rustc` itself.
fn build_unoptimised() -> PathBuf {
    let out = Path::new(env!("CARGO_TARGET_TMPDIR")).join("unoptimised");
    for arguments in [
        "../shared/src/lib.rs --crate-name shared --crate-type lib",
        "src/lib.rs --crate-name bot --crate-type lib --extern shared",
        "src/main.rs --extern bot",
    ] {
        let status = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
            .current_dir(env!("CARGO_MANIFEST_DIR"))
            .args(arguments.split(' '))
            .args(["--edition", "2021", "--out-dir"])
            .arg(&out)
            .arg("-L")
            .arg(&out)
            .status();
        assert!(status.unwrap().success(), "rustc {arguments}");
    }
    out.join("main").with_extension(env::consts::EXE_EXTENSION)
}
