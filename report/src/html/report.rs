//! A report: its words, and the games that its buttons open.

use engine::diagnosis::Diagnosis;
use engine::game::Record;
use engine::review::Review;
use maud::{Markup, html};
use serde::Serialize;
use ts_rs::TS;

use super::map::Drawing;
use super::page::{embedded, page};
use super::replay::Replay;
use super::stderr::with_less_stderr;
use crate::PlayCommand;

/// A page stays under this many bytes, so that it opens at once and can be sent.
const PAGE_BYTES: usize = 2_000_000;

#[derive(Default)]
pub struct Report<'a> {
    pub(super) html: Markup,
    pub(super) map: Option<Drawing>,
    /// A game that is shown below the words.
    pub(super) replay: Option<Replay>,
    /// A page may have no room for all of them, so the most important come first.
    games: Vec<Game<'a>>,
}

/// A game that a report can open.
pub(super) struct Game<'a> {
    record: &'a Record,
    command: String,
    /// What to call the game, in place of its own name.
    name: Option<String>,
    /// The diagnosis whose example it is.
    diagnosis: Option<&'a Diagnosis>,
}

/// What report.js shows.
#[derive(Serialize, TS)]
#[ts(export)]
pub struct View {
    html: String,
    map: Option<Drawing>,
    replay: Option<Replay>,
    /// One for each game that the report can open.
    commands: Vec<String>,
    /// In the order of the commands. It is shorter if the page had no room for the rest.
    games: Vec<Replay>,
}

impl<'a> Report<'a> {
    /// Returns the number by which a button or a map opens the game.
    pub(super) fn add(&mut self, game: Game<'a>) -> usize {
        self.games.push(game);
        self.games.len() - 1
    }

    pub(super) fn button(&mut self, game: Game<'a>, label: impl maud::Render) -> Markup {
        html! { button.watch type="button" data-games=(self.add(game)) { (label) } }
    }

    /// A file that needs no network. Its games have less of the bot's stderr, so that more of them fit.
    pub fn page(self) -> String {
        let (mut view, games) = self.into_parts();
        let mut size = page(&view).len();
        for game in games {
            let review = Review::of(game.record);
            let blamed = review.blamed_turn(game.record);
            let wrong_turn = game.diagnosis.map_or(blamed, |it| it.example.turn);
            let replay = game.replay(with_less_stderr(game.record, wrong_turn), &review);
            // One byte is for the comma.
            size += embedded(&replay).len() + 1;
            if size >= PAGE_BYTES {
                break;
            }
            view.games.push(replay);
        }
        page(&view)
    }

    /// For the playground, where every game opens whole, and offers its record as a download.
    pub fn view(self) -> View {
        let (mut view, games) = self.into_parts();
        for game in games {
            let replay = game.replay(game.record.clone(), &Review::of(game.record));
            view.games.push(replay.with_record(game.record));
        }
        view
    }

    fn into_parts(self) -> (View, Vec<Game<'a>>) {
        let view = View {
            html: self.html.into_string(),
            map: self.map,
            replay: self.replay,
            commands: self.games.iter().map(|game| game.command.clone()).collect(),
            games: Vec::new(),
        };
        (view, self.games)
    }
}

impl<'a> Game<'a> {
    pub(super) fn new(record: &'a Record, command: PlayCommand) -> Self {
        Self {
            record,
            command: command.of(record),
            name: None,
            diagnosis: None,
        }
    }

    pub(super) fn example_of(diagnosis: &'a Diagnosis, command: PlayCommand) -> Self {
        Self {
            diagnosis: Some(diagnosis),
            ..Self::new(&diagnosis.example.record, command)
        }
    }

    pub(super) fn named(self, name: &str) -> Self {
        let name = Some(name.to_owned());
        Self { name, ..self }
    }

    fn replay(&self, mut record: Record, review: &Review) -> Replay {
        record.name = self.name.clone().or(record.name);
        let replay = Replay::new(&record, review);
        match self.diagnosis {
            Some(diagnosis) => replay.into_example_of(diagnosis),
            None => replay,
        }
    }
}
