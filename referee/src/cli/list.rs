use std::io::Write;

use anyhow::Result;
use engine::format::built_in;
use engine::scenario::BombChoice;

use super::Status;

pub(super) fn run(out: &mut dyn Write) -> Result<Status> {
    writeln!(
        out,
        "{:24} {:12} {:10} {:>5}  {:10} title",
        "name", "size", "start", "jumps", "bomb"
    )?;
    for source in built_in("") {
        let draft = source.draft()?;
        let scenario = draft.resolve(0, 0)?;
        let (name, setup) = (source.name, scenario.game().setup());
        let (size, jumps) = (setup.grid.to_string(), setup.jumps);
        let start = (draft.start.as_ref()).map_or("random".to_owned(), |it| it.value.to_string());
        let bomb = match draft.bomb.map_or(BombChoice::Random, |it| it.value) {
            BombChoice::At(window) => window.to_string(),
            BombChoice::Random => "random".to_owned(),
            BombChoice::Evasive => "evasive".to_owned(),
        };
        writeln!(
            out,
            "{name:24} {size:12} {start:10} {jumps:5}  {bomb:10} {}",
            scenario.name.unwrap_or_default()
        )?;
    }
    Ok(Status::Success)
}
