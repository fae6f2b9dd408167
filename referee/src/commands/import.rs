use std::io::Write;

use anyhow::{Result, ensure};

use crate::cli::Import;
use crate::files::{Destination, Inputs, Source, to_toml};
use crate::game::Verdict;
use crate::import::import;
use crate::report::game::{describe, outcome};

pub(super) fn run(out: &mut dyn Write, args: &Import) -> Result<()> {
    let options = args.game.draft();
    ensure!(
        options.bomb.is_none() || options.fixed_bomb().is_some(),
        "--bomb: a log's bomb was somewhere; give its window, or leave the option out"
    );
    let file = Destination::new(&args.output, &Inputs(vec![args.log.clone()]))?;
    let source = if args.log.as_os_str() == "-" {
        Source::stdin()?
    } else {
        Source::read(&args.log)?
    };
    let (record, origins) = import(&source, &options)?;
    file.write(&to_toml(&record)?)?;

    writeln!(
        out,
        "Wrote {}: {}.\n{origins}",
        args.output.display(),
        describe(record.game)
    )?;
    writeln!(out, "Result: {}, {}.", outcome(&record), record.bomb)?;
    if record.verdict == Verdict::Unfinished
        && let Some(landing) = record.undecided_jump()
    {
        writeln!(
            out,
            "The log does not say whether the last jump won. If it did, add --bomb {landing}"
        )?;
    }
    Ok(())
}
