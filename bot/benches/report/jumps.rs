//! How many jumps the bot takes.

use std::collections::BTreeMap;

use shared::{Episode, Setup};

use crate::adversary::hardest_bomb;
use crate::games::{bits, judge_tests, setup, worst, Dice};
use crate::name;
use crate::walk::Tally;

/// How many games the beam search follows.
const BEAM: usize = 24;

/// Every bomb of the judge's tests but the largest.
pub(crate) fn judge() {
    table(&judge_tests()[..7]);
}

/// Every bomb of the largest.
pub(crate) fn largest() {
    table(&judge_tests()[7..]);
}

/// Every bomb of a large power of two, from a corner.
pub(crate) fn oblong() {
    table(&[setup(8192, 256, 0, 0)]);
}

fn table(setups: &[Setup]) {
    println!("| Building, start | Par | Worst | Mean | Bombs | At the worst | Such as |");
    println!("|---|--:|--:|--:|--:|--:|---|");
    for &setup in setups {
        let (name, bits, tally) = (name(setup), bits(setup), Tally::of(setup));
        let (worst, mean, hardest) = (tally.worst(), tally.mean(), tally.hardest);
        let (bombs, at_worst) = (tally.count(), tally.at_worst());
        println!("| {name} | {bits} | {worst} | {mean:.2} | {bombs} | {at_worst} | {hardest} |");
    }
}

pub(crate) fn other_shapes() {
    let sampled = |setup| worst(Episode::Two, setup, [hardest_bomb(setup, BEAM)]);
    let mut dice = Dice(2);
    let small = (0..300).map(|_| dice.setup(20_000));
    let truth = Vec::from_iter(small.map(|setup| (setup, Tally::of(setup).worst())));
    let any = std::iter::repeat_with(|| dice.setup(u64::MAX));
    let large = any.filter(|setup| setup.grid.area() > 20_000).take(100);

    println!("Other shapes and starts, by worst case over par:\n");
    let small = over_par(truth.iter().copied());
    println!("- Up to 20,000 windows, every bomb: {small}.");
    let large = over_par(large.map(|setup| (setup, sampled(setup))));
    println!("- Larger, by a beam search: {large}.");
    let oblongs = over_par(oblongs().map(|setup| (setup, sampled(setup))));
    println!("- Powers of two, by a beam search: {oblongs}.");
    let misses = spread(truth.iter().map(|&(setup, worst)| (worst, sampled(setup))));
    println!("\nThe true worst case over the beam search's, up to 20,000 windows: {misses}.");
}

/// 8192x1 to 8192x8192, lying and standing, from a corner, the middle of a wall and the centre.
/// They gain nothing from the rounding in par.
fn oblongs() -> impl Iterator<Item = Setup> {
    let sizes = (0..14).flat_map(|power| [(8192, 1 << power), (1 << power, 8192)]);
    sizes.take(27).flat_map(|(width, height)| {
        let starts = [(0, 0), (width / 2, 0), (width / 2, height / 2)];
        starts.map(|(x, y)| setup(width, height, x, y))
    })
}

fn over_par(worsts: impl Iterator<Item = (Setup, u32)>) -> String {
    spread(worsts.map(|(setup, worst)| (worst, bits(setup))))
}

/// How often the first of a pair exceeds the second by how much.
pub(crate) fn spread(pairs: impl Iterator<Item = (u32, u32)>) -> String {
    let mut counts = BTreeMap::new();
    for (jumps, baseline) in pairs {
        let excess = i64::from(jumps) - i64::from(baseline);
        *counts.entry(excess).or_insert(0) += 1;
    }
    let counts = counts
        .iter()
        .map(|(excess, count)| format!("{excess:+} on {count}"));
    counts.collect::<Vec<_>>().join(", ")
}
