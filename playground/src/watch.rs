//! Opening a record, or a log as `referee import` does.

use anyhow::{Context, Result};
use engine::format::{LogError, Origin, Source, import};
use engine::review::Review;
use engine::scenario::values::{self, ValueError};
use engine::scenario::{BombChoice, Draft, Located};
use report::FrontEnd::Playground;
use report::html::Replay;
use report::text::import::{doubt, origins, refusal};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A record or a log, and the four values that a log may not show, as the user typed them.
#[derive(Deserialize, TS)]
pub(crate) struct Upload {
    name: String,
    text: String,
    size: String,
    jumps: String,
    start: String,
    bomb: String,
}

#[derive(Serialize, TS)]
pub(crate) struct OpenedUpload {
    /// `None` if the text was refused.
    replay: Option<Box<Replay>>,
    /// Why the text was refused, or else where a log's size and limit came from.
    message: String,
    /// The user should give or correct the size, the jumps, the start or the bomb.
    needs_options: bool,
}

impl Upload {
    pub(crate) fn open(self) -> OpenedUpload {
        self.try_open().unwrap_or_else(|error| OpenedUpload {
            replay: None,
            message: (error.downcast_ref())
                .map_or(format!("{error:#}"), |it| refusal(it, Playground)),
            needs_options: match error.downcast_ref() {
                Some(
                    LogError::At { .. }
                    | LogError::Empty { .. }
                    | LogError::NotALog { .. }
                    | LogError::LostCharacter(_),
                ) => false,
                Some(_) => true,
                None => error.is::<ValueError>(),
            },
        })
    }

    fn try_open(&self) -> Result<OpenedUpload> {
        let source = Source {
            name: self.name.clone(),
            text: self.text.clone(),
        };
        let (record, message, needs_options) = if source.looks_like_toml() {
            (source.record()?, String::new(), false)
        } else {
            let imported = import(&source, &self.options()?)?;
            let doubt = doubt(&imported.record, Playground);
            let needs_options = doubt.is_some() || matches!(imported.limit_from, Origin::Guess);
            let message = origins(&imported, Playground) + "\n" + &doubt.unwrap_or_default();
            (imported.record, message, needs_options)
        };
        let replay = Replay::new(&record, &Review::of(&record));
        Ok(OpenedUpload {
            replay: Some(replay.with_record(&record).into()),
            message,
            needs_options,
        })
    }

    fn options(&self) -> Result<Draft> {
        let bomb = |text: &str| values::window(text).map(BombChoice::At);
        Ok(Draft {
            size: option("Size", &self.size, values::size)?.map(|size| size.value),
            jumps: option("Jumps", &self.jumps, values::jumps)?.map(|jumps| jumps.value),
            start: option("Start", &self.start, values::window)?,
            bomb: option("Bomb", &self.bomb, bomb)?,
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
