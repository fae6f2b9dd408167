//! Warm starts against a bare loop that starts the same runtime for each game, and whole hunts.
//! A language whose tool is missing is left out.

mod playing;
mod size;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use clap::Parser;
use playing::{REFEREE, bare_loop, output, referee};
use size::size;

const BARE_GAMES: u32 = 20;
const MIRRORING: &str = "../examples/mirroring.py";
const WITH_RANDOM: &str = "Python with `import random`";

/// Times warm starts, and whole hunts
#[derive(Parser)]
struct Options {
    /// Only this part
    #[arg(value_parser = ["games", "hunts"])]
    part: Option<String>,
    /// Another referee, by its full path, to time on the same hunts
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
    let Options { part, baseline, .. } = Options::parse();
    let dir = tempfile::tempdir().unwrap();
    let bots = Bots(dir.path());
    if part.as_deref().is_none_or(|part| part == "games") {
        println!(
            "| Games a second | Warm | Bare loop | Ratio | Ratio by CPU time |\n|---|--:|--:|--:|--:|"
        );
        games(&bots);
    }
    if part.as_deref().is_none_or(|part| part == "hunts") {
        println!("\n| Bot | Episode | Seconds | Baseline | Ratio |\n|---|--:|--:|--:|--:|");
        hunts(&bots, baseline.as_deref());
    }
}

fn games(bots: &Bots) {
    let dir = bots.0.to_str().unwrap();
    if is_installed("node") {
        let bot = bots.halving("js");
        compare(
            "JavaScript",
            &bot,
            5000,
            &["node", "languages/javascript/judge.cjs", &bot, &bot],
        );
    }
    if is_installed("javac") {
        let bot = bots.halving("java");
        output(Command::new("javac").args(["-d", dir, &bot]));
        compare(
            "Java",
            &bot,
            5000,
            &[
                "java",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-cp",
                dir,
                "Player",
            ],
        );
    }
    if is_installed("dotnet") {
        // The project file builds what is in the folder of copies.
        let bot = bots.copy(&bots.halving("cs"), "halving.cs", "");
        fs::create_dir(bots.0.join("setup")).unwrap();
        for file in ["bot.csproj", "Directory.Build.props"] {
            fs::copy(Path::new("languages/csharp").join(file), bots.0.join(file)).unwrap();
        }
        output(Command::new("dotnet").args(["build", "--disable-build-servers", dir]));
        compare("C#", &bot, 5000, &["dotnet", &format!("{dir}/out/bot.dll")]);
    }
    if is_installed("ruby") {
        let bot = bots.halving("rb");
        compare("Ruby", &bot, 1000, &["ruby", &bot]);
    }
    if is_installed("python3") {
        // Not a version manager's slow wrapper.
        let python =
            output(Command::new("python3").args(["-c", "import sys; print(sys.executable)"]));
        for (name, bot, games) in [
            ("Python", bots.halving("py"), 5000),
            (FORKED, bots.forked_python(), 1000),
        ] {
            compare(name, &bot, games, &[python.trim(), &bot]);
        }
    }
}

const FORKED: &str = "Python, a fork for each game";

fn compare(name: &str, bot: &str, games: u32, bare: &[&str]) {
    let games = size(games, 20);
    let ours = |games| {
        referee(
            &format!("test --random {games} --size 1000x1000 -j1"),
            &["--bot", bot],
        )
    };
    ours(1); // from here on the build is kept
    let (warm, ()) = Cost::of(|| ours(games));
    let (bare, ()) = Cost::of(|| bare_loop(bare, BARE_GAMES));
    let (games, bare_games) = (f64::from(games), f64::from(BARE_GAMES));
    let (warm_rate, bare_rate) = (games / warm.clock, bare_games / bare.clock);
    let (by_clock, by_cpu) = (
        warm_rate / bare_rate,
        (games / warm.cpu) / (bare_games / bare.cpu),
    );
    println!("| {name} | {warm_rate:.0} | {bare_rate:.1} | {by_clock:.0} | {by_cpu:.0} |");
}

/// In seconds. A busy machine changes the CPU time far less.
struct Cost {
    clock: f64,
    cpu: f64,
}

impl Cost {
    fn of<T>(task: impl FnOnce() -> T) -> (Self, T) {
        let (started, cpu_before) = (Instant::now(), cpu_seconds());
        let result = task();
        let (clock, cpu) = (started.elapsed().as_secs_f64(), cpu_seconds() - cpu_before);
        (Self { clock, cpu }, result)
    }
}

/// Ours and that of all our ended descendants. Not a number where there is no `/proc`.
fn cpu_seconds() -> f64 {
    fs::read_to_string("/proc/self/stat").map_or(f64::NAN, |stat| {
        let hundredths = stat.split(' ').skip(13).take(4);
        hundredths
            .map(|word| word.parse::<f64>().unwrap())
            .sum::<f64>()
            / 100.0
    })
}

/// Each side keeps its best of this many hunts.
const HUNT_ROUNDS: usize = 3;

fn hunts(bots: &Bots, baseline: Option<&Path>) {
    let sample = |name: &str| format!("benches/diagnosis/bots/tuning/ep2-{name}");
    let random = |example| bots.copy(example, "chance.py", "import random\n");
    let episode_1 = [
        ("Python", "python3", bots.halving("py")),
        (WITH_RANDOM, "python3", random("../examples/halving.py")),
        ("C++", "g++", bots.halving("cpp")),
        ("Java", "javac", bots.halving("java")),
        ("JavaScript", "node", bots.halving("js")),
        ("C#", "dotnet", bots.halving("cs")),
    ];
    episode_1
        .iter()
        .take(size(usize::MAX, 1))
        .for_each(|bot| hunt_row(bot, "1", baseline));
    let episode_2 = [
        ("Python", "python3", MIRRORING.to_owned()),
        (WITH_RANDOM, "python3", random(MIRRORING)),
        ("C++", "g++", sample("members.cpp")),
        ("Java", "javac", sample("axis.java")),
        ("JavaScript", "node", sample("arrays.js")),
        ("C#", "dotnet", sample("properties.cs")),
    ];
    episode_2
        .iter()
        .take(size(usize::MAX, 1))
        .for_each(|bot| hunt_row(bot, "2", baseline));
}

fn hunt_row((name, tool, bot): &(&str, &str, String), episode: &str, baseline: Option<&Path>) {
    if !is_installed(tool) {
        return;
    }
    let programs = Vec::from_iter([Path::new(REFEREE)].into_iter().chain(baseline));
    let run = |program: &Path, args: &str| {
        let mut command = Command::new(program);
        output(
            command
                .args(args.split(' '))
                .args(["--seed", "1", "-e", episode, "--bot", bot]),
        )
    };
    for program in &programs {
        run(program, "test --random 1 --size 2x2 --jumps 20"); // from here on the build is kept
    }
    let mut best = vec![f64::MAX; programs.len()];
    for _ in 0..size(HUNT_ROUNDS, 1) {
        for (program, best) in programs.iter().zip(&mut best) {
            // With time to spare, so that a slow side does all of its work.
            let (cost, hunt) = Cost::of(|| run(program, "verify --seconds 600 --json"));
            let hunt: serde_json::Value = serde_json::from_str(&hunt).unwrap();
            assert_eq!(hunt["complete"], true, "{bot}");
            *best = best.min(cost.clock);
        }
    }
    let against = match best[..] {
        [ours, theirs] => format!("{theirs:.1} | {:.2}", ours / theirs),
        _ => "not run | ".to_owned(),
    };
    println!("| {name} | {episode} | {:.1} | {against} |", best[0]);
}

fn is_installed(tool: &str) -> bool {
    which::which(tool).is_ok()
}

/// A folder with copies of the sample bots.
struct Bots<'a>(&'a Path);

impl Bots<'_> {
    fn halving(&self, extension: &str) -> String {
        // The script that runs a JavaScript bot needs its full path.
        let package = env!("CARGO_MANIFEST_DIR");
        let sample = format!("{package}/tests/bots/languages/halving.{extension}");
        match extension {
            "py" => "../examples/halving.py".to_owned(),
            "rb" => self.copy(&sample, "halving.rb", "STDOUT.sync = true\n"),
            _ => sample,
        }
    }

    /// With this import the bot is not self-contained.
    fn forked_python(&self) -> String {
        self.copy(&self.halving("py"), "forked.py", "import os\n")
    }

    fn copy(&self, original: &str, name: &str, first_line: &str) -> String {
        let source = fs::read_to_string(original).unwrap();
        let copy = self.0.join("source").join(name);
        fs::create_dir_all(self.0.join("source")).unwrap();
        fs::write(&copy, format!("{first_line}{source}")).unwrap();
        copy.display().to_string()
    }
}
