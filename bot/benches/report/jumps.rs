//! How many jumps the bot takes.

use std::collections::{BTreeMap, BTreeSet};

use shared::{Episode, Point, Setup};

use crate::adversary::hardest_bomb;
use crate::games::{bits, judge_tests, play, worst, Dice};
use crate::name;

const RANDOM_BOMBS: usize = 2000;
const BOMBS_PER_EDGE: i32 = 50;

pub(crate) fn judge_table() {
    println!("| Building, start | ceil(log2(W·H)) | Worst | Mean | Bombs |");
    println!("|---|---|---|---|---|");
    for setup in judge_tests() {
        let (fair, hard, coverage) = if setup.grid.area() <= 1_000_000 {
            let all = play(Episode::Two, setup, setup.grid.points());
            let coverage = format!("all {}", all.len());
            (all, Vec::new(), coverage)
        } else {
            let mut dice = Dice(1);
            let random = (0..RANDOM_BOMBS).map(|_| dice.window(setup.grid));
            let random = play(Episode::Two, setup, random);
            let hard = play(Episode::Two, setup, hard_bombs(setup));
            let coverage = format!(
                "sampled: {} random, which give the mean, and {} at corners, on edges or evasive",
                random.len(),
                hard.len()
            );
            (random, hard, coverage)
        };
        let worst = fair.iter().chain(&hard).max().unwrap();
        let mean = f64::from(fair.iter().sum::<u32>()) / fair.len() as f64;
        let (name, bits) = (name(setup), bits(setup));
        println!("| {name} | {bits} | {worst} | {mean:.2} | {coverage} |");
    }
}

/// The corners, points along each edge, the evasive bomb and the best of a wide beam search.
fn hard_bombs(setup: Setup) -> BTreeSet<Point> {
    let (right, bottom) = (setup.grid.width() - 1, setup.grid.height() - 1);
    let edges = (0..=BOMBS_PER_EDGE).flat_map(|i| {
        let (x, y) = (right * i / BOMBS_PER_EDGE, bottom * i / BOMBS_PER_EDGE);
        [(x, 0), (x, bottom), (0, y), (right, y)].map(|(x, y)| Point::new(x, y))
    });
    edges
        .chain([1, 500].map(|width| hardest_bomb(setup, width)))
        .collect()
}

pub(crate) fn other_shapes() {
    let mut dice = Dice(2);
    let small = (0..300).map(|_| dice.setup(20_000));
    let small = spread(small, |setup| {
        worst(Episode::Two, setup, setup.grid.points())
    });
    println!("Other shapes and starts, by worst case over ceil(log2(W·H)):\n");
    println!("- Up to 20,000 windows, every bomb: {small}.");

    let any = std::iter::repeat_with(|| dice.setup(u64::MAX));
    let large = any.filter(|setup| setup.grid.area() > 20_000).take(100);
    let large = spread(large, |setup| {
        worst(Episode::Two, setup, [hardest_bomb(setup, 24)])
    });
    println!("- Larger, sampled by a beam search: {large}.");
}

/// How many of the buildings exceed their `bits` by how much.
fn spread(setups: impl Iterator<Item = Setup>, worst: impl Fn(Setup) -> u32) -> String {
    let mut counts = BTreeMap::new();
    for setup in setups {
        let excess = i64::from(worst(setup)) - i64::from(bits(setup));
        *counts.entry(excess).or_insert(0) += 1;
    }
    let counts = counts
        .iter()
        .map(|(excess, count)| format!("{excess:+} on {count}"));
    counts.collect::<Vec<_>>().join(", ")
}
