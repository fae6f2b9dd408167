//! Opening a record, or a log as `referee import` does.

use anyhow::{Context, Result};
use engine::format::{Source, import};
use engine::review::Review;
use engine::scenario::values::{self, ValueError};
use engine::scenario::{BombChoice, Draft, Located};
use report::html::Replay;
use report::text::import::{doubt, origins};
use serde::{Deserialize, Serialize};

/// The last four are what a log may not show, as the user typed them.
#[derive(Deserialize)]
pub(crate) struct Upload {
    name: String,
    text: String,
    size: String,
    jumps: String,
    start: String,
    bomb: String,
}

#[derive(Serialize)]
pub(crate) struct Opened {
    replay: Box<Replay>,
    /// What had to be guessed of a log.
    remarks: String,
}

impl Upload {
    pub(crate) fn open(self) -> Result<Opened> {
        let source = Source {
            name: self.name.clone(),
            text: self.text.trim_start_matches('\u{FEFF}').to_owned(),
        };
        let (record, remarks) = if is_toml(&source.text) {
            (source.record()?, String::new())
        } else {
            let imported = import(&source, &self.options()?)?;
            let remarks = origins(&imported) + "\n" + &doubt(&imported.record).unwrap_or_default();
            (imported.record, remarks)
        };
        Ok(Opened {
            replay: crate::replay(&record, &Review::of(&record)),
            remarks,
        })
    }

    fn options(&self) -> Result<Draft> {
        let bomb = |text: &str| values::window(text).map(BombChoice::At);
        Ok(Draft {
            size: option("--size", &self.size, values::size)?.map(|size| size.value),
            jumps: option("--jumps", &self.jumps, values::jumps)?.map(|jumps| jumps.value),
            start: option("--start", &self.start, values::window)?,
            bomb: option("--bomb", &self.bomb, bomb)?,
            ..Draft::default()
        })
    }
}

fn option<T>(
    name: &str,
    text: &str,
    read: impl Fn(&str) -> Result<T, ValueError>,
) -> Result<Option<Located<T>>> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    let value = read(text).with_context(|| name.to_owned())?;
    Ok(Some(Located {
        value,
        place: name.to_owned(),
    }))
}

/// A record opens with `key = value`, and a log never does.
fn is_toml(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim);
    let first = lines.find(|line| !line.is_empty() && !line.starts_with('#'));
    let key = first
        .and_then(|line| line.split_once('='))
        .map(|(key, _)| key.trim());
    key.is_some_and(|key| {
        key.chars()
            .all(|letter| letter.is_ascii_lowercase() || letter == '_')
    })
}
