//! A Python bot under the tracer, and under pdb.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use engine::game::{Record, Scenario};
use engine::review::Trace;

use super::ExtraGames;
use crate::toolchain::Launch;

pub(crate) struct PythonBot {
    interpreter: PathBuf,
    /// The source as it was when the run began.
    copy: OsString,
    /// The user's own.
    file: OsString,
}

impl PythonBot {
    /// Knows the command of Python's language entry, and a plain `-- python3 bot.py`.
    pub(crate) fn of(launch: &Launch) -> Option<Self> {
        let is_flag = |word: &OsString| word.as_encoded_bytes().starts_with(b"-");
        let (copy, file) = match &launch.args[..] {
            [runner, copy, file] if Path::new(runner).ends_with("run.py") => (copy, file),
            [flags @ .., file]
                if flags.iter().all(is_flag)
                    && Path::new(file).extension() == Some(OsStr::new("py")) =>
            {
                (file, file)
            }
            _ => return None,
        };
        let is_python = launch
            .program
            .file_name()?
            .as_encoded_bytes()
            .starts_with(b"py");
        is_python.then(|| Self {
            interpreter: launch.program.clone(),
            copy: copy.clone(),
            file: file.clone(),
        })
    }

    pub(super) fn trace(&self, games: &ExtraGames, scenario: &Scenario) -> Result<(Record, Trace)> {
        let bomb = scenario.fixed_bomb().context("the bomb moves")?;
        let folder = tempfile::tempdir()?;
        let (tracer, lines) = (folder.path().join("tracer.py"), folder.path().join("trace"));
        fs::write(&tracer, include_str!("tracer.py"))?;
        let command = [
            self.interpreter.clone().into(),
            tracer.into(),
            self.copy.clone(),
            self.file.clone(),
            bomb.x.to_string().into(),
            bomb.y.to_string().into(),
            lines.clone().into(),
        ];
        let record = games.play_watched(&command, scenario)?;
        // The end of the game may have cut off a last line.
        let snapshots = fs::read_to_string(lines)?;
        let trace = snapshots
            .lines()
            .map_while(|line| serde_json::from_str(line).ok())
            .collect();
        Ok((record, trace))
    }

    /// Plays `record` under pdb, and stops after the clue of `turn`. It needs none of the referee's files.
    pub(crate) fn debugger(&self, record: &Record, turn: u32) -> Command {
        let mut command = Command::new(&self.interpreter);
        command
            .args(["-c", include_str!("debugger.py")])
            .arg(&self.file)
            .args([turn.to_string(), record.input()]);
        command
    }
}
