//! A record as TOML: a scenario, its verdict and its turns.

use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::{Deserialize, Serialize};
use toml::{Spanned, Table, Value};

use super::{FORMAT, Source};
use crate::draft::chance;
use crate::game::{Bomb, Breach, Claim, Record, Turn, Verdict, rejudge};

/// What a record adds to a scenario.
#[derive(Deserialize)]
struct Outcome {
    #[serde(default)]
    evasive: bool,
    verdict: Option<Spanned<Verdict>>,
    detail: Option<String>,
    warning: Option<String>,
    #[serde(default)]
    turns: Vec<Spanned<StoredTurn>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredTurn {
    clue: String,
    answer: Option<String>,
    time_ms: Option<f64>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    stderr: String,
}

impl Source {
    /// The file as a record, which is refused unless the rules bear it out.
    pub(crate) fn record(&self) -> Result<Record> {
        let (draft, unknown_bomb) = self.settings()?;
        let Outcome {
            evasive,
            verdict,
            detail,
            warning,
            turns,
        } = self.parse()?;
        let name = &self.name;
        let Some(verdict) = verdict else {
            bail!(
                "{name} has no verdict, so it is a scenario and not a record; play it with `referee play`"
            );
        };
        let bomb = draft.fixed_bomb();
        ensure!(
            draft.size.is_some()
                && draft.start.is_some()
                && (bomb.is_some() || unknown_bomb.is_some()),
            "{name}: a record must give its size, its start, and its bomb as [X, Y] or \"unknown\""
        );
        let claim = Claim {
            game: draft.resolve(&mut chance(0, 0))?.game,
            bomb,
            verdict: Some(*verdict.get_ref()),
            turns: turns
                .iter()
                .map(|turn| self.turn(turn))
                .collect::<Result<_>>()?,
        };
        let mut record = rejudge(&claim).map_err(|error| {
            let turn = error.downcast_ref::<Breach>().and_then(|breach| turns.get(breach.turn - 1));
            let place = self.place(turn.map_or(verdict.span(), Spanned::span).start);
            anyhow!("{place}: {error}. The record breaks the rules; undo the edit, or record the game again")
        })?;
        if let (true, Bomb::Fixed(window)) = (evasive, record.bomb) {
            record.bomb = Bomb::Evasive(window);
        }
        Ok(Record {
            name: draft.name,
            detail: detail.or(record.detail),
            warning,
            ..record
        })
    }

    fn turn(&self, stored: &Spanned<StoredTurn>) -> Result<Turn> {
        let place = || self.place(stored.span().start);
        let stored = stored.get_ref();
        ensure!(
            stored.time_ms.is_none_or(|ms| (0.0..1e12).contains(&ms)),
            "{}: this turn's time_ms is no time; correct it, or remove it",
            place()
        );
        Ok(Turn {
            clue: stored.clue.parse().with_context(place)?,
            answer: stored.answer.clone(),
            time: stored
                .time_ms
                .map(|ms| Duration::from_micros((ms * 1000.0).round() as u64)),
            stderr: stored.stderr.clone(),
        })
    }
}

pub(crate) fn to_toml(record: &Record) -> Result<String> {
    let setup = record.game.setup;
    let pair = |x: i32, y: i32| Value::from(vec![x, y]);
    let bomb = match record.bomb {
        Bomb::Unknown(_) => "unknown".into(),
        Bomb::Fixed(bomb) | Bomb::Evasive(bomb) => pair(bomb.x, bomb.y),
    };
    let turns = record.turns.iter().map(|turn| StoredTurn {
        clue: turn.clue.to_string(),
        answer: turn.answer.clone(),
        time_ms: turn.milliseconds(),
        stderr: turn.stderr.clone(),
    });
    let entries = [
        ("format", Some(FORMAT.into())),
        ("name", record.name.clone().map(Value::from)),
        ("episode", Some(record.game.episode.number().into())),
        ("size", Some(pair(setup.grid.width(), setup.grid.height()))),
        ("start", Some(pair(setup.start.x, setup.start.y))),
        ("jumps", Some(setup.jumps.into())),
        ("bomb", Some(bomb)),
        (
            "evasive",
            matches!(record.bomb, Bomb::Evasive(_)).then_some(true.into()),
        ),
        ("verdict", Some(record.verdict.to_string().into())),
        ("detail", record.detail.clone().map(Value::from)),
        ("warning", record.warning.clone().map(Value::from)),
        ("turns", Some(Value::try_from(turns.collect::<Vec<_>>())?)),
    ];
    let table: Table = entries
        .into_iter()
        .filter_map(|(key, value)| Some((key.to_owned(), value?)))
        .collect();
    Ok(toml::to_string(&table)?)
}
