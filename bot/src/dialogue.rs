//! The bot's side of the protocol, on stdin and stdout.

use std::error::Error;
use std::io::{self, BufRead, Write};
use std::process::ExitCode;

use shared::{Answer, Setup};

use crate::Search;

/// Plays one game, until the input ends. Input that makes no sense is reported on stderr.
pub fn run() -> ExitCode {
    match play(io::stdin().lock(), io::stdout().lock()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("bot: {error}");
            ExitCode::FAILURE
        }
    }
}

fn play(input: impl BufRead, mut output: impl Write) -> Result<(), Box<dyn Error>> {
    let mut lines = input.lines();
    let opening: Vec<String> = lines.by_ref().take(3).collect::<Result<_, _>>()?;
    let [size, jumps, start] = &opening[..] else {
        return Ok(());
    };
    let mut search = Search::new(Setup::parse([size, jumps, start])?);
    for line in lines {
        let target = search.jump(line?.parse()?)?;
        writeln!(output, "{}", Answer(target))?;
        output.flush()?;
    }
    Ok(())
}
