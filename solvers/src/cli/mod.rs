//! The two command lines, and what they have in common: output, errors and completions.

pub(crate) mod keypad;
pub(crate) mod king;

use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use clap::CommandFactory;
use clap_complete::Shell;

use crate::text::read_text;

fn exit_status(result: Result<ExitCode>) -> ExitCode {
    result.unwrap_or_else(|failure| {
        tell(&format!("error: {failure:#}"));
        ExitCode::from(2)
    })
}

/// Unlike `eprintln!`, this does not panic if stderr is closed.
fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Calls `write` with stdout. A reader that leaves early, as `head` does, is no failure.
fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<ExitCode> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            bail!("cannot write the output: {error}")
        }
        _ => Ok(ExitCode::SUCCESS),
    }
}

fn read_stdin(what: &str) -> Result<String> {
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
        tell(&format!(
            "Type {what}, then {end} on a new line; or see --help."
        ));
    }
    read_text(io::stdin()).context("cannot read stdin")
}

fn print_completions<Options: CommandFactory>(shell: Shell) -> Result<ExitCode> {
    let mut command = Options::command();
    let name = command.get_name().to_owned();
    // `generate` panics if a write fails, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, name, &mut script);
    print(|out| out.write_all(&script))
}
