//! Warm starts against a bare loop that starts the same runtime for each game, and whole hunts.
//! A language whose tool is missing is left out.

mod playing;

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use playing::{REFEREE, bare_loop, output, referee};

const BARE_GAMES: u32 = 20;

fn main() {
    let dir = tempfile::tempdir().unwrap();
    let bots = Bots(dir.path());
    let only = std::env::args().skip(1).find(|arg| !arg.starts_with('-'));
    if only.as_deref().is_none_or(|only| only == "games") {
        println!(
            "| Games a second | Warm | Bare loop | Ratio | Ratio by CPU time |\n|---|--:|--:|--:|--:|"
        );
        games(&bots);
    }
    if only.as_deref().is_none_or(|only| only == "hunts") {
        println!("\n| Hunt | Bombs | Seconds | CPU seconds | Complete |\n|---|--:|--:|--:|---|");
        hunts(&bots);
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
        let bot = bots.halving("cs");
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

fn hunts(bots: &Bots) {
    for (name, tool, bot) in [
        ("JavaScript", "node", bots.halving("js")),
        ("TypeScript", "tsc", bots.halving("ts")),
        ("Java", "javac", bots.halving("java")),
        ("Kotlin", "kotlinc", bots.halving("kt")),
        ("Scala", "scalac", bots.halving("scala")),
        ("C#", "dotnet", bots.halving("cs")),
        ("Ruby", "ruby", bots.halving("rb")),
        ("Python", "python3", bots.halving("py")),
        (FORKED, "python3", bots.forked_python()),
    ] {
        if is_installed(tool) {
            referee("test --random 1", &["--bot", &bot]);
            // With time to spare, so that a busy machine does the same work.
            let args = [
                "verify",
                "--seed",
                "1",
                "--seconds",
                "600",
                "--json",
                "--bot",
                &bot,
            ];
            let (Cost { clock, cpu }, hunt) = Cost::of(|| output(Command::new(REFEREE).args(args)));
            let hunt: serde_json::Value = serde_json::from_str(&hunt).unwrap();
            println!(
                "| {name} | {} | {clock:.1} | {cpu:.1} | {} |",
                hunt["bombs"], hunt["complete"]
            );
        }
    }
}

fn is_installed(tool: &str) -> bool {
    which::which(tool).is_ok()
}

/// A folder with copies of the sample bots.
struct Bots<'a>(&'a Path);

impl Bots<'_> {
    fn halving(&self, extension: &str) -> String {
        let first_line = if extension == "rb" {
            "STDOUT.sync = true\n"
        } else {
            ""
        };
        self.copy(extension, "halving", first_line)
    }

    /// With this import the bot is not self-contained.
    fn forked_python(&self) -> String {
        self.copy("py", "forked", "import os\n")
    }

    fn copy(&self, extension: &str, name: &str, first_line: &str) -> String {
        let folder = if extension == "py" {
            "../examples"
        } else {
            "tests/bots/languages"
        };
        let source = fs::read_to_string(format!("{folder}/halving.{extension}")).unwrap();
        let copy = self.0.join(format!("source/{name}.{extension}"));
        fs::create_dir_all(self.0.join("source")).unwrap();
        fs::write(&copy, format!("{first_line}{source}")).unwrap();
        copy.display().to_string()
    }
}
