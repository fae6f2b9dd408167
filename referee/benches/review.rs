//! What a review of 8000x8000 costs, as a ratio to our own bot's game there, both in-process.

use std::hint::black_box;
use std::time::Instant;

use engine::game::play_own_bot;
use engine::game::{Game, GameState, Knowledge, Record, Scenario};
use engine::review::Review;
use shared::{Episode, Grid, Point};

const ROUNDS: usize = 7;
const SIDE: i32 = 8000;

fn main() {
    let grid = Grid::new(SIDE, SIDE).unwrap();
    let game = Game::new(Episode::Two, grid, Point::new(3200, 2100)).unwrap();
    let scenario = Scenario::new(game, Point::new(0, 1)).unwrap();
    let own_game = || play_own_bot(scenario.clone());
    let games = [
        ("our own bot", own_game()),
        (
            "a bot that clamps along one axis",
            play(&scenario, clamping),
        ),
        (
            "a clumsy bot that cuts at a slant",
            play(&scenario, |known| clumsy(grid, known)),
        ),
    ];
    println!("| Review of a game by | Review | Our own bot's game | Ratio |\n|---|--:|--:|--:|");
    for (bot, record) in games {
        // The two take turns, and each keeps its best round: a busy machine only slows things down.
        let (mut review, mut baseline) = (f64::MAX, f64::MAX);
        for _ in 0..ROUNDS {
            review = review.min(milliseconds(|| Review::of(&record)));
            baseline = baseline.min(milliseconds(own_game));
        }
        println!(
            "| {bot} | {review:.1} ms | {baseline:.1} ms | {:.1} |",
            review / baseline
        );
    }
}

fn milliseconds<T>(task: impl FnOnce() -> T) -> f64 {
    let started = Instant::now();
    black_box(task());
    started.elapsed().as_secs_f64() * 1000.0
}

fn play(scenario: &Scenario, choose: impl Fn(&Knowledge) -> Point) -> Record {
    let mut known = Knowledge::new(scenario.game(), scenario.game().bombs());
    let mut state = GameState::new(scenario.clone());
    while let Some(clue) = state.next_clue() {
        known.apply_clue(clue);
        let to = choose(&known);
        known.jump(to);
        state.receive(to.into());
    }
    state.into_record()
}

fn clamping(Knowledge { possible, here, .. }: &Knowledge) -> Point {
    let bounds = possible.bounds().unwrap();
    let mirror = |low: i32, high: i32, at: i32| (low + high - at).clamp(0, SIDE - 1);
    match bounds.width() {
        1 => Point::new(here.x, mirror(bounds.top, bounds.bottom, here.y)),
        _ => Point::new(mirror(bounds.left, bounds.right, here.x), here.y),
    }
}

/// It stops short of our own jump each time, so no turn is spared the look ahead.
fn clumsy(grid: Grid, Knowledge { possible, here, .. }: &Knowledge) -> Point {
    let step = bot::jump_from(grid, possible, *here).unwrap() - *here;
    *here + Point::new(step.x - step.x / 8, step.y - step.y / 8)
}
