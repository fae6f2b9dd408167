//! Episode 2 stays within two jumps of ceil(log2(W·H)).

use shared::{Episode, Point, Setup};

use crate::adversary::hardest_bomb;
use crate::episode1::setups;
use crate::games::{bits, judge_tests, play, setup, worst, Dice};

/// What any building may take beyond its `bits`.
const SLACK: u32 = 2;

fn worst_of_all(setup: Setup) -> u32 {
    worst(Episode::Two, setup, setup.grid.points())
}

fn worst_found(setup: Setup) -> u32 {
    let mut dice = Dice(1);
    let random = (0..4).map(|_| dice.window(setup.grid));
    worst(Episode::Two, setup, random.chain([hardest_bomb(setup, 8)]))
}

fn assert_within_slack(setup: Setup, jumps: u32) {
    assert!(jumps <= bits(setup) + SLACK, "{setup:?}: {jumps} jumps");
}

#[test]
fn every_bomb_of_the_judges_small_tests() {
    let worsts = [6, 9, 7, 8, 9, 11];
    let means = [4.9, 7.8, 6.2, 6.15, 7.55, 9.5];
    for (test, (&most, mean)) in judge_tests().into_iter().zip(worsts.iter().zip(means)) {
        let jumps = play(Episode::Two, test, test.grid.points());
        let total = f64::from(jumps.iter().sum::<u32>());
        assert!(jumps.iter().all(|&jumps| jumps <= most), "{test:?}");
        assert!(total <= mean * jumps.len() as f64, "{test:?}: {total}");
    }
}

#[test]
fn hard_bombs_of_the_judges_large_tests() {
    for &setup in &judge_tests()[6..] {
        let jumps = worst_found(setup);
        assert!(jumps <= bits(setup), "{setup:?}: {jumps} jumps");
    }
}

/// Far from the bot, late in a game with nothing to spare. No beam search finds these, but they
/// take 27 jumps unless the search for a sure win has begun by 34 windows.
#[test]
fn rare_bombs_of_the_largest_test() {
    let setup = judge_tests()[7];
    let bombs = [Point::new(2692, 2824), Point::new(2695, 2824)];
    assert!(worst(Episode::Two, setup, bombs) <= bits(setup));
}

#[test]
fn every_start_and_bomb_up_to_7x7() {
    for setup in setups(7) {
        assert_within_slack(setup, worst_of_all(setup));
    }
}

/// An area that is a power of two gains nothing from the rounding in `bits`.
#[test]
fn every_bomb_of_thin_buildings() {
    for setup in [
        setup(1, 2000, 0, 0),
        setup(1, 8192, 0, 8191),
        setup(10_000, 1, 5000, 0),
        setup(2, 4096, 0, 0),
        setup(3, 2730, 1, 900),
        setup(1638, 5, 1637, 4),
        setup(16, 512, 0, 0),
    ] {
        assert_within_slack(setup, worst_of_all(setup));
    }
}

#[test]
fn every_bomb_of_seeded_buildings() {
    let mut dice = Dice(2);
    for _ in 0..80 {
        let setup = dice.setup(4000);
        assert_within_slack(setup, worst_of_all(setup));
    }
}

#[test]
fn hard_bombs_of_large_buildings() {
    let mut dice = Dice(3);
    let chosen = [
        setup(10_000, 10_000, 0, 0),
        setup(10_000, 10_000, 9999, 5000),
        setup(8192, 8192, 8191, 0),
        setup(8192, 256, 0, 0),
        setup(4017, 1044, 0, 1043),
        setup(63, 4161, 62, 264),
    ];
    for setup in chosen
        .into_iter()
        .chain((0..10).map(|_| dice.setup(u64::MAX)))
    {
        assert_within_slack(setup, worst_found(setup));
    }
}
