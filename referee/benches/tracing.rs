//! What naming a line adds to a failing `test`, as a ratio to the `test` of the sound bot.
//!
//! The faulty bot is tested with three entries of its language: one without the tracer, one without the
//! search for a repair, and the whole one. Each run builds the bot, as a run after an edit does.

mod size;

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use include_dir::{Dir, include_dir};
use size::size;
use tempfile::TempDir;
use toml::Table;

const ROUNDS: usize = 3;
const PROJECT: &str = env!("CARGO_MANIFEST_DIR");
static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/languages");
/// The folder of each entry, and a sound bot.
const BOTS: [(&str, &str); 7] = [
    ("python", "../examples/halving.py"),
    ("java", "tests/bots/languages/halving.java"),
    ("c", "tests/bots/languages/halving.c"),
    ("cpp", "tests/bots/languages/halving.cpp"),
    ("csharp", "tests/bots/languages/halving.cs"),
    ("javascript", "tests/bots/languages/halving.js"),
    ("typescript", "tests/bots/languages/halving.ts"),
];

fn main() -> Result<()> {
    println!("| Entry | Plain `test` | Tracing adds | The repair adds |\n|---|--:|--:|--:|");
    for &(id, bot) in &BOTS[..size(BOTS.len(), 1)] {
        let bot = Path::new(PROJECT).join(bot);
        let sound = fs::read_to_string(&bot)?;
        let faulty = sound.replace("right = x - 1", "right = x + 1");
        let untraced = folders_with_entry(id, |entry| drop(entry.remove("tracer")))?;
        let traced = folders_with_entry(id, |entry| {
            let tracer = entry["tracer"].as_table_mut();
            tracer.map(|it| it.remove("run_edited"));
        })?;
        let whole = folders_with_entry(id, |_| {})?;
        let runs = [
            (&whole, &sound),
            (&untraced, &faulty),
            (&traced, &faulty),
            (&whole, &faulty),
        ];

        // The four take turns, and each keeps its best round: a busy machine only slows things down.
        let mut best = [f64::MAX; 4];
        for round in 0..size(ROUNDS, 1) {
            for (best, (folders, source)) in best.iter_mut().zip(runs) {
                let copy = folders.path().join(bot.file_name().unwrap_or_default());
                fs::write(&copy, source.clone() + &"\n".repeat(round))?;
                *best = best.min(seconds_of_test(folders.path(), &copy, *source == sound)?);
            }
        }
        let [plain, untraced, traced, whole] = best;
        let [tracing, repair] = [traced - untraced, whole - traced].map(|it| it / plain);
        println!("| {id} | {plain:.2} s | {tracing:.1} | {repair:.1} |");
    }
    Ok(())
}

/// A folder to serve as the user's cache and configuration, with a changed copy of a built-in entry.
fn folders_with_entry(id: &str, change: impl FnOnce(&mut Table)) -> Result<TempDir> {
    let folders = TempDir::new()?;
    let languages = folders.path().join("shadows/languages");
    // An entry may use the files of these two.
    for id in [id, "cpp", "javascript"] {
        fs::create_dir_all(languages.join(id))?;
        let entry = BUILT_IN.get_dir(id).context("no such built-in entry")?;
        entry.extract(&languages)?;
    }
    let path = languages.join(id).join("language.toml");
    let mut entry = fs::read_to_string(&path)?.parse()?;
    change(&mut entry);
    fs::write(path, entry.to_string())?;
    Ok(folders)
}

fn seconds_of_test(folders: &Path, bot: &Path, is_sound: bool) -> Result<f64> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_referee"));
    command.args(["test", "--episode", "1", "--bot"]).arg(bot);
    command.envs([("XDG_CONFIG_HOME", folders), ("XDG_CACHE_HOME", folders)]);
    let started = Instant::now();
    let output = command.output()?;
    let expected = if is_sound { 0 } else { 1 };
    ensure!(output.status.code() == Some(expected), "{output:?}");
    Ok(started.elapsed().as_secs_f64())
}
