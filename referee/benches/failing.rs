//! How long the referee takes to explain a failure.

mod size;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use clap::Parser;
use size::size;

const REFEREE: &str = env!("CARGO_BIN_EXE_referee");

/// What each bot does once it has read its first clue.
const HANGING: [(&str, &str); 4] = [
    ("loops for ever", "while True: pass"),
    ("never prints", "while True: input()"),
    ("sleeps", "time.sleep(20)"),
    (
        "sleeps after a bad answer",
        "print('here', flush=True); time.sleep(20)",
    ),
];

/// Times the hunts of failing bots, and each command with bots that hang
#[derive(Parser)]
struct Options {
    /// Only this part
    #[arg(value_parser = ["hunts", "hangs"])]
    part: Option<String>,
    /// A folder of failing bots, whose names begin with ep1 or ep2
    #[arg(
        long,
        value_name = "DIR",
        default_value = "benches/diagnosis/first-attempts/held-out"
    )]
    bots: PathBuf,
    /// Another referee, by its full path, to time on the same bots
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Only show that the benchmark works
    #[arg(long)]
    smallest: bool,
    /// `cargo bench` passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let Options {
        part,
        bots,
        baseline,
        ..
    } = Options::parse();
    let referees = Vec::from_iter([Path::new(REFEREE)].into_iter().chain(baseline.as_deref()));
    println!("| Bots | Seconds | Baseline | Ratio |\n|---|--:|--:|--:|");
    if part.as_deref() != Some("hangs") {
        hunts(&referees, &bots);
    }
    if part.as_deref() != Some("hunts") {
        hangs(&referees);
    }
}

fn hunts(referees: &[&Path], folder: &Path) {
    let mut sums = [(); 2].map(|()| (0, vec![0.0; referees.len()]));
    let bots = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    for bot in bots.take(size(usize::MAX, 2)) {
        let name = bot.file_name().unwrap().to_string_lossy();
        let Some(episode) = name.strip_prefix("ep").and_then(|rest| rest.get(..1)) else {
            continue;
        };
        let (count, times) = &mut sums[usize::from(!name.ends_with(".py"))];
        *count += 1;
        for (referee, time) in referees.iter().zip(times) {
            // From here on the build is kept.
            seconds(
                referee,
                &format!("play --size 1x5 --timeout 1000 -e {episode}"),
                &bot,
            );
            *time += seconds(referee, &format!("verify --seed 1 -e {episode}"), &bot);
        }
    }
    let [(python, in_python), (others, in_others)] = sums;
    row(&format!("{python} in Python"), &in_python);
    row(&format!("{others} in other languages"), &in_others);
    let all = in_python
        .iter()
        .zip(in_others)
        .map(|(one, other)| one + other);
    row("All", &Vec::from_iter(all));
}

fn hangs(referees: &[&Path]) {
    let folder = tempfile::tempdir().unwrap();
    let bot = folder.path().join("bot.py");
    for (name, code) in &HANGING[..size(HANGING.len(), 1)] {
        fs::write(
            &bot,
            format!("import time\nfor _ in range(4): input()\n{code}\n"),
        )
        .unwrap();
        for command in ["play ep1/tower", "test", "verify --seed 1"] {
            let times = referees
                .iter()
                .map(|referee| seconds(referee, command, &bot));
            row(
                &format!("One that {name}, `{command}`"),
                &Vec::from_iter(times),
            );
        }
    }
}

fn seconds(referee: &Path, arguments: &str, bot: &Path) -> f64 {
    let (mut command, started) = (Command::new(referee), Instant::now());
    let output = command
        .args(arguments.split(' '))
        .arg("--bot")
        .arg(bot)
        .output()
        .unwrap();
    assert_ne!(output.status.code(), Some(2), "{command:?}: {output:?}");
    started.elapsed().as_secs_f64()
}

fn row(name: &str, times: &[f64]) {
    match times {
        [ours, theirs] => println!(
            "| {name} | {ours:.1} | {theirs:.1} | {:.2} |",
            ours / theirs
        ),
        _ => println!("| {name} | {:.1} | not run | |", times[0]),
    }
}
