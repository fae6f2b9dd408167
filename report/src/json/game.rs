//! One game.

use engine::diagnosis::Diagnosis;
use engine::game::{Bomb, Game, Record, Verdict};
use engine::review::Review;
use engine::run::suite::SuiteReport;
use engine::run::{GameReport, Objections};
use serde::Serialize;

use super::{line, pair, review};
use crate::diagnosis::Worded;
use crate::explanation::Explanation;
use crate::no_answer::warning;
use crate::submission::WordedObjections;

/// For `test`. There is no `seed` if nothing was random, and no `review` of a game that was won.
pub fn tested_game(record: &Record, objections: &Objections, seed: Option<u64>) -> String {
    let review = (!record.won()).then(|| Review::of(record));
    let game = DiagnosedGame::new(record, review.as_ref(), objections, &[]);
    with_key(&game, "seed", seed)
}

/// The same for the lost games that `test` explains, each with the bot's diagnoses.
pub fn explained_games(report: &SuiteReport, seed: Option<u64>) -> impl Iterator<Item = String> {
    report.losses.iter().map(move |lost| {
        let (review, diagnoses) = (Some(&lost.review), &report.diagnoses);
        let game = DiagnosedGame::new(&lost.record, review, &lost.objections, diagnoses);
        with_key(&game, "seed", seed)
    })
}

pub fn played_game(game: &GameReport, seed: Option<u64>) -> String {
    with_key(&DiagnosedGame::from(game), "seed", seed)
}

/// `game` is the `stored` game itself, or the same game with another bot.
pub fn replayed_game(game: &GameReport, stored: &Record) -> String {
    let turn = game.record.first_difference(stored).map(|index| index + 1);
    with_key(&DiagnosedGame::from(game), "departs_on_turn", turn)
}

fn with_key(game: &impl Serialize, key: &str, value: impl Serialize) -> String {
    let mut object = serde_json::json!(game);
    object[key] = serde_json::json!(value);
    line(&object)
}

#[derive(Serialize)]
struct DiagnosedGame<'a> {
    #[serde(flatten)]
    game: WholeGame<'a>,
    #[serde(flatten)]
    objections: WordedObjections,
    diagnoses: Vec<Worded>,
}

impl<'a> DiagnosedGame<'a> {
    fn new(
        record: &'a Record,
        review: Option<&Review>,
        objections: &Objections,
        diagnoses: &[Diagnosis],
    ) -> Self {
        Self {
            game: WholeGame::new(record, review, diagnoses),
            objections: objections.into(),
            diagnoses: diagnoses.iter().map(Worded::from).collect(),
        }
    }
}

impl<'a> From<&'a GameReport> for DiagnosedGame<'a> {
    fn from(game: &'a GameReport) -> Self {
        Self::new(
            &game.record,
            Some(&game.review),
            &game.objections,
            &game.diagnoses,
        )
    }
}

#[derive(Serialize)]
pub(crate) struct Building {
    episode: u8,
    size: [i32; 2],
    start: [i32; 2],
    jumps_allowed: u32,
    par: u32,
}

impl From<Game> for Building {
    fn from(game: Game) -> Self {
        Self {
            episode: game.episode().number(),
            size: [game.grid().width(), game.grid().height()],
            start: pair(game.start()),
            jumps_allowed: game.jumps(),
            par: game.par(),
        }
    }
}

/// All of a game but its turns.
#[derive(Serialize)]
pub(crate) struct GameSummary {
    #[serde(flatten)]
    building: Building,
    name: Option<String>,
    bomb: [i32; 2],
    bomb_known: bool,
    verdict: Verdict,
    jumps_used: u32,
    why: Option<Explanation>,
    warning: Option<String>,
    review: Option<review::Review>,
    peak_memory_mb: Option<u64>,
}

impl GameSummary {
    /// A lost game needs its `review`, to say why.
    pub(crate) fn new(record: &Record, review: Option<&Review>, diagnoses: &[Diagnosis]) -> Self {
        Self {
            building: record.game.into(),
            name: record.name.clone(),
            bomb: pair(record.bomb.window()),
            bomb_known: !matches!(record.bomb, Bomb::Unknown(_)),
            verdict: record.verdict,
            jumps_used: record.jumps_used(),
            why: review.and_then(|review| Explanation::of(record, review, diagnoses)),
            review: review.map(|review| review::Review::new(record, review, diagnoses)),
            warning: warning(record),
            peak_memory_mb: record.peak_memory_mb,
        }
    }
}

#[derive(Serialize)]
pub(crate) struct WholeGame<'a> {
    #[serde(flatten)]
    summary: GameSummary,
    turns: Vec<Turn<'a>>,
}

#[derive(Serialize)]
struct Turn<'a> {
    clue: String,
    answer: Option<&'a str>,
    time_ms: Option<f64>,
    stderr: &'a str,
}

impl<'a> WholeGame<'a> {
    pub(crate) fn new(
        record: &'a Record,
        review: Option<&Review>,
        diagnoses: &[Diagnosis],
    ) -> Self {
        let turns = record.turns.iter().map(|turn| Turn {
            clue: turn.clue.to_string(),
            answer: turn.answer.as_deref(),
            time_ms: turn.milliseconds(),
            stderr: &turn.stderr,
        });
        Self {
            summary: GameSummary::new(record, review, diagnoses),
            turns: turns.collect(),
        }
    }
}
