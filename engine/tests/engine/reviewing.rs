//! The review's figures against naive models, and whom it must not blame.

use std::collections::HashMap;

use engine::game::Scenario;
use engine::review::{Axis, CauseKind, Review};
use proptest::prelude::*;
use shared::{Episode, Point};

use crate::fake::{Fake, Jump, View, clamping, mirroring};
use crate::{game, game_and_jumps, play_blind, seeded};

/// The windows, grouped by the clue that each gives. The one landed on gives none.
fn parts(episode: Episode, from: Point, to: Point, windows: &[Point]) -> Vec<Vec<Point>> {
    let mut parts: HashMap<_, Vec<Point>> = HashMap::new();
    for &bomb in windows {
        if let Some(clue) = episode.clue(Some(from), to, bomb) {
            parts.entry(clue).or_default().push(bomb);
        }
    }
    parts.into_values().collect()
}

/// Episode 1, by trying every jump.
fn needed_after(to: Point, windows: &[Point], known: &mut HashMap<Vec<Point>, u32>) -> u32 {
    let parts = parts(Episode::One, to, to, windows);
    parts
        .iter()
        .map(|part| needed(part, known))
        .max()
        .unwrap_or(0)
}

fn needed(windows: &[Point], known: &mut HashMap<Vec<Point>, u32>) -> u32 {
    if !known.contains_key(windows) {
        let best = windows
            .iter()
            .map(|&to| needed_after(to, windows, known))
            .min();
        known.insert(windows.to_vec(), 1 + best.unwrap());
    }
    known[windows]
}

fn episode_2(
    size: (i32, i32),
    start: (i32, i32),
    bomb: (i32, i32),
    jumps: &[(i32, i32)],
) -> Review {
    let game = game(Episode::Two, size, start)
        .with_jumps(jumps.len() as u32 + 1)
        .unwrap();
    let jumps: Vec<_> = jumps.iter().map(|&(x, y)| Point::new(x, y)).collect();
    Review::of(&play_blind(
        Scenario::new(game, Point::new(bomb.0, bomb.1)).unwrap(),
        &jumps,
    ))
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn each_figure_is_what_trying_every_window_gives((game, jumps) in game_and_jumps()) {
        let record = play_blind(Scenario::new(game, game.bombs()).unwrap(), &jumps);
        let (review, mut known) = (Review::of(&record), HashMap::new());
        prop_assert_eq!(review.jumps.len(), record.turns.len());
        for (step, jump) in record.steps().zip(&review.jumps) {
            let windows: Vec<_> = step.knowledge.possible.points().collect();
            prop_assert_eq!(jump.possible, windows.len() as u64);
            for choice in [jump.played, jump.best].into_iter().chain(jump.better) {
                let most = parts(game.episode(), jump.from, choice.to, &windows).iter().map(Vec::len).max();
                prop_assert_eq!(choice.leaves, most.unwrap_or(0) as u64);
                prop_assert!(game.grid().contains(choice.to));
            }
            if game.episode() == Episode::One && !jump.is_last {
                let wasted = 1 + needed_after(jump.played.to, &windows, &mut known) - needed(&windows, &mut known);
                prop_assert_eq!(jump.wasted, f64::from(wasted));
            }
        }
        let total: f64 = review.jumps.iter().map(|jump| jump.wasted).sum();
        prop_assert!((review.wasted() - total).abs() < 1e-9);
        prop_assert!(review.causes.is_sorted_by(|a, b| a.wasted >= b.wasted));
    }
}

/// The jumps that the review blames the bot for, on average, in games that are too short to win, before the last jump.
fn mean_waste(episode: Episode, bot: fn(&View) -> Jump) -> f64 {
    let sizes = [(1, 100), (5, 16), (15, 15), (64, 8), (50, 50), (200, 130)];
    let wasted = sizes.into_iter().flat_map(|(width, height)| {
        (0..10).map(move |n| {
            let game = game(episode, (width, height), (n * 7 % width, n * 11 % height));
            let game = game.with_jumps(game.par() - 1).unwrap();
            let record = Fake::new(bot).play_plain(Scenario::new(game, game.bombs()).unwrap());
            assert!(!record.won());
            let jumps = Review::of(&record).jumps.into_iter();
            jumps
                .filter(|it| !it.is_last)
                .map(|it| it.wasted)
                .sum::<f64>()
        })
    });
    wasted.sum::<f64>() / 60.0
}

/// These bots do not make the review's own jumps, which cost nothing by definition.
#[test]
fn a_sound_bot_is_blamed_for_little_even_when_the_limit_makes_it_lose() {
    let rounds_up = |View { possible, .. }: &View| {
        let (x, y) = (
            possible.left + possible.right,
            possible.top + possible.bottom,
        );
        Ok(Point::new((x + 1) / 2, (y + 1) / 2))
    };
    assert_eq!(mean_waste(Episode::One, rounds_up), 0.0);
    let [sound, clumsy] = [mirroring, clamping].map(|bot| mean_waste(Episode::Two, bot));
    assert!(sound < 1.0 && clumsy > 2.0, "{sound} and {clumsy}");
}

#[test]
fn a_lucky_jump_costs_as_much_as_an_unlucky_one() {
    let [lucky, unlucky] = [5, 900].map(|x| episode_2((1000, 5), (0, 0), (x, 3), &[(20, 0)]));
    assert_eq!(lucky.causes[0].kind, CauseKind::Uneven);
    assert_eq!(lucky.wasted(), unlucky.wasted());
}

#[test]
fn coming_back_from_a_wall_is_no_fault_but_halving_from_it_is() {
    let column = |ys: &[i32]| {
        episode_2(
            (1, 1000),
            (0, 0),
            (0, 1),
            &ys.iter().map(|&y| (0, y)).collect::<Vec<_>>(),
        )
    };
    let quartering = column(&[499, 0, 124, 0, 30]);
    assert_eq!(
        quartering.jumps[1].played.leaves,
        quartering.jumps[1].possible
    );
    assert!(quartering.causes.is_empty(), "{quartering:?}");

    let halving = column(&[999, 0, 499, 0, 249]);
    assert_eq!(halving.causes[0].kind, CauseKind::Wall);
    assert_eq!(halving.causes[0].turns, [1, 2, 3, 4, 5]);
    assert_eq!(halving.jumps[1].wasted, 0.0);
}

#[test]
fn a_bot_of_one_axis_is_offered_jumps_along_it() {
    let review = episode_2(
        (800, 800),
        (0, 300),
        (1, 1),
        &[(799, 300), (0, 300), (399, 300), (0, 300), (199, 300)],
    );
    let offered: Vec<_> = review
        .jumps
        .iter()
        .filter_map(|jump| Some((jump.from, jump.better?.to)))
        .collect();
    assert!(offered.len() >= 2);
    assert!(
        offered
            .iter()
            .all(|&(from, to)| Axis::of_jump(from, to) == Some(Axis::X))
    );
}

#[test]
fn standing_still_and_going_round_are_both_stuck() {
    let [a, b, c] = [(59, 50), (59, 70), (80, 90)];
    for jumps in [vec![a; 5], [a, b, c].repeat(4)] {
        let review = episode_2((100, 100), (40, 50), (3, 3), &jumps);
        assert_eq!(review.causes[0].kind, CauseKind::Stuck);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn with_one_jump_left_only_a_possible_window_is_better((game, jumps) in game_and_jumps()) {
        let record = play_blind(Scenario::new(game, game.bombs()).unwrap(), &jumps);
        let last = record.steps().last().filter(|it| it.number == game.jumps());
        prop_assume!(last.is_some());
        let (possible, review) = (last.unwrap().knowledge.possible, Review::of(&record));
        let jump = review.jump(game.jumps()).unwrap();
        prop_assert_eq!(jump.cause.is_none(), possible.contains(jump.played.to));
        prop_assert_eq!(jump.better.is_none(), jump.cause.is_none());
        prop_assert!(jump.better.is_none_or(|better| possible.contains(better.to)));
    }
}
