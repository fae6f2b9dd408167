//! Seeded property tests. They need thousands of games, so they run in-process.

mod evasion;
mod parsers;

use anyhow::Result;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use shared::{Answer, Episode, Grid, Point};

use crate::game::{self, Game, Player, Record, Reply, Scenario};

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A small game, and windows of it to jump to.
fn game_and_jumps() -> impl Strategy<Value = (Game, Vec<Point>)> {
    let episode = prop_oneof![Just(Episode::One), Just(Episode::Two)];
    (episode, 1..12, 2..12).prop_flat_map(|(episode, width, height)| {
        let window = (0..width, 0..height).prop_map(|(x, y)| Point::new(x, y));
        (window.clone(), prop::collection::vec(window, 1..30)).prop_map(move |(start, jumps)| {
            let game = Game::new(episode, Grid::new(width, height).unwrap(), start);
            (game.with_jumps(jumps.len() as u32), jumps)
        })
    })
}

/// Makes the given jumps, whatever it is told.
fn play_blind(scenario: &Scenario, jumps: &[Point]) -> Record {
    struct Blind<'a>(std::slice::Iter<'a, Point>);

    impl Player for Blind<'_> {
        fn ask(&mut self, _: &str) -> Result<Reply> {
            let line = Ok(Answer(*self.0.next().unwrap()).to_string().into_bytes());
            Ok(Reply {
                line,
                time: None,
                stderr: String::new(),
            })
        }
    }

    game::play(scenario, &mut Blind(jumps.iter()), &mut |_| Ok(())).unwrap()
}
