//! Which games one version of a bot won, to tell what the next version fixed and broke.

use std::collections::HashMap;

use shared::Point;

use crate::game::{Game, Scenario};

#[derive(Default)]
pub struct Scorecard {
    /// Whether each game was won every time. An evasive bomb has no window.
    won: HashMap<(Game, Option<Point>), bool>,
    /// The lost games, in the order in which they were played.
    lost: Vec<Scenario>,
}

/// What changed from one version of the bot to the next.
pub struct Effect<'a> {
    pub fixed: Vec<&'a Scenario>,
    pub broken: Vec<&'a Scenario>,
    /// Lost now, and not known to have been won before.
    pub other_losses: usize,
}

impl Scorecard {
    pub fn add(&mut self, scenario: &Scenario, won: bool) {
        let always_won = self.won.entry(key(scenario)).or_insert(true);
        if *always_won && !won {
            *always_won = false;
            self.lost.push(scenario.clone());
        }
    }

    /// `None` for a game that it did not play.
    pub fn won(&self, scenario: &Scenario) -> Option<bool> {
        self.won.get(&key(scenario)).copied()
    }

    pub fn lost(&self) -> &[Scenario] {
        &self.lost
    }

    pub fn since<'a>(&'a self, before: &'a Self) -> Effect<'a> {
        let won_by = |card: &Self, games: &'a [Scenario]| -> Vec<_> {
            games
                .iter()
                .filter(|game| card.won(game) == Some(true))
                .collect()
        };
        let broken = won_by(before, &self.lost);
        Effect {
            fixed: won_by(self, &before.lost),
            other_losses: self.lost.len() - broken.len(),
            broken,
        }
    }
}

fn key(scenario: &Scenario) -> (Game, Option<Point>) {
    (scenario.game(), scenario.fixed_bomb())
}
