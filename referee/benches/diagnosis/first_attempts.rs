//! How often `verify` names the mistake and the line of a bug that nobody planted.
//!
//! `first-attempts/FOLDER/labels.json` lists, for each bot, the mistakes and the lines that are right.
//! A null among the mistakes stands for a bug that is in no catalogue.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use regex_lite::Regex;
use serde::Deserialize;

use crate::bots::FOLDERS;
use crate::referee::Referee;
use crate::score::Score;

#[derive(Deserialize)]
struct Label {
    mistakes: Vec<Option<String>>,
    lines: Vec<usize>,
}

pub(crate) fn print_table(referee: &Referee, filter: &Regex, verbose: bool) -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/diagnosis/first-attempts");
    let mut rows = BTreeMap::<String, Vec<[Score; 2]>>::new();
    for folder in FOLDERS {
        let labels = fs::read(root.join(folder).join("labels.json"))?;
        for (file, label) in serde_json::from_slice::<BTreeMap<String, Label>>(&labels)? {
            let name = format!("{folder}/{file}");
            if !filter.is_match(&name) {
                continue;
            }
            let episode = file[2..3].parse()?;
            let hunt = referee.hunt(&root.join(&name), episode)?;
            let diagnosis = hunt
                .with_context(|| format!("{name} cannot start"))?
                .diagnosis;
            let (mistake, line) = diagnosis.map_or((None, None), |it| (it.mistake, it.line));
            let scores = [
                score(label.mistakes.contains(&mistake), mistake.is_some()),
                score(
                    line.is_some_and(|it| label.lines.contains(&it)),
                    line.is_some(),
                ),
            ];
            if verbose {
                println!("{name}: {mistake:?}, line {line:?}: {scores:?}");
            }
            rows.entry(format!("{folder}, episode {episode}"))
                .or_default()
                .push(scores);
        }
    }
    println!(
        "\n| First attempts | Bots | Mistake: right, wrong, none | Line: right, wrong, none |"
    );
    println!("|---|--:|--:|--:|");
    for (row, scores) in rows {
        let [mistakes, lines] = [0, 1].map(|column| {
            let count = |wanted| scores.iter().filter(|it| it[column] == wanted).count();
            format!(
                "{}, {}, {}",
                count(Score::Right),
                count(Score::Wrong),
                count(Score::None)
            )
        });
        println!("| {row} | {} | {mistakes} | {lines} |", scores.len());
    }
    Ok(())
}

fn score(is_right: bool, is_named: bool) -> Score {
    match (is_right, is_named) {
        (true, _) => Score::Right,
        (false, true) => Score::Wrong,
        (false, false) => Score::None,
    }
}
