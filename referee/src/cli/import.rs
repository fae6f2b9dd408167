use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use engine::format::import;
use report::FrontEnd;
use report::text::import::{refusal, summary};

use super::Status;
use super::game_options::GameOptions;
use crate::store::{self, Destination, Output};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The console's text, a replay's JSON or a transcript, or - for stdin
    log: PathBuf,
    /// The record to write
    #[arg(short, long, value_name = "RECORD")]
    output: PathBuf,
    #[command(flatten)]
    game: GameOptions,
}

pub(super) fn run(out: &mut dyn Write, args: &Args) -> Result<Status> {
    let options = args.game.draft();
    ensure!(
        options.bomb.is_none() || options.fixed_bomb().is_some(),
        "--bomb: for a log, give the bomb's window, such as 3,7, or leave the option out"
    );
    let file = Destination::new(&args.output, Output::ImportedRecord)?;
    let source = if args.log.as_os_str() == "-" {
        store::read_stdin()?
    } else {
        store::read(&args.log)?
    };
    let imported = import(&source, &options)
        .map_err(|error| anyhow!(refusal(&error, FrontEnd::CommandLine)))?;
    file.write(&report::record_file(&imported.record))?;
    summary(out, &args.output.to_string_lossy(), &imported)?;
    Ok(Status::Success)
}
