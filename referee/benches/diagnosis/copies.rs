//! `target/diagnosis/`: the faulty copies, and `manifest.jsonl` with a line for each.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde_json::json;

use crate::bots::Bot;
use crate::change::Change;
use crate::referee::Hunt;

pub(crate) struct Copies {
    folder: PathBuf,
    manifest: File,
}

impl Copies {
    /// Deletes the copies of the run before.
    pub(crate) fn create() -> Result<Self> {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("diagnosis");
        if folder.exists() {
            fs::remove_dir_all(&folder)?;
        }
        fs::create_dir_all(&folder)?;
        let manifest = File::create(folder.join("manifest.jsonl"))?;
        Ok(Self { folder, manifest })
    }

    /// Writes a file such as `tuning-ep1-class-07.py`.
    pub(crate) fn write(&self, bot: &Bot, number: usize, change: &Change) -> Result<PathBuf> {
        let name = bot.name.replace('/', "-");
        let file = self
            .folder
            .join(name.replacen('.', &format!("-{number:02}."), 1));
        fs::write(&file, change.apply(&bot.source))?;
        Ok(file)
    }

    pub(crate) fn add_to_manifest(
        &mut self,
        file: &Path,
        bot: &Bot,
        change: &Change,
        hunt: &Hunt,
    ) -> Result<()> {
        let game = &hunt.json["counterexample"];
        let entry = json!({
            "file": file.strip_prefix(&self.folder)?,
            "bot": bot.name,
            "episode": bot.episode,
            "kind": change.kind,
            "line": change.line,
            "old": change.old,
            "new": change.new,
            "right_lines": change.right_lines,
            "right_variables": change.right_variables,
            "grade": hunt.json["grade"],
            "counterexample": {
                "size": game["size"],
                "start": game["start"],
                "jumps": game["jumps_allowed"],
                "bomb": game["bomb"],
            },
        });
        Ok(writeln!(self.manifest, "{entry}")?)
    }
}
