//! One game to step through: a frame for each turn, and one for the end.

use engine::diagnosis::Diagnosis;
use engine::game::{Bomb, Record};
use engine::review::Review;
use maud::html;
use serde::Serialize;
use shared::{Episode, Rect, Region};
use ts_rs::TS;

use super::markup::outcome_badge;
use super::notes::{notes, notes_for_player, remark};
use super::outline;
use super::stderr::without_colours;
use crate::json::pair;
use crate::text::phrases::{describe, mark, outcome};
use crate::words::printable;

/// What replay.js shows.
#[derive(Serialize, TS)]
pub struct Replay {
    /// As HTML.
    pub(super) title: String,
    /// The review, as HTML. The value of each button is a turn.
    notes: String,
    outcome: String,
    size: [i32; 2],
    start: [i32; 2],
    /// A log may not show it.
    bomb: Option<[i32; 2]>,
    turns: Vec<Frame>,
    /// The turn that a loss is blamed on, or that a diagnosis speaks of.
    pub(super) wrong_turn: Option<u32>,
    /// As TOML, to download.
    record: Option<String>,
}

/// What the bot knew on a turn, and what it did. The last frame is the end.
#[derive(Default, Serialize, TS)]
struct Frame {
    #[ts(type = "number")]
    count: u64,
    bounds: [i32; 4],
    polygons: Vec<Vec<i32>>,
    /// What the bot took to be possible, if it has misread the clue.
    kept: Option<[i32; 4]>,
    target: Option<[i32; 2]>,
    cut: Option<Vec<f64>>,
    clue: Option<String>,
    answer: Option<String>,
    ms: Option<f64>,
    stderr: String,
    /// The review's label for the jump.
    mark: Option<String>,
    remark: Option<String>,
    better: Option<[i32; 2]>,
    /// What the count would be, had every jump halved the windows.
    #[ts(type = "number | null")]
    pace: Option<u64>,
    is_wasteful: bool,
}

impl Frame {
    fn showing(possible: &Region) -> Self {
        Self {
            count: possible.count(),
            bounds: possible.bounds().map(edges).unwrap_or_default(),
            polygons: outline::polygons(possible),
            ..Self::default()
        }
    }
}

impl Replay {
    pub fn new(record: &Record, review: &Review) -> Self {
        let game = record.game;
        let turns = record.steps().map(|step| {
            let jump = review.jump(step.number);
            let landing = step.landing.filter(|_| game.episode() == Episode::Two);
            Frame {
                target: step.turn.target().map(pair),
                cut: landing.and_then(|to| outline::cut(game.grid(), step.knowledge.here, to)),
                clue: Some(step.turn.clue.to_string()),
                answer: step.turn.answer.as_deref().map(printable),
                ms: step.turn.milliseconds(),
                stderr: without_colours(&step.turn.stderr),
                mark: jump.map(mark),
                remark: jump.map(remark),
                better: jump.and_then(|jump| Some(pair(jump.better?.to))),
                pace: jump.map(|jump| jump.pace),
                is_wasteful: jump.is_some_and(|jump| jump.cause.is_some()),
                ..Frame::showing(&step.knowledge.possible)
            }
        });
        let end = Frame::showing(&record.left_possible());
        Self {
            title: title(record, &describe(game)),
            notes: notes(record, review).into_string(),
            outcome: outcome(record),
            size: [game.grid().width(), game.grid().height()],
            start: pair(game.start()),
            bomb: (!matches!(record.bomb, Bomb::Unknown(_))).then(|| pair(record.bomb.window())),
            turns: turns.chain([end]).collect(),
            wrong_turn: (!record.won()).then(|| review.blamed_turn(record)),
            record: None,
        }
    }

    /// For a game that a person played by hand.
    pub fn for_player(record: &Record, review: &Review) -> Self {
        let mut replay = Self::new(record, review);
        let (episode, game) = (record.game.episode().number(), record.game);
        replay.title = title(record, &format!("episode {episode}, {game}"));
        replay.notes = notes_for_player(review).into_string();
        for (frame, jump) in replay.turns.iter_mut().zip(&review.jumps) {
            let mark = jump.better.map_or("good", |_| "could be better");
            frame.mark = Some(mark.to_owned());
        }
        replay
    }

    pub(super) fn into_example_of(mut self, diagnosis: &Diagnosis) -> Self {
        let turn = diagnosis.example.turn;
        let kept = (diagnosis.mistake.as_ref()).and_then(|it| it.sighting.misread_windows());
        self.turns[turn as usize - 1].kept = kept.map(edges);
        self.wrong_turn = Some(turn);
        self
    }

    /// With the game's record, for the viewer to offer as a download.
    pub fn with_record(self, record: &Record) -> Self {
        Self {
            record: Some(crate::record_file(record)),
            ..self
        }
    }
}

fn title(record: &Record, game: &str) -> String {
    let title = html! {
        div.title {
            h1 { (record.name.as_deref().unwrap_or("Replay")) " " (outcome_badge(record)) }
            p.quiet { (game) ", " (record.bomb.to_string()) }
        }
    };
    title.into_string()
}

fn edges(windows: Rect) -> [i32; 4] {
    [
        windows.left,
        windows.top,
        windows.right + 1,
        windows.bottom + 1,
    ]
}
