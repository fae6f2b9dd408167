//! How near a hunt's chance is to the true one, for bots that play in-process: `cargo bench --bench chance [SEEDS]`

#![expect(
    clippy::disallowed_methods,
    clippy::disallowed_macros,
    reason = "a benchmark is no part of the engine"
)]

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/engine/fake.rs"]
mod fake;
#[path = "../tests/engine/true_chance.rs"]
mod true_chance;

use std::thread;

use engine::game::Verdict;
use engine::run::verify::{Findings, Target};
use fake::{Fake, Jump, View, along_one_axis, clamping, halving, mirroring};
use shared::Episode::{self, One, Two};
use true_chance::{idling, idling_at_random, true_chance};

/// This is all the games of every hidden test, except episode 1's largest.
const GAMES: u64 = 250_000;

type Bot = (&'static str, Episode, fn() -> Fake);

const BOTS: [Bot; 16] = [
    ("Halving", One, || Fake::new(halving)),
    ("Idles on 1 turn in 40", One, || {
        Fake::new(idling(halving, 40))
    }),
    ("Idles on 1 turn in 100", One, || {
        Fake::new(idling(halving, 100))
    }),
    ("Idles on 1 turn in 300", One, || {
        Fake::new(idling(halving, 300))
    }),
    ("Idles at random, 1 in 30", One, || {
        Fake::new(idling_at_random(halving, 30))
    }),
    ("Idles at random, 1 in 200", One, || {
        Fake::new(idling_at_random(halving, 200))
    }),
    ("Crashes in one column", One, || Fake::new(crashing)),
    ("Mirroring", Two, || Fake::new(mirroring)),
    ("Clamping", Two, || Fake::new(clamping)),
    ("Halfway to the wall", Two, || Fake::new(halfway)),
    ("Idles on 1 turn in 8", Two, || {
        Fake::new(idling(mirroring, 8))
    }),
    ("Idles on 1 turn in 16", Two, || {
        Fake::new(idling(mirroring, 16))
    }),
    ("Idles on 1 turn in 30", Two, || {
        Fake::new(idling(mirroring, 30))
    }),
    ("Idles at random, 1 in 8", Two, || {
        Fake::new(idling_at_random(mirroring, 8))
    }),
    ("Idles at random, 1 in 16", Two, || {
        Fake::new(idling_at_random(mirroring, 16))
    }),
    ("Idles at random, 1 in 25", Two, || {
        Fake::new(idling_at_random(mirroring, 25))
    }),
];

fn halfway(view: &View) -> Jump {
    along_one_axis(view, |low, high, here, last| match low + high - here {
        ..0 => here / 2,
        mirror if mirror > last => (here + last + 1) / 2,
        mirror => mirror,
    })
}

fn crashing(view: &View) -> Jump {
    match (view.turn, view.here.x) {
        (1, 17) => Err(Verdict::Exited),
        _ => halving(view),
    }
}

fn row((name, episode, new): Bot, seeds: u64) -> String {
    let truth = true_chance(&new(), episode, GAMES);
    let tolerance = if truth > 0.9 { 0.02 } else { 0.05 };
    let (mut within, mut worst) = (0, 0.0_f64);
    for seed in 0..seeds {
        let report = new().with(|fake| fake.seed = seed).verify(Target::Hunt {
            episode,
            strict: false,
            time_limit: None,
        });
        let Findings::Hunt(hunt) = report.findings else {
            panic!("this is no hunt")
        };
        let error = (hunt.pass_chance().unwrap() - truth).abs();
        within += u64::from(error <= tolerance);
        worst = worst.max(error);
    }
    let episode = episode.number();
    format!("| {name} | {episode} | {truth:.3} | {within} of {seeds} | {worst:.3} |")
}

fn main() {
    let seeds = std::env::args().find_map(|word| word.parse().ok());
    println!("| Bot | Episode | True chance | Within the tolerance | Worst error |");
    println!("|---|--:|--:|--:|--:|");
    let rows = BOTS.map(|bot| thread::spawn(move || row(bot, seeds.unwrap_or(100))));
    for row in rows {
        println!("{}", row.join().unwrap());
    }
}
