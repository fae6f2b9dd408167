//! How many jumps the bot takes.

use std::collections::BTreeMap;

use shared::{Episode, Setup};

use crate::adversary::hardest_bomb;
use crate::games::{bits, judge_tests, setup, worst, Dice};
use crate::name;
use crate::walk::Tally;

/// Every bomb of the judge's tests but the largest.
pub(crate) fn judge() {
    table(&judge_tests()[..7]);
}

/// Every bomb of the largest.
pub(crate) fn largest() {
    table(&judge_tests()[7..]);
}

fn table(setups: &[Setup]) {
    println!("| Building, start | Yardstick | Worst | Mean | Bombs | At the worst | Such as |");
    println!("|---|--:|--:|--:|--:|--:|---|");
    for &setup in setups {
        let (name, bits, tally) = (name(setup), bits(setup), Tally::of(setup));
        let (worst, mean, hardest) = (tally.worst(), tally.mean(), tally.hardest);
        let (bombs, at_worst) = (tally.count(), tally.at_worst());
        println!("| {name} | {bits} | {worst} | {mean:.2} | {bombs} | {at_worst} | {hardest} |");
    }
}

pub(crate) fn other_shapes() {
    let mut dice = Dice(2);
    let small = (0..300).map(|_| dice.setup(20_000));
    let small = over_yardstick(small, |setup| Tally::of(setup).worst());
    println!("Other shapes and starts, by worst case over the yardstick:\n");
    println!("- Up to 20,000 windows, every bomb: {small}.");

    let sampled = |setup| worst(Episode::Two, setup, [hardest_bomb(setup, 24)]);
    let any = std::iter::repeat_with(|| dice.setup(u64::MAX));
    let large = any.filter(|setup| setup.grid.area() > 20_000).take(100);
    let large = over_yardstick(large, sampled);
    println!("- Larger, by a beam search: {large}.");
    let oblongs = over_yardstick(oblongs(), sampled);
    println!("- Powers of two, by a beam search: {oblongs}.");
}

/// 8192x1 to 8192x8192, lying and standing, from a corner, the middle of a wall and the centre.
/// They gain nothing from the rounding in the yardstick.
fn oblongs() -> impl Iterator<Item = Setup> {
    let sizes = (0..14).flat_map(|power| [(8192, 1 << power), (1 << power, 8192)]);
    sizes.take(27).flat_map(|(width, height)| {
        let starts = [(0, 0), (width / 2, 0), (width / 2, height / 2)];
        starts.map(|(x, y)| setup(width, height, x, y))
    })
}

fn over_yardstick(setups: impl Iterator<Item = Setup>, worst: impl Fn(Setup) -> u32) -> String {
    spread(setups.map(|setup| i64::from(worst(setup)) - i64::from(bits(setup))))
}

/// How often each excess occurs.
pub(crate) fn spread(excesses: impl Iterator<Item = i64>) -> String {
    let mut counts = BTreeMap::new();
    for excess in excesses {
        *counts.entry(excess).or_insert(0) += 1;
    }
    let counts = counts
        .iter()
        .map(|(excess, count)| format!("{excess:+} on {count}"));
    counts.collect::<Vec<_>>().join(", ")
}
