use std::io::Write;

use anyhow::Result;
use engine::format::built_in;

use super::Status;

pub(super) fn run(out: &mut dyn Write) -> Result<Status> {
    writeln!(
        out,
        "{:24} {:12} {:10} {:>5}  {:10} title",
        "name", "size", "start", "jumps", "bomb"
    )?;
    for source in built_in("") {
        let scenario = source.draft()?.resolve(0, 0)?;
        let (name, setup) = (source.name, scenario.game().setup());
        let (size, start, jumps) = (setup.grid.to_string(), setup.start.to_string(), setup.jumps);
        let bomb = scenario
            .fixed_bomb()
            .map_or("evasive".to_owned(), |bomb| bomb.to_string());
        writeln!(
            out,
            "{name:24} {size:12} {start:10} {jumps:5}  {bomb:10} {}",
            scenario.name.unwrap_or_default()
        )?;
    }
    Ok(Status::Success)
}
