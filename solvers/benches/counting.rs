//! Counting beside naive enumeration, and how its time grows with the length.

use std::hint::black_box;
use std::time::{Duration, Instant};

use shadows_solvers::count_phone_numbers;

const SAMPLES: usize = 15;
const SHORTEST_SAMPLE: Duration = Duration::from_millis(20);
const MODULUS: u64 = 1_000_000_007;

/// Whether a piece can move this many columns and rows. The phone has no holes to stop it.
type Rule = fn(usize, usize) -> bool;

const PIECES: [(&str, Rule); 2] = [
    ("knight", |dx, dy| dx * dy == 2),
    ("queen", |dx, dy| dx + dy > 0 && (dx * dy == 0 || dx == dy)),
];

fn main() {
    // `cargo test --all-targets` runs this too, but without the flag.
    if std::env::args().any(|argument| argument == "--bench") {
        beside_enumeration();
        println!();
        growth();
    }
}

fn beside_enumeration() {
    println!("| Piece | Length | Numbers | Naive enumeration | Counting | Naive / counting |");
    println!("|---|--:|--:|--:|--:|--:|");
    for (piece, rule) in PIECES {
        for length in [7, 10] {
            let numbers = enumerate(rule, length);
            assert_eq!(
                count_phone_numbers(piece, length, None),
                Some(numbers.into())
            );
            let naive = time(|| enumerate(black_box(rule), black_box(length)));
            let counting = time(|| count_phone_numbers(piece, length, None));
            let ratio = naive.div_duration_f64(counting);
            println!(
                "| {piece} | {length} | {numbers} | {naive:.1?} | {counting:.1?} | {ratio:.1} |"
            );
        }
    }
}

fn growth() {
    println!("| Queen | Length | Time | Time at ten times the length | Ratio |");
    println!("|---|--:|--:|--:|--:|");
    let exact = [10, 100, 1000].map(|length| (length, None));
    let modular = [1000, 10u64.pow(17)].map(|length| (length, Some(MODULUS)));
    for (length, modulo) in exact.into_iter().chain(modular) {
        let [short, long] = [length, 10 * length]
            .map(|length| time(|| count_phone_numbers("queen", length, modulo).unwrap()));
        let kind = modulo.map_or("exact".to_owned(), |modulus| format!("modulo {modulus}"));
        let ratio = long.div_duration_f64(short);
        println!(
            "| {kind} | 10^{} | {short:.1?} | {long:.1?} | {ratio:.1} |",
            length.ilog10()
        );
    }
}

/// The baseline visits every number, with a table of moves, and writes none of them down.
fn enumerate(rule: Rule, length: u64) -> u64 {
    fn visit(moves: &[Vec<usize>], digit: usize, more: u64) -> u64 {
        match more {
            0 => black_box(1),
            _ => moves[digit]
                .iter()
                .map(|&next| visit(moves, next, more - 1))
                .sum(),
        }
    }
    let place = |digit: usize| digit.checked_sub(1).map_or((1, 3), |n| (n % 3, n / 3));
    let legal = |from, to| {
        rule(
            place(from).0.abs_diff(place(to).0),
            place(from).1.abs_diff(place(to).1),
        )
    };
    let moves: Vec<Vec<usize>> = (0..10)
        .map(|from| (0..10).filter(|&to| legal(from, to)).collect())
        .collect();
    (2..10).map(|start| visit(&moves, start, length - 1)).sum()
}

/// The time of one call, in the fastest sample: other load only ever adds time.
fn time<T>(work: impl Fn() -> T) -> Duration {
    let sample = |_| {
        let (start, mut calls) = (Instant::now(), 0);
        while calls == 0 || start.elapsed() < SHORTEST_SAMPLE {
            black_box(work());
            calls += 1;
        }
        start.elapsed() / calls
    };
    (0..SAMPLES).map(sample).min().unwrap()
}
