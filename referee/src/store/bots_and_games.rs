//! Sorts the paths that `compare` is given into bots and games.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use engine::format::Source;

use super::catalog::{entries, expand, is_toml, resembles_bot};

/// The name of our own bot.
pub(crate) const BUILT_IN: &str = "builtin";

#[derive(Default)]
pub(crate) struct BotsAndGames {
    /// `None` is our own bot.
    pub bots: Vec<Option<PathBuf>>,
    pub games: Vec<Source>,
    /// The files in a folder of bots that are not bots.
    pub skipped: Vec<PathBuf>,
}

impl BotsAndGames {
    pub(crate) fn of(paths: &[PathBuf]) -> Result<Self> {
        let mut sorted = Self::default();
        for path in paths {
            let name = path.display();
            if path == Path::new(BUILT_IN) {
                sorted.bots.push(None);
            } else if path.is_dir() {
                sorted.add_folder(path)?;
            } else if path.exists() && !is_toml(path) {
                sorted.bots.push(Some(path.clone()));
            } else {
                // A mistyped bot is an error, since as a row of the table it would count as one more bot.
                ensure!(
                    !resembles_bot(path),
                    "cannot start {name}: no such file; check the path"
                );
                sorted.games.extend(expand(path)?);
            }
        }
        Ok(sorted)
    }

    fn add_folder(&mut self, folder: &Path) -> Result<()> {
        let name = folder.display();
        let all = entries(folder).with_context(|| format!("cannot read {name}"))?;
        let (bots, others): (Vec<_>, Vec<_>) = all
            .into_iter()
            .partition(|path| path.is_file() && resembles_bot(path));
        if bots.is_empty() {
            ensure!(
                others.iter().any(|path| is_toml(path)),
                "{name} holds no bot and no .toml file; for bots in folders of their own, name the files"
            );
            self.games.extend(expand(folder)?);
        } else {
            self.bots.extend(bots.into_iter().map(Some));
            self.skipped.extend(others);
        }
        Ok(())
    }
}
