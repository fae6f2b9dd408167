//! The subcommands. Each checks all of its input before it plays or writes anything.

mod import;
mod list;
mod options;
mod play;
mod replay;
mod test;
mod verify;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::CommandFactory;

use crate::bundle::bundle;
use crate::cli::{Cli, Command};
use crate::files::{Destination, Inputs};

pub(crate) fn run(command: Command) -> Result<ExitCode> {
    let out = &mut anstream::stdout();
    let all_won = match command {
        Command::Play(args) => play::run(out, &args)?,
        Command::Test(args) => test::run(out, &args)?,
        Command::Verify(args) => verify::run(out, &args)?,
        Command::Replay(args) => replay::run(out, &args)?,
        Command::Import(args) => import::run(out, &args).map(|()| true)?,
        Command::List => list::run(out).map(|()| true)?,
        Command::Bot => return Ok(bot::run()),
        Command::Bundle { output: None } => out.write_all(bundle()?.as_bytes()).map(|()| true)?,
        Command::Bundle { output: Some(path) } => Destination::new(&path, &Inputs(Vec::new()))?
            .write(&bundle()?)
            .map(|()| true)?,
        Command::Completions { shell } => {
            // Given stdout itself, the generator would panic if that is closed.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "referee", &mut script);
            out.write_all(&script).map(|()| true)?
        }
    };
    Ok(if all_won {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}
