//! Whether a hunt finds a fault at all, and after how many games.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;

use crate::bots::Bot;
use crate::change::Change;
use crate::rare;
use crate::referee::{Referee, Search};

/// The table counts the faults that were found within each of these numbers of games.
const GAMES: [u64; 5] = [10, 100, 1000, 3000, u64::MAX];

/// What became of the faulty bots of one row.
#[derive(Default)]
struct Row {
    /// The games that it took to find each fault.
    found: Vec<u64>,
    /// The bots that we pass, and how many of those the baseline grades worse.
    passed: usize,
    missed: usize,
}

pub(crate) struct Finding<'a> {
    pub referee: &'a Referee<'a>,
    pub baseline: Option<&'a Referee<'a>>,
    pub verbose: bool,
}

impl Finding<'_> {
    /// Hunts the rare faults, and `copies` changed copies of each bot.
    pub(crate) fn print_table(&self, bots: &[Bot], copies: usize) -> Result<()> {
        let folder = tempfile::tempdir()?;
        let mut rows = BTreeMap::<String, Row>::new();
        for bot in bots {
            eprintln!("{}", bot.name);
            let row = rows.entry(format!("{}, episode {}", bot.folder, bot.episode));
            let row = row.or_default();
            let file = folder.path().join(format!("bot.{}", bot.language()));
            for change in Change::all(bot).into_iter().take(copies) {
                std::fs::write(&file, change.apply(&bot.source))?;
                self.hunt(&format!("{}, {change}", bot.name), &file, bot.episode, row)?;
            }
        }
        for episode in [1, 2] {
            let row = rows.entry(format!("rare faults, episode {episode}"));
            let (row, file) = (row.or_default(), folder.path().join("rare.py"));
            for (name, condition) in rare::faults(episode) {
                std::fs::write(&file, rare::plant(episode, condition))?;
                let is_found = self.hunt(name, &file, episode, row)?;
                if let Some(baseline) = self.baseline.filter(|_| is_found)
                    && baseline.hunt(&file, episode)?.is_some_and(|it| !it.failed)
                {
                    println!("Only we find, in episode {episode}: {name}");
                }
            }
        }
        println!(
            "\n| Bots | Failed within 10 games | 100 | 1,000 | 3,000 | At all | Passed | Of those, graded worse by the baseline |"
        );
        println!("|---|--:|--:|--:|--:|--:|--:|--:|");
        for (name, row) in rows {
            let within = |most| row.found.iter().filter(|&&games| games <= most).count();
            let counts = GAMES.map(|most| within(most).to_string()).join(" | ");
            let missed = self
                .baseline
                .map_or("not run".to_owned(), |_| row.missed.to_string());
            println!("| {name} | {counts} | {} | {missed} |", row.passed);
        }
        Ok(())
    }

    /// Adds the bot to `row`, and returns whether we found its fault.
    fn hunt(&self, name: &str, file: &Path, episode: u8, row: &mut Row) -> Result<bool> {
        let search = self.referee.search(file, episode)?;
        if self.verbose {
            println!("{name}: {search:?}");
        }
        match &search {
            Search::CannotStart => {}
            Search::Found { games } => row.found.push(*games),
            Search::Passed { grade } => {
                row.passed += 1;
                if let Some(baseline) = self.baseline
                    && let Some(theirs) = baseline.hunt(file, episode)?
                    && (theirs.failed || theirs.json["grade"] == "advice" && grade == "clean")
                {
                    row.missed += 1;
                    let game = &theirs.json["counterexample"];
                    let (grade, size, start) =
                        (&theirs.json["grade"], &game["size"], &game["start"]);
                    println!("Only the baseline finds, as {grade} in {size} from {start}: {name}");
                }
            }
        }
        Ok(matches!(search, Search::Found { .. }))
    }
}
