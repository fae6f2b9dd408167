//! The chance on the hidden tests, and the grade that follows from it.

use std::collections::BTreeSet;
use std::time::Duration;

use engine::format::hidden_tests;
use engine::game::Verdict;
use engine::run::verify::{Grade, Hunt};
use shared::{Episode, Point};

use crate::fake::{Fake, Jump, View, halving, mirroring};
use crate::hunting::{fails_when, hunt_report, hunt_with};
use crate::true_chance::{idling, idling_at_random, true_chance};

/// In the largest hidden test, it stands still for ever or for three turns, if it starts left of that column.
fn idles_left_of(column: i32, turns: u32) -> impl Fn(&View) -> Jump {
    move |view| {
        let is_unlucky = view.setup.grid.width() == 9998 && view.setup.start.x < column;
        match is_unlucky && view.turn <= turns {
            true => Ok(view.here),
            false => halving(view),
        }
    }
}

fn summary(hunt: &Hunt) -> (Grade, Option<&str>) {
    let costliest = hunt.costliest_hidden_test();
    (hunt.grade(), costliest.map(|test| &*test.name))
}

#[test]
fn the_chance_is_near_the_true_one() {
    let bots = [
        (Episode::One, Fake::new(idling(halving, 100))),
        (Episode::One, Fake::new(idling_at_random(halving, 30))),
        (Episode::Two, Fake::new(idling(mirroring, 16))),
    ];
    for (episode, fake) in bots {
        let fake = fake.with(|fake| fake.has_shortcut = true);
        let chance = hunt_with(&fake, |options| options.episode = episode).pass_chance();
        let truth = true_chance(&fake, episode, 3000);
        assert!((0.1..0.99).contains(&truth), "{truth}");
        assert!(
            (chance.unwrap() - truth).abs() <= 0.05,
            "{chance:?} for {truth}"
        );
    }
}

#[test]
fn a_bot_that_loses_nothing_is_still_not_certain_to_pass() {
    let hunt = hunt_with(&Fake::new(halving), |_| {});
    assert_eq!(
        (summary(&hunt), hunt.pass_chance()),
        ((Grade::Clean, None), Some(0.99))
    );
}

#[test]
fn a_rare_loss_is_advice_and_a_common_one_a_risk() {
    let largest = Some("ep1-hidden/9998x9998");
    let rare = hunt_with(&Fake::new(idles_left_of(200, 6)), |_| {});
    assert_eq!(summary(&rare), (Grade::Advice, largest));
    assert_eq!(rare.advice().unwrap().record.name.as_deref(), largest);
    assert!(rare.counterexamples().is_empty());

    let common = hunt_with(&Fake::new(idles_left_of(1000, 6)), |_| {});
    assert_eq!(summary(&common), (Grade::AtRisk, largest));
    assert_eq!(common.counterexamples()[0].record.name.as_deref(), largest);
}

#[test]
fn a_rare_fault_in_a_hidden_test_is_a_fault_with_a_high_chance() {
    let hunt = hunt_with(&Fake::new(idles_left_of(200, u32::MAX)), |_| {});
    assert_eq!(hunt.grade(), Grade::Fault);
    assert!(hunt.pass_chance() >= Some(0.95));
}

#[test]
fn a_lost_visible_test_is_a_risk_whatever_the_chance() {
    let fake = Fake::new(|view| match (view.turn, view.setup.grid.height()) {
        (1, 80) => Ok(view.here),
        _ => halving(view),
    });
    let hunt = hunt_with(&fake, |_| {});
    assert_eq!(
        (summary(&hunt), hunt.pass_chance()),
        ((Grade::AtRisk, None), Some(0.99))
    );
    assert_eq!(hunt.lost_tests()[0].name, "ep1/tower");
}

#[test]
fn a_test_in_which_the_bot_always_hangs_gets_few_games() {
    let fake = Fake::new(fails_when(Verdict::Timeout, |grid| grid.width() == 9998));
    assert_eq!(hunt_with(&fake, |_| {}).pass_chance(), Some(0.0));
    let played = fake.played.take().into_iter();
    assert_eq!(
        played
            .filter(|(game, _)| game.grid().width() == 9998)
            .count(),
        2
    );
}

#[test]
fn a_slow_machine_gives_the_same_report() {
    let [idle, busy] = [(1, 1), (12, 5)].map(|(milliseconds, jobs)| {
        let fake = Fake::new(idling(halving, 20)).with(|fake| {
            (fake.jobs, fake.allows_experiments) = (jobs, true);
            fake.time_per_game = Duration::from_micros(300 * milliseconds);
        });
        let report = hunt_report(&fake, |_| {});
        assert!(report.is_complete() && !report.diagnoses.is_empty());
        format!("{:?} {:?}", report.games_to_keep(), report.diagnoses)
    });
    assert_eq!(idle, busy);
}

#[test]
fn the_games_of_a_hidden_test_are_those_that_are_assumed() {
    let games_of = |episode, name: &str| {
        let test = hidden_tests(episode).find(|test| test.name == name);
        let draft = test.unwrap().draft().unwrap();
        let games = (0..2000).map(|index| draft.resolve(1, index).unwrap());
        let pair = |Point { x, y }| (x, y);
        BTreeSet::from_iter(
            games.map(|it| (pair(it.game().start()), pair(it.fixed_bomb().unwrap()))),
        )
    };
    let largest = games_of(Episode::Two, "ep2-hidden/8000x8000");
    assert_eq!(largest.len(), 8 * 9 * 2);
    assert_eq!(largest.first(), Some(&((3196, 2096), (0, 2))));
    assert_eq!(largest.last(), Some(&((3203, 2104), (0, 3))));

    let halving_wins = |start: i32, rounds_up: i32| {
        let (mut low, mut high) = if start < 42 {
            (start + 1, 78)
        } else {
            (0, start - 1)
        };
        (0..6).any(|_| {
            let middle = (low + high + rounds_up) / 2;
            (low, high) = if middle < 42 {
                (middle + 1, high)
            } else {
                (low, middle - 1)
            };
            middle == 42
        })
    };
    let starts = (0..79).filter(|&it| it != 42 && halving_wins(it, 0) && halving_wins(it, 1));
    let expected = BTreeSet::from_iter(starts.map(|start| ((0, start), (0, 42))));
    assert!(expected.len() < 78);
    assert_eq!(games_of(Episode::One, "ep1-hidden/1x79"), expected);
}
