//! The referee's speed, each figure as a ratio to a baseline measured in the same run.
//! Needs `gcc` and `python3`.

mod playing;
mod size;

use std::hint::black_box;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use playing::{REFEREE, bare_loop, output, referee};
use size::size;

const C_BOT: &str = "tests/bots/languages/halving.c";
const PYTHON_BOT: &str = "../examples/halving.py";
const ROUNDS: usize = 15;

fn main() {
    println!("| Measure | Ours | Baseline | Ratio |\n|---|--:|--:|--:|");
    let dir = tempfile::tempdir().unwrap();
    let c_bot = dir.path().join("bot").display().to_string();
    output(Command::new("gcc").args(["-O2", "-DFLUSH", C_BOT, "-o", &c_bot]));
    let parts: [(&str, &dyn Fn()); 5] = [
        ("spawn", &|| c_games(&c_bot)),
        ("sandbox", &|| sandbox(&c_bot)),
        ("verify", &every_bomb),
        ("area", &|| area(&c_bot)),
        ("compare", &comparison),
    ];
    let only = std::env::args().skip(1).find(|arg| !arg.starts_with('-'));
    for (name, part) in parts {
        if only.as_deref().is_none_or(|only| only == name) {
            part();
        }
    }
}

fn c_games(bot: &str) {
    let games = 1000;
    let ours = |options: &str| {
        referee(
            &format!("test --random {games} --size 1000x1000 {options}"),
            &["--", bot],
        )
    };
    let two_loops = || {
        thread::scope(|scope| {
            scope.spawn(|| bare_loop(&[bot], games / 2));
            bare_loop(&[bot], games / 2);
        });
    };
    let [one, unflushed, two, bare, two_bare] = best([
        &|| ours("-j1"),
        &|| {
            referee(
                &format!("test --random {games} --size 1000x1000 -j1"),
                &["--bot", C_BOT],
            )
        },
        &|| ours("-j2"),
        &|| bare_loop(&[bot], games),
        &two_loops,
    ]);
    let rate = |seconds| f64::from(games) / seconds;
    row(
        "C bot against a bare loop",
        rate(one),
        rate(bare),
        "games/s",
    );
    row(
        "The same, never flushing",
        rate(unflushed),
        rate(bare),
        "games/s",
    );
    row("Two jobs against one", rate(two), rate(one), "games/s");
    row(
        "Two bare loops against one",
        rate(two_bare),
        rate(bare),
        "games/s",
    );
}

/// The same executable as a submission, and as a command, which has no sandbox.
fn sandbox(bot: &str) {
    for jobs in [1, 2] {
        let args = format!("test --random 1000 --size 1000x1000 -j{jobs}");
        let [inside, outside] = best([&|| referee(&args, &["--bot", bot]), &|| {
            referee(&args, &["--", bot])
        }]);
        let measure = format!("C bot in a sandbox against none, `-j {jobs}`");
        row(&measure, 1000.0 / inside, 1000.0 / outside, "games/s");
    }
}

fn every_bomb() {
    let verify = "verify --size 10000x10000";
    let [ours, plain] = best([&|| referee(verify, &[]), &|| plain_loop(black_box(10_000))]);
    let rate = |seconds| 99.999_999 / seconds;
    row(
        "`verify` of 10000x10000 against a plain loop",
        rate(ours),
        rate(plain),
        "M bombs/s",
    );
    if let Some(kilobytes) = peak_kilobytes(verify) {
        println!(
            "| Its peak memory | {:.0} MB | | |",
            kilobytes as f64 / 1024.0
        );
    }
}

/// Both buildings have the same par, and one has 10,000 times the area.
fn area(bot: &str) {
    for bomb in ["random", "evasive"] {
        let games = |size| {
            referee(
                &format!("test --random 500 -j1 --start 0,0 --size {size} --bomb {bomb}"),
                &["--", bot],
            )
        };
        let [large, thin] = best([&|| games("10000x10000"), &|| games("10000x1")]);
        row(
            &format!("10000x10000 against 10000x1, {bomb} bomb"),
            500.0 / large,
            500.0 / thin,
            "games/s",
        );
    }
}

/// The buggy bot's losses make both sides look for a cause.
fn comparison() {
    let play = |args: &[&str]| {
        let mut command = Command::new(REFEREE);
        let output = command
            .args(args)
            .args(["ep1", "--random", "200", "--seed", "1"])
            .output()
            .unwrap();
        assert!(matches!(output.status.code(), Some(0 | 1)), "{output:?}");
    };
    for bots in [
        &[PYTHON_BOT, C_BOT][..],
        &[PYTHON_BOT, C_BOT, "../examples/buggy.py"],
    ] {
        let one_run = || play(&[&["compare"], bots].concat());
        let a_run_each = || bots.iter().for_each(|bot| play(&["test", "--bot", bot]));
        let [together, apart] = best([&one_run, &a_run_each]);
        let measure = format!("`compare` of {} bots against a `test` of each", bots.len());
        row(&measure, together * 1000.0, apart * 1000.0, "ms");
    }
}

/// Plays each bomb from 0,0 with the midpoint rule, on one thread.
fn plain_loop(side: i32) {
    let mut jumps = 0_u64;
    for bomb_y in 0..side {
        for bomb_x in 0..side {
            let (mut x, mut y, mut left, mut right, mut top, mut bottom) =
                (0, 0, 0, side - 1, 0, side - 1);
            while (x, y) != (bomb_x, bomb_y) {
                if bomb_x < x {
                    right = x - 1
                } else if bomb_x > x {
                    left = x + 1
                } else {
                    (left, right) = (x, x)
                }
                if bomb_y < y {
                    bottom = y - 1
                } else if bomb_y > y {
                    top = y + 1
                } else {
                    (top, bottom) = (y, y)
                }
                (x, y) = ((left + right) / 2, (top + bottom) / 2);
                jumps += 1;
            }
        }
    }
    black_box(jumps);
}

/// Where `/proc` tells it.
fn peak_kilobytes(args: &str) -> Option<u64> {
    let mut child = Command::new(REFEREE)
        .args(args.split(' '))
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let mut peak = None;
    while child.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        peak = peak.max(line.and_then(|line| line.trim_end_matches("kB").trim().parse().ok()));
        thread::sleep(Duration::from_millis(5));
    }
    peak
}

/// The fewest seconds that each task took. They take turns, and a noisy machine only ever slows
/// things down.
fn best<const N: usize>(tasks: [&dyn Fn(); N]) -> [f64; N] {
    let mut best = [f64::MAX; N];
    for _ in 0..size(ROUNDS, 1) {
        for (task, best) in tasks.iter().zip(&mut best) {
            let started = Instant::now();
            task();
            *best = best.min(started.elapsed().as_secs_f64());
        }
    }
    best
}

fn row(measure: &str, ours: f64, baseline: f64, unit: &str) {
    println!(
        "| {measure} | {ours:.0} {unit} | {baseline:.0} {unit} | {:.2} |",
        ours / baseline
    );
}
