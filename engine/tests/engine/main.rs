//! The engine, in-process: seeded property tests, and runs against a fake runner and a fake clock.

mod chance;
mod comparing;
mod concluding;
mod evasion;
mod fake;
mod grading;
mod hunting;
mod mapping;
mod own_bot;
mod planning;
mod reviewing;
mod rules;
mod shortcuts;
mod surveying;
mod true_chance;

use engine::game::{Game, GameState, Record, Scenario};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use shared::{Episode, Grid, Point};

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// With the default limit.
fn game(episode: Episode, (width, height): (i32, i32), (x, y): (i32, i32)) -> Game {
    Game::new(episode, Grid::new(width, height).unwrap(), Point::new(x, y)).unwrap()
}

/// A small game, and windows of it to jump to.
fn game_and_jumps() -> impl Strategy<Value = (Game, Vec<Point>)> {
    let episode = prop_oneof![Just(Episode::One), Just(Episode::Two)];
    (episode, 1..12, 2..12).prop_flat_map(|(episode, width, height)| {
        let window = (0..width, 0..height).prop_map(|(x, y)| Point::new(x, y));
        (window.clone(), prop::collection::vec(window, 1..30)).prop_map(move |(start, jumps)| {
            let game = game(episode, (width, height), (start.x, start.y));
            (game.with_jumps(jumps.len() as u32).unwrap(), jumps)
        })
    })
}

/// Makes the given jumps, whatever it is told.
fn play_blind(scenario: Scenario, jumps: &[Point]) -> Record {
    let mut state = GameState::new(scenario);
    for &jump in jumps {
        state.receive(jump.into());
    }
    state.into_record()
}
