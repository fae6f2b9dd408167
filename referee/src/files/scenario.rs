//! Reading a scenario, with each fault traced to its line.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow, bail, ensure};
use serde::Deserialize;
use toml::{Spanned, Value};

use super::catalog::nearest;
use super::{FORMAT, Source};
use crate::draft::{Draft, Given, Placement};
use crate::game::quote;
use crate::values;

/// Each key, with a line to copy.
const KEYS: [(&str, &str); 12] = [
    ("format", "1"),
    ("name", "\"My game\""),
    ("episode", "1"),
    ("size", "[50, 30]"),
    ("start", "[0, 0]"),
    ("jumps", "6"),
    ("bomb", "[3, 7]"),
    ("evasive", "true"),
    ("verdict", "\"won\""),
    ("detail", "\"text\""),
    ("warning", "\"text\""),
    ("turns", "[]"),
];

impl Source {
    /// The file as a scenario. A record is one too.
    pub(crate) fn draft(&self) -> Result<Draft> {
        let (mut draft, unknown_bomb) = self.settings()?;
        if let Some(place) = unknown_bomb {
            let value = Placement::At(self.record()?.bomb.window());
            draft.bomb = Some(Given { value, place });
        }
        Ok(draft)
    }

    /// The scenario's keys, and the place of `bomb = "unknown"` if it says so.
    pub(super) fn settings(&self) -> Result<(Draft, Option<String>)> {
        let table: BTreeMap<Spanned<String>, Value> = self.parse()?;
        ensure!(
            !table.is_empty(),
            "{} sets nothing; a scenario has lines such as `size = [50, 30]`",
            self.name
        );
        // A newer format may have keys that we do not know, so it is the first thing to check.
        let format = table.get_key_value("format");
        let (mut draft, mut unknown_bomb) = (Draft::default(), None);
        for (key, value) in format.into_iter().chain(&table) {
            let (place, key) = (self.place(key.span().start), key.get_ref().as_str());
            let Some((_, example)) = KEYS.iter().find(|(known, _)| *known == key) else {
                bail!("{place}: unknown key {}; {}", quote(key), suggest(key));
            };
            ensure!(
                key != "evasive" || table.contains_key("verdict"),
                "{place}: `evasive` belongs to a record; for a bomb that moves, write `bomb = \"evasive\"`"
            );
            if (key, value.as_str()) == ("bomb", Some("unknown")) {
                ensure!(
                    table.contains_key("verdict"),
                    "{place}: only a record's bomb can be \"unknown\"; use [X, Y], \"random\" or \"evasive\""
                );
                unknown_bomb = Some(place);
            } else if let Err(error) = set(&mut draft, key, value, &place) {
                let example = if key == "format" {
                    String::new()
                } else {
                    format!(" (for example, `{key} = {example}`)")
                };
                bail!("{place}: {key}: {error}{example}");
            }
        }
        Ok((draft, unknown_bomb))
    }

    pub(super) fn parse<T: for<'de> Deserialize<'de>>(&self) -> Result<T> {
        toml::from_str(&self.text).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            let start = self
                .text
                .bytes()
                .take(offset)
                .rposition(|byte| byte == b'\n')
                .map_or(0, |at| at + 1);
            let line = self.text[start..].lines().next().unwrap_or_default().trim();
            let fix = match KEYS.iter().find(|(key, _)| line.starts_with(key)) {
                _ if line.contains(['\u{A0}', '“', '”', '‘', '’']) => {
                    "replace the no-break spaces or curly quotes that pasting left in it".to_owned()
                }
                Some((key, example)) => format!("write it once, like `{key} = {example}`"),
                None => "the file must be TOML, with lines such as `size = [50, 30]`".to_owned(),
            };
            let message: String = error.message().chars().take(300).collect();
            anyhow!(
                "{}: {message}, in {}; {fix}",
                self.place(offset),
                quote(line)
            )
        })
    }
}

fn set(draft: &mut Draft, key: &str, value: &Value, place: &str) -> Result<()> {
    let (text, place) = (as_option(value), place.to_owned());
    match key {
        "format" => match text.parse() {
            Ok(1..=FORMAT) => {}
            Ok(newer @ 1..) => bail!(
                "{newer} is newer than this referee, which reads {FORMAT}; upgrade the referee"
            ),
            _ => bail!("must be {FORMAT}, or left out"),
        },
        "name" => draft.name = Some(text),
        "episode" => draft.episode = Some(values::episode(&text)?),
        "size" => draft.size = Some(values::size(&text)?),
        "jumps" => draft.jumps = Some(values::jumps(&text)?),
        "start" => {
            draft.start = Some(Given {
                value: values::window(&text)?,
                place,
            })
        }
        "bomb" => {
            draft.bomb = Some(Given {
                value: values::bomb(&text)?,
                place,
            })
        }
        _ => {}
    }
    Ok(())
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
