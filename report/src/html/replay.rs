//! One game to step through: a frame for each turn, and one for the end.

use engine::diagnosis::{Diagnosis, Example};
use engine::game::Record;
use engine::review::{Choice, Jump, Review};
use engine::run::GameReport;
use serde::Serialize;
use shared::{Episode, Rect, Region};

use super::notes::{Note, notes, notes_for_player};
use super::page::Page;
use super::stderr::{with_less_stderr, without_colours};
use super::{Diagnoses, outline};
use crate::json::game::summary;
use crate::json::pair;
use crate::submission;
use crate::text::phrases::{describe, mark, outcome};
use crate::text::printable;
use crate::text::style::count;

/// The data of replay.js.
#[derive(Serialize)]
pub struct Replay {
    #[serde(flatten)]
    facts: serde_json::Value,
    turns: Vec<Frame>,
    game: String,
    outcome: String,
    diagnoses: Diagnoses,
    notes: Vec<Note>,
    record: Option<String>,
    /// For the example of a diagnosis: the turn that it speaks of.
    wrong_turn: Option<u32>,
}

#[derive(Default, Serialize)]
struct Frame {
    count: u64,
    bounds: Option<[i32; 4]>,
    polygons: Vec<Vec<i32>>,
    target: Option<[i32; 2]>,
    clue: Option<String>,
    answer: Option<String>,
    ms: Option<f64>,
    stderr: String,
    cut: Option<Vec<f64>>,
    mark: Option<String>,
    remark: Option<String>,
    /// The windows that the bot took to be possible, if it has misread this turn's clue.
    kept: Option<[i32; 4]>,
}

impl Frame {
    fn showing(possible: &Region) -> Self {
        Self {
            count: possible.count(),
            bounds: possible.bounds().map(edges),
            polygons: outline::polygons(possible),
            ..Self::default()
        }
    }
}

impl Replay {
    pub fn new(record: &Record, review: &Review) -> Self {
        let game = record.game;
        let turns = record.steps().map(|step| Frame {
            target: step.turn.target().map(pair),
            clue: Some(step.turn.clue.to_string()),
            answer: step.turn.answer.as_deref().map(printable),
            ms: step.turn.milliseconds(),
            stderr: without_colours(&step.turn.stderr),
            cut: step
                .landing
                .filter(|_| game.episode() == Episode::Two)
                .and_then(|to| outline::cut(game.grid(), step.knowledge.here, to)),
            mark: review.jump(step.number).map(mark),
            remark: review
                .jump(step.number)
                .map(|jump| remark(jump, game.episode())),
            ..Frame::showing(&step.knowledge.possible)
        });
        Self {
            facts: summary(record, Some(review), &[]),
            turns: turns
                .chain([Frame::showing(&record.left_possible())])
                .collect(),
            game: format!("{}, {}", describe(game), record.bomb),
            outcome: outcome(record),
            diagnoses: Diagnoses::default(),
            notes: notes(record, review),
            record: None,
            wrong_turn: None,
        }
    }

    /// For a game that is shown alone, which leads with the diagnoses.
    pub fn of_report(game: &GameReport) -> Self {
        let mut page = Self::new(&game.record, &game.review);
        page.facts = summary(&game.record, Some(&game.review), &game.diagnoses);
        page.diagnoses = Diagnoses::new(&game.diagnoses);
        if let Some((verdict, _)) = submission::verdict(game.record.won(), &game.objections) {
            page.notes.insert(0, Note::plain(0, &verdict));
        }
        page
    }

    pub(super) fn of_example(diagnosis: &Diagnosis) -> Self {
        let Example { record, turn } = &diagnosis.example;
        let mut page = Self::new(&with_less_stderr(record, *turn), &Review::of(record));
        page.wrong_turn = Some(*turn);
        let kept = (diagnosis.mistake.as_ref()).and_then(|it| it.sighting.misread_windows());
        page.turns[*turn as usize - 1].kept = kept.map(edges);
        page
    }

    /// For a game that a person played by hand.
    pub fn for_player(record: &Record, review: &Review) -> Self {
        let mut page = Self {
            game: format!(
                "episode {}, {}, {}",
                record.game.episode().number(),
                record.game,
                record.bomb
            ),
            notes: notes_for_player(review),
            ..Self::new(record, review)
        };
        for (frame, jump) in page.turns.iter_mut().zip(&review.jumps) {
            let mark = jump.better.map_or("good", |_| "could be better");
            frame.mark = Some(mark.to_owned());
        }
        page
    }

    /// With the game's record, for the viewer to offer as a download.
    pub fn with_record(self, record: &Record) -> Self {
        Self {
            record: Some(crate::record_file(record)),
            ..self
        }
    }

    pub fn page(&self) -> String {
        Page::Replay(self).html()
    }
}

fn edges(windows: Rect) -> [i32; 4] {
    [
        windows.left,
        windows.top,
        windows.right + 1,
        windows.bottom + 1,
    ]
}

/// What a jump was worth, whichever clue followed.
fn remark(jump: &Jump, episode: Episode) -> String {
    let played = format!(
        "This jump leaves at most {}.",
        count(jump.played.leaves, "window")
    );
    let best = if episode == Episode::One {
        "best"
    } else {
        "best found"
    };
    match jump.better {
        Some(Choice { to, .. }) if jump.is_last => {
            format!("This last jump cannot win, since its window is ruled out. One to {to} could.")
        }
        None if jump.is_last => format!("This last jump has 1 chance in {} to win.", jump.possible),
        Some(Choice { to, leaves }) if leaves < jump.played.leaves => {
            format!("{played} The {best}, to {to}, leaves at most {leaves}.")
        }
        Some(Choice { to, .. }) => {
            format!("{played} The {best}, to {to}, leaves no fewer, but makes the rest quicker.")
        }
        None => played,
    }
}
