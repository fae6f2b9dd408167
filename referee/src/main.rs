//! The referee: command line → scenario → game(player) → record → text, JSON, TOML or HTML.

mod bundle;
mod cli;
mod commands;
mod draft;
mod files;
mod game;
mod import;
mod parallel;
mod player;
#[cfg(test)]
mod properties;
mod report;
mod stop;
mod tiling;
mod toolchain;
mod values;
mod verify;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use cli::Cli;

fn main() -> ExitCode {
    let cli = Cli::parse();
    start_tracing(cli.verbose);
    let result = commands::run(cli.command);
    player::end_strays();
    match (result, stop::exit_status()) {
        (Ok(status), None) => status,
        (_, Some(status)) => status.into(),
        (Err(error), None) if is_closed_stdout(&error) => stop::CLOSED_STDOUT.into(),
        (Err(error), None) => {
            let _ = writeln!(
                io::stderr(),
                "error: {}",
                report::printable(&format!("{error:#}"))
            );
            ExitCode::from(2)
        }
    }
}

fn is_closed_stdout(error: &anyhow::Error) -> bool {
    // An error with context is about some other file.
    let outermost = error
        .chain()
        .next()
        .and_then(|cause| cause.downcast_ref::<io::Error>());
    outermost.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

fn start_tracing(verbose: bool) {
    let filter = if verbose {
        Some(Targets::new().with_default(Level::DEBUG))
    } else {
        let wanted = std::env::var("RUST_LOG")
            .ok()
            .filter(|wanted| !wanted.is_empty());
        wanted.and_then(|wanted| wanted.parse().ok())
    };
    if let Some(filter) = filter {
        let lines = tracing_subscriber::fmt::layer()
            .with_writer(io::stderr)
            .with_target(false);
        let lines = lines.with_timer(tracing_subscriber::fmt::time::uptime());
        tracing_subscriber::registry()
            .with(lines.with_filter(filter))
            .init();
    }
}
