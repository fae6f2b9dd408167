//! Sorts the paths that `compare` is given into bots and games.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use engine::format::Source;

use super::catalog::{entries, expand, is_toml, resembles_bot};

/// The name of our own bot.
pub(crate) const BUILT_IN: &str = "builtin";
/// How many folders deep a student's bot may lie, as in `class/ann/project/src/main.rs`.
const MAX_DEPTH: usize = 3;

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
        let has_only_games = all.iter().any(|it| is_toml(it)) && !all.iter().any(|it| is_bot(it));
        if has_only_games {
            self.games.extend(expand(folder)?);
            return Ok(());
        }
        let bots_before = self.bots.len();
        for path in all {
            match students_bot(&path) {
                Some(bot) => self.bots.push(Some(bot)),
                None => self.skipped.push(path),
            }
        }
        ensure!(
            self.bots.len() > bots_before,
            "{name} holds no bot and no .toml file"
        );
        Ok(())
    }
}

fn is_bot(path: &Path) -> bool {
    path.is_file() && resembles_bot(path)
}

/// What gets a row for this item of a class's folder. If that cannot be started, as `bot.py.txt` or a
/// folder of several sources cannot, the row says why.
fn students_bot(item: &Path) -> Option<PathBuf> {
    if !item.is_dir() {
        let inner = item.with_extension("");
        // Beside `bot.py` itself, `bot.py.bak` is only a backup.
        let hides_extension =
            inner.extension().is_some() && !inner.exists() && resembles_bot(&inner);
        return (is_bot(item) || hides_extension).then(|| item.to_owned());
    }
    let files = entries(item).unwrap_or_default().into_iter();
    match &Vec::from_iter(files.filter(|it| is_bot(it)))[..] {
        [only] => Some(only.clone()),
        _ => holds_bot(item, MAX_DEPTH).then(|| item.to_owned()),
    }
}

fn holds_bot(folder: &Path, depth: usize) -> bool {
    let inside = || entries(folder).unwrap_or_default();
    depth > 0
        && inside()
            .iter()
            .any(|it| is_bot(it) || holds_bot(it, depth - 1))
}
