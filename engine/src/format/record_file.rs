//! A record as TOML: a scenario, its verdict and its turns.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::{FORMAT, FileError, Source};
use crate::game::{Bomb, Claim, NoAnswer, Record, Turn, Verdict, Warning, rejudge};

/// A record as it is written.
#[derive(Serialize)]
struct StoredRecord<'a> {
    format: i64,
    name: Option<&'a str>,
    episode: u8,
    size: [i32; 2],
    start: [i32; 2],
    jumps: u32,
    bomb: StoredBomb,
    evasive: Option<bool>,
    verdict: Verdict,
    detail: Option<&'a str>,
    warning: Option<&'a str>,
    turns: Vec<StoredTurn>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum StoredBomb {
    Unknown,
    #[serde(untagged)]
    At([i32; 2]),
}

/// What a record adds to a scenario, as it is read.
#[derive(Deserialize)]
struct RecordKeys {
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
    /// Reads the file as a record, and refuses one whose game breaks the rules.
    pub fn record(&self) -> Result<Record, FileError> {
        self.repaired().judged()
    }

    fn judged(&self) -> Result<Record, FileError> {
        let (draft, unknown_bomb) = self.settings()?;
        let RecordKeys {
            evasive,
            verdict,
            detail,
            warning,
            turns,
        } = self.parse()?;
        let name = || self.name.clone();
        let verdict = verdict.ok_or_else(|| FileError::NotARecord { name: name() })?;
        let bomb = draft.fixed_bomb();
        if draft.size.is_none()
            || draft.start.is_none()
            || (bomb.is_none() && unknown_bomb.is_none())
        {
            return Err(FileError::IncompleteRecord { name: name() });
        }
        let claim = Claim {
            game: draft.resolve(0, 0)?.game(),
            bomb,
            verdict: Some(*verdict.get_ref()),
            turns: turns
                .iter()
                .map(|turn| self.turn(turn))
                .collect::<Result<_, _>>()?,
        };
        let mut record = rejudge(&claim).map_err(|error| {
            let span = turns
                .get(error.turn - 1)
                .map_or(verdict.span(), Spanned::span);
            FileError::Rules {
                place: self.place(span.start),
                error,
            }
        })?;
        if let (true, Bomb::Fixed(window)) = (evasive, record.bomb) {
            record.bomb = Bomb::Evasive(window);
        }
        if detail.is_some() {
            let verdict = record.verdict;
            record.no_answer = Some(NoAnswer::Recorded { verdict, detail });
        }
        Ok(Record {
            name: draft.name,
            warning: warning.map(Warning::Recorded),
            ..record
        })
    }

    fn turn(&self, stored: &Spanned<StoredTurn>) -> Result<Turn, FileError> {
        let place = || self.place(stored.span().start);
        let stored = stored.get_ref();
        if stored.time_ms.is_some_and(|ms| !(0.0..1e12).contains(&ms)) {
            return Err(FileError::Time { place: place() });
        }
        Ok(Turn {
            clue: stored.clue.parse().map_err(|error| FileError::Clue {
                place: place(),
                error,
            })?,
            answer: stored.answer.clone(),
            time: stored
                .time_ms
                .map(|ms| Duration::from_micros((ms * 1000.0).round() as u64)),
            stderr: stored.stderr.clone(),
        })
    }
}

/// The file keeps the record's `no_answer` and `warning` as the sentences given here.
pub fn to_toml(record: &Record, detail: Option<&str>, warning: Option<&str>) -> String {
    let game = record.game;
    let turns = record.turns.iter().map(|turn| StoredTurn {
        clue: turn.clue.to_string(),
        answer: turn.answer.clone(),
        time_ms: turn.milliseconds(),
        stderr: turn.stderr.clone(),
    });
    toml::to_string(&StoredRecord {
        format: FORMAT,
        name: record.name.as_deref(),
        episode: game.episode().number(),
        size: [game.grid().width(), game.grid().height()],
        start: [game.start().x, game.start().y],
        jumps: game.jumps(),
        bomb: match record.bomb {
            Bomb::Unknown(_) => StoredBomb::Unknown,
            Bomb::Fixed(bomb) | Bomb::Evasive(bomb) => StoredBomb::At([bomb.x, bomb.y]),
        },
        evasive: matches!(record.bomb, Bomb::Evasive(_)).then_some(true),
        verdict: record.verdict,
        detail,
        warning,
        turns: turns.collect(),
    })
    .expect("a record holds only numbers, text and lists, which TOML has too")
}
