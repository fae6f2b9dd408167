//! What `verify` found.

use engine::game::Game;
use engine::run::verify::{Hunt, Survey};
use serde::Serialize;
use shared::Episode;

use super::map::Drawing;
use super::page::Page;

/// What a report says of a run, and its result does not hold.
pub struct Run<'a> {
    pub bot: &'a str,
    pub episode: Episode,
    pub seed: u64,
    /// The command that plays a game, with the given text as its bomb.
    pub command: &'a dyn Fn(Game, &str) -> String,
    /// Whether each replay offers its record as a download.
    pub keep_records: bool,
}

/// The data of findings.js.
#[derive(Serialize)]
pub struct Findings {
    maps: Vec<Drawing>,
}

impl Findings {
    pub fn of_hunt(hunt: &Hunt, _: &Run) -> Self {
        Self::of_maps(&hunt.maps)
    }

    pub fn of_maps(surveys: &[Survey]) -> Self {
        Self {
            maps: surveys.iter().filter_map(Drawing::of).collect(),
        }
    }

    pub fn page(&self) -> String {
        Page::Findings(self).html()
    }
}
