//! The command line.

use std::ffi::OsString;
use std::num::NonZero;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueHint};
use shared::{Episode, Grid, Point};

use crate::draft::Placement;
use crate::values;

/// Plays any Shadows of the Knight bot as the judge does, and finds the game that it loses
#[derive(Parser)]
#[command(
    name = "referee",
    version,
    after_help = "\
Examples:
  referee test --bot solution.py      play the judge's visible tests
  referee verify --bot solution.py    hunt for a game that it loses

Exit status: 0 all won, 1 the bot lost, 2 the referee could not do the job."
)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// Trace the exchange with the bot on stderr, as RUST_LOG=debug does
    #[arg(short, long, global = true, display_order = 100)]
    pub verbose: bool,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Play one game and show it turn by turn
    #[command(
        after_help = "Examples:\n  referee play ep1/tower --bot solution.py\n  referee play -e 2 --size 50x50 --bomb evasive --html game.html"
    )]
    Play(Play),
    /// Play the judge's tests, your scenarios, or random games
    #[command(
        after_help = "Examples:\n  referee test -e 2 --bot solution.py\n  referee test --random 1000 --record lost -- node bot.js"
    )]
    Test(Test),
    /// Cover every bomb of a building or, with no building, hunt for a lost game
    #[command(
        after_help = "Examples:\n  referee verify --bot solution.py\n  referee verify --size 40x30 --start 5,5 --html map.html --bot solution.py"
    )]
    Verify(Verify),
    /// Show a recorded game and judge it again, or play it with another bot
    #[command(
        after_help = "Examples:\n  referee replay records/ep1-stuck\n  referee replay game.toml --bot mended.py"
    )]
    Replay(Replay),
    /// Make a record from the judge's console text, or from a transcript
    #[command(after_help = "Example:\n  referee import console.txt -o game.toml")]
    Import(Import),
    /// List the built-in scenarios and records
    #[command(after_help = "Example:\n  referee list")]
    List,
    /// Print our bot as one Rust file, to paste into the judge
    #[command(after_help = "Example:\n  referee bundle -o submission.rs")]
    Bundle {
        /// Write to this file
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// Be our bot: play one game on stdin and stdout
    #[command(after_help = "Example:\n  referee replay records/ep1-tower --input | referee bot")]
    Bot,
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(referee completions bash)")]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub(crate) struct Play {
    /// A file, or a built-in name such as ep1/tower [default: a random game]
    pub scenario: Option<PathBuf>,
    /// Save the game as a record
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Save the game as a page to step through
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    /// Print the game as one line of JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub game: GameOptions,
    #[command(flatten)]
    pub bot: BotOptions,
}

#[derive(Args)]
pub(crate) struct Test {
    /// Files, folders, or built-in names and groups [default: the episode's visible tests]
    #[arg(value_name = "SCENARIO|DIR")]
    pub scenarios: Vec<PathBuf>,
    /// Play N generated games
    #[arg(long, value_name = "N")]
    pub random: Option<NonZero<u64>>,
    /// Print each game as a line of JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub batch: BatchOptions,
    #[command(flatten)]
    pub game: GameOptions,
    #[command(flatten)]
    pub bot: BotOptions,
}

#[derive(Args)]
pub(crate) struct Verify {
    /// A file or a built-in name that gives the building
    pub scenario: Option<PathBuf>,
    /// Try at most N bombs of the building [default: all up to 10000, else 2500; our own bot gets more]
    #[arg(long, value_name = "N")]
    pub samples: Option<NonZero<u64>>,
    /// Hunt for about S seconds at most, and far less once a game is lost [default: 60]
    #[arg(long, value_name = "S", conflicts_with_all = ["scenario", "size", "samples"])]
    pub seconds: Option<NonZero<u32>>,
    /// Save a map of the jumps that each bomb takes
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    /// Print the result as one line of JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub batch: BatchOptions,
    #[command(flatten)]
    pub game: GameOptions,
    #[command(flatten)]
    pub bot: BotOptions,
}

#[derive(Args)]
pub(crate) struct Replay {
    /// A file, or a built-in name such as records/ep1-tower
    pub record: PathBuf,
    /// Print only the lines that the bot read, to feed to it in a debugger
    #[arg(long, conflicts_with_all = ["html", "json", "file", "command"])]
    pub input: bool,
    /// Save the game as a page to step through
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    /// Print the game as one line of JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub bot: BotOptions,
}

#[derive(Args)]
pub(crate) struct Import {
    /// The text to read, or - for stdin
    pub log: PathBuf,
    /// The record to write
    #[arg(short, long, value_name = "RECORD")]
    pub output: PathBuf,
    #[command(flatten)]
    pub game: GameOptions,
}

#[derive(Args)]
pub(crate) struct BatchOptions {
    /// Games to play at once [default: one a core]
    #[arg(short, long, value_name = "N")]
    pub jobs: Option<NonZero<usize>>,
    /// Keep the lost games in this folder
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub record: Option<PathBuf>,
    /// Start Python afresh for each game, instead of forking one interpreter
    #[arg(long)]
    pub no_fork: bool,
}

#[derive(Args)]
#[command(next_help_heading = "Game (overrides the scenario)")]
pub(crate) struct GameOptions {
    /// 1 gives directions, 2 warmer or colder [default: 1]
    #[arg(short, long, value_name = "1|2", value_parser = values::episode)]
    pub episode: Option<Episode>,
    /// The building's width and height, in windows
    #[arg(long, value_name = "WxH", value_parser = values::size)]
    pub size: Option<Grid>,
    /// The first window; 0,0 is top left
    #[arg(long, value_name = "X,Y", value_parser = values::window, allow_hyphen_values = true)]
    pub start: Option<Point>,
    /// Jumps allowed [default: par in episode 1, ceil(log2(W*H)) + 5 in episode 2]
    #[arg(long, value_name = "N", value_parser = values::jumps, allow_negative_numbers = true)]
    pub jumps: Option<u32>,
    /// An evasive bomb moves, always in keeping with the clues
    #[arg(long, value_name = "X,Y|random|evasive", value_parser = values::bomb, allow_hyphen_values = true)]
    pub bomb: Option<Placement>,
    /// Decides all that is random [default: a new one, which is printed]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Args)]
#[command(next_help_heading = "Bot (ours, unless one is named)")]
pub(crate) struct BotOptions {
    /// A file as you paste it into the judge, or an executable
    #[arg(long = "bot", value_name = "FILE", conflicts_with = "command")]
    pub file: Option<PathBuf>,
    /// Time for a turn; the first gets at least 1000. 0 for no limit, to debug [default: 150]
    #[arg(long, value_name = "MS")]
    pub timeout: Option<u64>,
    /// Give the bot a plain pipe as stdout, to check that it flushes
    #[arg(long)]
    pub pipe: bool,
    /// The bot's command, run as given, without a shell
    #[arg(last = true)]
    pub command: Vec<OsString>,
}
