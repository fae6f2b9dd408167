//! The command line, which is the only code that prints. Each subcommand has a file, and checks all of its input
//! before it plays or writes anything.

mod batch_options;
mod bot_options;
mod bundle;
mod compare;
mod game_options;
mod import;
mod json_lines;
mod languages;
mod list;
mod new;
mod paste;
mod play;
mod replay;
mod rules;
mod signals;
mod terminal;
mod test;
mod verify;
mod watch;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use signals::Signals;

/// Plays any Shadows of the Knight bot as the judge does, and finds the game that it loses
#[derive(Parser)]
#[command(
    name = "referee",
    version,
    after_help = "\
Examples:
  referee test --bot solution.py      play the judge's visible tests
  referee verify --bot solution.py    hunt for a game that it loses

Exit status: 0 all won, 1 the bot lost or cannot be submitted, 2 the referee could not do the job."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Trace the exchange with the bot on stderr, as RUST_LOG=debug does
    #[arg(short, long, global = true, display_order = 100)]
    verbose: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Play one game and show it turn by turn
    #[command(
        after_help = "Examples:\n  referee play ep1/tower --bot solution.py\n  referee play -e 2 --size 50x50 --bomb evasive --html game.html"
    )]
    Play(play::Args),
    /// Play the judge's tests, your scenarios, or random games
    #[command(
        after_help = "Examples:\n  referee test -e 2 --bot solution.py\n  referee test --random 1000 --record lost -- node bot.js"
    )]
    Test(test::Args),
    /// Hunt for a game that the bot loses, or try every bomb of one building
    #[command(
        after_help = "Examples:\n  referee verify --bot solution.py\n  referee verify --size 40x30 --start 5,5 --html map.html --bot solution.py"
    )]
    Verify(verify::Args),
    /// Play the same games with two versions of a bot, or rank many bots
    #[command(
        after_help = "Examples:\n  referee compare old.py new.py\n  referee compare class/ builtin -e 2 --csv marks.csv\n\nWith two bots, the exit status is 1 if the second loses a game that the first wins, or cannot be submitted."
    )]
    Compare(compare::Args),
    /// Show a recorded game and judge it again, or play it with another bot
    #[command(
        after_help = "Examples:\n  referee replay records/ep1-stuck\n  referee replay game.toml --bot fixed.py"
    )]
    Replay(replay::Args),
    /// Make a record from the judge's console text or replay, or from a transcript
    #[command(after_help = "Example:\n  referee import console.txt -o game.toml")]
    Import(import::Args),
    /// Explain the game, with a picture
    #[command(after_help = "Examples:\n  referee rules\n  referee rules -e 2")]
    Rules(rules::Args),
    /// Write a first bot, in any of the judge's languages
    #[command(after_help = "Examples:\n  referee new bot.py\n  referee new Player.java -e 2")]
    New(new::Args),
    /// Show which languages can run here, and how to get the others
    #[command(after_help = "Examples:\n  referee languages\n  referee languages cpp")]
    Languages(languages::Args),
    /// List the built-in scenarios and records
    #[command(after_help = "Example:\n  referee list")]
    List,
    /// Print our bot as one Rust file, to paste into the judge
    #[command(after_help = "Example:\n  referee bundle -o submission.rs")]
    Bundle(bundle::Args),
    /// Run our own bot for one game, on stdin and stdout
    #[command(after_help = "Example:\n  referee replay records/ep1-tower --input | referee bot")]
    Bot,
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(referee completions bash)")]
    Completions { shell: clap_complete::Shell },
}

impl Command {
    fn prints_json(&self) -> bool {
        match self {
            Self::Play(args) => args.json,
            Self::Test(args) => args.json,
            Self::Verify(args) => args.json,
            Self::Compare(args) => args.json,
            Self::Replay(args) => args.json,
            _ => false,
        }
    }
}

/// The exit status.
#[derive(Clone, Copy, PartialEq)]
enum Status {
    Success = 0,
    BotLost = 1,
    CouldNotDoTheJob = 2,
}

impl Status {
    fn won_if(all_won: bool) -> Self {
        if all_won {
            Self::Success
        } else {
            Self::BotLost
        }
    }
}

pub(crate) fn main() -> ExitCode {
    let cli = Cli::parse();
    terminal::start_tracing(cli.verbose);
    let (out, signals) = (&mut anstream::stdout(), &Signals::default());
    let is_json = cli.command.prints_json();
    let result = match cli.command {
        Command::Play(args) => play::run(out, &args, signals),
        Command::Test(args) => test::run(out, &args, signals),
        Command::Verify(args) => verify::run(out, &args, signals),
        Command::Compare(args) => compare::run(out, &args, signals),
        Command::Replay(args) => replay::run(out, &args, signals),
        Command::Import(args) => import::run(out, &args),
        Command::Rules(args) => rules::run(out, &args),
        Command::New(args) => new::run(out, &args),
        Command::Languages(args) => languages::run(out, &args),
        Command::List => list::run(out),
        Command::Bundle(args) => bundle::run(out, &args),
        Command::Bot => return bot::run(),
        Command::Completions { shell } => completions(out, shell),
    };
    crate::process::kill_orphans();
    ExitCode::from(match (result, signals.exit_status()) {
        (_, Some(status)) => status,
        (Ok(status), None) => status as u8,
        (Err(error), None) if is_closed_stdout(&error) => signals::CLOSED_STDOUT,
        (Err(error), None) => {
            terminal::error(out, &error, is_json);
            Status::CouldNotDoTheJob as u8
        }
    })
}

fn completions(out: &mut dyn Write, shell: clap_complete::Shell) -> Result<Status> {
    // Given stdout itself, the generator would panic if that is closed.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "referee", &mut script);
    out.write_all(&script)?;
    Ok(Status::Success)
}

fn is_closed_stdout(error: &anyhow::Error) -> bool {
    // An error with context is about some other file.
    let outermost = error
        .chain()
        .next()
        .and_then(|cause| cause.downcast_ref::<io::Error>());
    outermost.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
