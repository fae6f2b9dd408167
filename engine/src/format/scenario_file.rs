//! Reading a scenario, with each error traced to its line.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use toml::{Spanned, Value};

use super::{FORMAT, FileError, Source, has_lost_character, log, markup, nearest, pasted};
use crate::game::quote;
use crate::scenario::values::{self, ValueError};
use crate::scenario::{BombChoice, Draft, Located};

/// Each key, with an example value for error messages.
const KEYS: [(&str, &str); 16] = [
    ("format", "1"),
    ("name", "\"My game\""),
    ("episode", "1"),
    ("size", "[50, 30]"),
    ("start", "[0, 0]"),
    ("jumps", "6"),
    ("bomb", "[3, 7]"),
    ("first_clue", "\"UL\""),
    ("start_area", "[[0, 0], [9, 4]]"),
    ("bomb_area", "[[0, 0], [9, 4]]"),
    ("winnable", "true"),
    ("evasive", "true"),
    ("verdict", "\"won\""),
    ("detail", "\"text\""),
    ("warning", "\"text\""),
    ("turns", "[]"),
];

impl Source {
    /// Reads the file as a scenario. A record's file is a valid scenario too.
    pub fn draft(&self) -> Result<Draft, FileError> {
        let (mut draft, unknown_bomb) = self.repaired().settings()?;
        if let Some(place) = unknown_bomb {
            let value = BombChoice::At(self.record()?.bomb.window());
            draft.bomb = Some(Located { value, place });
        }
        Ok(draft)
    }

    /// The scenario's keys, and the place of `bomb = "unknown"` if it says so.
    pub(super) fn settings(&self) -> Result<(Draft, Option<String>), FileError> {
        // Not a struct: each value may also be written as on the command line, such as "50x30".
        let table: BTreeMap<Spanned<String>, Value> = self.parse()?;
        if table.is_empty() {
            return Err(FileError::Empty {
                name: self.name.clone(),
            });
        }
        // A newer format may have keys that we do not know, so it is the first thing to check.
        if let Some((key, format)) = table.get_key_value("format") {
            let place = self.place(key.span().start);
            match as_option(format).parse() {
                Ok(1..=FORMAT) => {}
                Ok(found @ 1..) => return Err(FileError::NewerFormat { place, found }),
                _ => return Err(FileError::NoSuchFormat { place }),
            }
        }
        let is_record = table.contains_key("verdict");
        let (mut draft, mut unknown_bomb) = (Draft::default(), None);
        for (key, value) in &table {
            let (place, key) = (self.place(key.span().start), key.get_ref().as_str());
            let Some(&(key, example)) = KEYS.iter().find(|(known, _)| *known == key) else {
                return Err(FileError::UnknownKey {
                    place,
                    key: quote(key),
                    fix: suggest(key),
                });
            };
            match (key, value.as_str()) {
                ("evasive", _) if !is_record => {
                    return Err(FileError::EvasiveKeyInScenario { place });
                }
                ("bomb", Some("unknown")) if !is_record => {
                    return Err(FileError::UnknownBombInScenario { place });
                }
                ("bomb", Some("unknown")) => unknown_bomb = Some(place),
                _ => match set(&mut draft, key, value, &place) {
                    Ok(()) => {}
                    Err(_) if has_lost_character(&as_option(value)) => {
                        return Err(FileError::LostCharacter { place });
                    }
                    Err(error) => {
                        return Err(FileError::Value {
                            place,
                            key,
                            example,
                            error,
                        });
                    }
                },
            }
        }
        Ok((draft, unknown_bomb))
    }

    pub(super) fn parse<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        if markup::is_too_much(&self.text) {
            return Err(FileError::TooLarge {
                name: self.name.clone(),
            });
        }
        toml::from_str(&self.text).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            let start = self
                .text
                .bytes()
                .take(offset)
                .rposition(|byte| byte == b'\n')
                .map_or(0, |at| at + 1);
            if self.text[..start].trim().is_empty() && log::resembles_log(&self.text) {
                return FileError::Log {
                    name: self.name.clone(),
                };
            }
            let line = self.text[start..].lines().next().unwrap_or_default().trim();
            if has_lost_character(line) {
                let place = self.place(offset);
                return FileError::LostCharacter { place };
            }
            let fix = match KEYS.iter().find(|(key, _)| line.starts_with(key)) {
                _ if self.text.lines().any(pasted::is_fence) => {
                    "keep one code block, or only the lines inside it".to_owned()
                }
                Some((key, example)) => format!("write it once, like `{key} = {example}`"),
                None => "the file must be TOML, with lines such as `size = [50, 30]`".to_owned(),
            };
            FileError::Syntax {
                place: self.place(offset),
                message: error.message().chars().take(300).collect(),
                line: quote(line),
                fix,
            }
        })
    }
}

fn set(draft: &mut Draft, key: &str, value: &Value, place: &str) -> Result<(), ValueError> {
    let text = as_option(value);
    match key {
        "name" => draft.name = Some(text),
        "episode" => draft.episode = Some(values::episode(&text)?),
        "size" => draft.size = Some(values::size(&text)?),
        "jumps" => draft.jumps = Some(values::jumps(&text)?),
        "start" => draft.start = located(values::window(&text)?, place),
        "bomb" => draft.bomb = located(values::bomb(&text)?, place),
        "first_clue" => draft.first_clue = located(values::clue(&text)?, place),
        "start_area" => draft.start_area = located(values::area(&text)?, place),
        "bomb_area" => draft.bomb_area = located(values::area(&text)?, place),
        "winnable" => draft.is_winnable = text.parse().map_err(|_| ValueError::Switch)?,
        _ => {}
    }
    Ok(())
}

fn located<T>(value: T, place: &str) -> Option<Located<T>> {
    let place = place.to_owned();
    Some(Located { value, place })
}

/// The value as it would be typed on the command line, so that both are read alike.
fn as_option(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(as_option).collect::<Vec<_>>().join(","),
        other => other.to_string(),
    }
}

fn suggest(key: &str) -> String {
    let names = KEYS.map(|(name, _)| name);
    match nearest(key, names.into_iter()) {
        Some(near) => format!("did you mean `{near}`?"),
        None => format!("the keys are {}", names.join(", ")),
    }
}
